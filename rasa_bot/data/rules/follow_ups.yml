# The student picks up on what the tutor has just said. None of these changes the cube.
version: "3.1"

rules:
  - rule: the turn is said back as a question
    condition: [slot_was_set: [asked: step]]
    steps: [intent: check_turn_asked, action: action_confirm_turn]
  - rule: a practice turn is said back as a question
    condition: [slot_was_set: [asked: turn]]
    steps: [intent: check_turn_asked, action: action_confirm_turn]
  - rule: a point is said back as a question
    steps:
      - or: [intent: check_fact, intent: check_turn_asked]
      - action: action_sum_up
  - rule: does the way matter
    steps: [intent: either_way, action: action_either_way]
  - rule: what am I meant to do
    steps: [intent: what_to_do, action: action_explain_task]
  - rule: the real cube matches after all
    steps: [intent: back_in_step, action: action_in_step]
  - rule: how to go back
    steps: [intent: how_to_undo, action: action_explain_undo]
  - rule: the cube looks worse
    steps: [intent: broke_it, action: action_reassure]
  - rule: how much longer
    steps: [intent: how_long, action: action_how_long]
  - rule: was that good
    steps: [intent: rate_me, action: action_rate]
  - rule: how to work out a turn
    steps: [intent: how_to_choose, action: action_how_to_choose]
  - rule: why not the student's own guess
    steps: [intent: why_not_mine, action: action_why_not_mine]
  - rule: why the turn before
    steps: [intent: why_last, action: action_why_last]
  - rule: why so many turns
    steps: [intent: why_so_many, action: action_why_so_many]
  - rule: how a solution works
    steps: [intent: explain_solution, action: action_explain_solution]
  - rule: which pattern was that
    steps: [intent: which_pattern, action: action_name_pattern]
  - rule: what to do on the real cube
    steps: [intent: on_real_cube, action: action_turns_for_real_cube]
  - rule: what has been turned so far
    steps: [intent: last_turns, action: action_last_turns]
  - rule: the student keeps their turn
    steps: [intent: keep_my_turn, action: action_keep_turn]
