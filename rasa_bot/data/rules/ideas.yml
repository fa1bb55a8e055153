# Students' own goals and algorithms.
version: "3.1"

rules:
  - rule: a goal of their own
    steps: [intent: subgoal, action: action_reach_goal]
  - rule: the student will show an algorithm
    steps: [intent: show_algorithm, action: action_watch_algorithm]
  - rule: the demonstration is over
    condition: [slot_was_set: [asked: demonstration]]
    steps:
      - or: [intent: done, intent: finished]
      - action: action_finish_showing
  - rule: a demonstration on the example is over
    condition: [slot_was_set: [asked: would_use]]
    steps:
      - or: [intent: done, intent: finished]
      - action: action_finish_showing
  - rule: would they use it on this cube
    condition: [slot_was_set: [asked: would_use]]
    steps:
      - or: [intent: affirm, intent: deny]
      - action: action_hear_would_use
  - rule: still waiting to hear if they would
    condition: [slot_was_set: [asked: would_use]]
    steps: [intent: show_algorithm, action: action_question_again]
  - rule: an algorithm in words
    steps: [intent: tell_algorithm, action: action_hear_rule]
  - rule: the moves of an algorithm in words
    condition: [slot_was_set: [asked: which_moves]]
    steps: [intent: make_moves, action: action_hear_rules_moves]
  - rule: what their words left open
    condition: [slot_was_set: [asked: about_rule]]
    steps:
      - or: [intent: affirm, intent: deny]
      - action: action_hear_about_rule
  - rule: keep the narrower rule
    condition: [slot_was_set: [asked: keep_narrower]]
    steps: [intent: affirm, action: action_keep_narrower]
  - rule: refuse the narrower rule
    condition: [slot_was_set: [asked: keep_narrower]]
    steps: [intent: deny, action: action_own_cube]
  - rule: name the algorithm
    condition: [slot_was_set: [asked: name]]
    steps: [intent: answer, action: action_name_algorithm]
  - rule: keep the name that it was given
    condition: [slot_was_set: [asked: name]]
    steps:
      - or: [intent: skip, intent: deny]
      - action: action_cancel
  - rule: give one another name
    steps: [intent: rename_algorithm, action: action_rename_algorithm]
  - rule: delete one
    steps: [intent: delete_algorithm, action: action_delete_algorithm]
  - rule: list their algorithms
    steps: [intent: my_algorithms, action: action_list_algorithms]
  - rule: use one of their algorithms
    steps: [intent: use_algorithm, action: action_use_algorithm]
  - rule: back from an example
    steps: [intent: own_cube, action: action_own_cube]
  - rule: the student would rather go on with the lesson
    condition: [slot_was_set: [asked: demonstration]]
    steps:
      - or: [intent: resume, intent: deny, intent: skip]
      - action: action_cancel
