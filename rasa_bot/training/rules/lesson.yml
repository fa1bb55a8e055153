version: "3.1"

rules:
  - rule: teach
    steps: [intent: teach, action: action_teach]
  - rule: go on
    steps: [intent: next_step, action: action_go_on]
  - rule: solve all
    steps: [intent: solve_all, action: action_solve_all]
  - rule: hint
    steps: [intent: hint, action: action_hint]
  - rule: explain again
    steps: [intent: confused, action: action_explain_again]
  - rule: go back
    steps: [intent: lost, action: action_go_back]
  - rule: check finished
    steps: [intent: finished, action: action_check_finished]
  - rule: review
    steps: [intent: shortest, action: action_review]
  - rule: undo
    steps: [intent: undo, action: action_undo]
  - rule: scramble
    steps: [intent: scramble, action: action_scramble]
  - rule: reset
    steps: [intent: reset, action: action_reset]
  - rule: make moves
    steps: [intent: make_moves, action: action_make_moves]
  - rule: set cube
    steps: [intent: set_cube, action: action_set_cube]
  - rule: grip
    steps:
      - or:
          - intent: set_grip
          - intent: ask_grip
      - action: action_grip
  - rule: resync
    steps: [intent: resync, action: action_resync]
  - rule: answer
    steps: [intent: answer, action: action_answer]
  - rule: affirm
    steps: [intent: affirm, action: action_affirm]
  - rule: deny
    steps: [intent: deny, action: action_deny]
  - rule: course
    steps: [intent: course, action: action_course]
  - rule: drill
    steps: [intent: drill, action: action_drill]
  - rule: daisy
    steps: [intent: daisy, action: action_daisy]
  - rule: list patterns
    steps: [intent: ask_patterns, action: action_list_patterns]
  - rule: subgoal
    steps: [intent: subgoal, action: action_subgoal]
  - rule: watch algorithm
    steps: [intent: show_algorithm, action: action_watch_algorithm]
  - rule: hear algorithm
    steps: [intent: tell_algorithm, action: action_hear_algorithm]
  - rule: list algorithms
    steps: [intent: my_algorithms, action: action_list_algorithms]
