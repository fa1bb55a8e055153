# Other cubes, and real ones.
version: "3.1"

rules:
  - rule: a cube is given
    steps: [intent: set_cube, action: action_set_cube]
  - rule: a new cube
    steps: [intent: scramble, action: action_scramble]
  - rule: a solved cube
    steps: [intent: reset, action: action_reset]
  - rule: the same cube from its start
    steps: [intent: restart, action: action_restart]
  - rule: the cube before this one
    steps: [intent: previous_cube, action: action_previous_cube]
  - rule: a drill
    steps: [intent: drill, action: action_drill]
  - rule: a challenge is offered
    steps:
      - or: [intent: more_fun, intent: too_easy]
      - action: action_offer_challenge

  # A real cube
  - rule: the student says how they hold it
    steps: [intent: set_grip, action: action_take_grip]
  - rule: the scramble for the cube on screen
    steps: [intent: ask_scramble, action: action_give_scramble]
  - rule: the student has a real cube
    steps: [intent: real_cube, action: action_offer_to_match]
  - rule: match the screen to a real cube
    steps: [intent: resync, action: action_match_cube]
  - rule: the student says where an edge is
    steps: [intent: describe_edge, action: action_compare_edge]
  - rule: where one edge of the real cube is
    condition: [slot_was_set: [asked: where_edge]]
    steps:
      - or: [intent: answer, intent: describe_edge]
      - action: action_hear_location
  - rule: an earlier place was wrong
    condition: [slot_was_set: [asked: where_edge]]
    steps:
      - or: [intent: correct, intent: mistake, intent: undo, intent: dispute]
      - action: action_correct_location
  - rule: help with finding or describing it
    condition: [slot_was_set: [asked: where_edge]]
    steps:
      - or:
          - intent: locate
          - intent: dont_know
          - intent: skip
          - intent: hint
          - intent: confused
          - intent: lost
          - intent: what_next
      - action: action_help_finding
  - rule: the same edge is asked about again
    condition: [slot_was_set: [asked: where_edge]]
    steps:
      - or: [intent: done, intent: next_step, intent: solve_all, intent: real_cube, intent: resync]
      - action: action_question_again
  - rule: why ask where
    condition: [slot_was_set: [asked: where_edge]]
    steps: [intent: ask_why, action: action_why_ask]
