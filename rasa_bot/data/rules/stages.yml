# The beginner's method, and the stages after the cross.
version: "3.1"

rules:
  - rule: the student asks for a stage, or the whole cube
    steps: [intent: learn_stage, action: action_set_goal]
  - rule: what else is there to learn
    steps: [intent: whole_cube, action: action_offer_the_rest]

  # The whole cube is to be turned in the hands
  - rule: done takes the grip
    condition: [slot_was_set: [asked: regrip]]
    steps: [intent: done, action: action_take_turn]
  - rule: one turn at a time, next takes only the grip
    condition: [slot_was_set: [asked: regrip, pace: one_turn]]
    steps: [intent: next_step, action: action_show_turn]
  - rule: with a real cube, next takes only the grip too
    condition: [slot_was_set: [asked: regrip, pace: real_cube]]
    steps: [intent: next_step, action: action_show_turn]
  - rule: the grip is asked for again
    condition: [slot_was_set: [asked: regrip]]
    steps:
      - or: [intent: teach, intent: what_next, intent: dont_know]
      - action: action_question_again
  - rule: no means that they do not have the grip yet
    condition: [slot_was_set: [asked: regrip]]
    steps: [intent: deny, action: action_wait]
  - rule: how to take the grip
    condition: [slot_was_set: [asked: regrip]]
    steps:
      - or:
          - intent: answer
          - intent: hint
          - intent: check_turn_asked
          - intent: either_way
          - intent: what_to_do
          - intent: how_to_turn
          - intent: ask_direction
          - intent: ask_grip
          - intent: keep_holding
      - action: action_explain_regrip

  # Rules in place of the direct patterns
  - rule: which rule fits
    condition: [slot_was_set: [method: rules]]
    steps: [intent: which_pattern, action: action_explain_rule]
  - rule: the rules of a stage
    condition: [slot_was_set: [method: rules]]
    steps:
      - or: [intent: ask_patterns, intent: how_to_choose]
      - action: action_recite_rules

  # After the cross
  - rule: no shortest way is known
    condition: [slot_was_set: [stage: later]]
    steps:
      - or: [intent: shortest, intent: how_many_moves]
      - action: action_count_by_rules
  - rule: how an algorithm works
    condition: [slot_was_set: [stage: later]]
    steps: [intent: explain_solution, action: action_why]
  - rule: where the stage's pieces are
    condition: [slot_was_set: [stage: later]]
    steps: [intent: all_edges, action: action_list_pieces]
  - rule: a real cube must be entered whole
    condition: [slot_was_set: [stage: later]]
    steps:
      - or: [intent: resync, intent: real_cube]
      - action: action_ask_for_whole_cube
  - rule: the student says where a piece is
    condition: [slot_was_set: [stage: later]]
    steps: [intent: describe_edge, action: action_compare_piece]
  - rule: how to remember an algorithm
    condition: [slot_was_set: [stage: later]]
    steps: [intent: memorise, action: action_help_remember]
