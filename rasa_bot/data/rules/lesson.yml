# Teaching. Of the rules that fit a command, the one with the most conditions wins.
version: "3.1"

rules:
  # Starting and going on
  - rule: teach the next edge
    steps: [intent: teach, action: action_teach]
  - rule: say where we were
    steps: [intent: resume, action: action_where_we_were]
  - rule: tell the turn
    steps:
      - or: [intent: what_next, intent: dont_know]
      - action: action_tell_turn
  - rule: give a hint
    steps: [intent: hint, action: action_hint]
  - rule: demonstrate an edge
    steps:
      - or: [intent: next_step, intent: show_me]
      - action: action_demonstrate
  - rule: demonstrate the whole cross
    steps: [intent: solve_all, action: action_solve_all]
  - rule: the student picks an edge
    steps:
      - or: [intent: choose_edge, intent: skip]
      - action: action_choose_edge
  - rule: start the daisy
    steps: [intent: daisy, action: action_start_daisy]
  - rule: leave the daisy
    steps: [intent: direct, action: action_leave_daisy]

  # "OK" and its like never turn the cube
  - rule: give the student time
    steps:
      - or: [intent: okay, intent: affirm, intent: let_me_try, intent: not_done]
      - action: action_wait
  - rule: with no question open, OK means ready for the next
    condition: [slot_was_set: [doing: playing]]
    steps:
      - or: [intent: okay, intent: affirm]
      - action: action_move_on
  - rule: the student has found the edge
    steps: [intent: found_it, action: action_found_it]

  # Which face, and which way?
  - rule: a face is guessed
    condition: [slot_was_set: [asked: prediction]]
    steps: [intent: answer, action: action_check_face]
  - rule: a direction is guessed
    condition: [slot_was_set: [asked: direction]]
    steps: [intent: answer, action: action_check_direction]
  - rule: done, though no face was named
    condition: [slot_was_set: [asked: prediction]]
    steps: [intent: done, action: action_ask_what_turned]
  - rule: done, though no direction was named
    condition: [slot_was_set: [asked: direction]]
    steps: [intent: done, action: action_ask_what_turned]

  # One turn has been asked for
  - rule: done applies the turn
    condition: [slot_was_set: [asked: step]]
    steps: [intent: done, action: action_take_turn]
  - rule: the student names the turn
    condition: [slot_was_set: [asked: step]]
    steps: [intent: answer, action: action_check_turn]
  - rule: the student asks for the turn again
    condition: [slot_was_set: [asked: step]]
    steps:
      - or: [intent: teach, intent: what_next, intent: dont_know]
      - action: action_question_again
  - rule: a hint shows the turn another way
    condition: [slot_was_set: [asked: step]]
    steps: [intent: hint, action: action_explain_again]
  - rule: one turn at a time, next is only one turn
    condition: [slot_was_set: [asked: step, pace: one_turn]]
    steps: [intent: next_step, action: action_show_turn]
  - rule: with a real cube, next is only one turn too
    condition: [slot_was_set: [asked: step, pace: real_cube]]
    steps: [intent: next_step, action: action_show_turn]
  - rule: with a real cube, the student makes the next turn
    condition: [slot_was_set: [doing: playing, pace: real_cube]]
    steps: [intent: next_step, action: action_tell_turn]
  - rule: one turn at a time, the student makes the next turn
    condition: [slot_was_set: [doing: playing, pace: one_turn]]
    steps: [intent: next_step, action: action_tell_turn]
  - rule: no means not yet
    condition: [slot_was_set: [asked: step]]
    steps: [intent: deny, action: action_wait]

  # The student's own turns
  - rule: make the moves
    steps: [intent: make_moves, action: action_make_moves]
  - rule: a turn told in words
    steps: [intent: answer, action: action_hear_turn]
  - rule: which way they turned it
    condition: [slot_was_set: [asked: which_way]]
    steps: [intent: answer, action: action_hear_way]
  - rule: still waiting to hear which way
    condition: [slot_was_set: [asked: which_way]]
    steps: [intent: done, action: action_question_again]
  - rule: done, with nothing asked
    steps: [intent: done, action: action_move_on]
  - rule: is the cross finished
    steps: [intent: finished, action: action_check_finished]
  - rule: was that right
    steps: [intent: check_move, action: action_check_move]
  - rule: how far along are we
    steps: [intent: status, action: action_status]
  - rule: undo
    steps: [intent: undo, action: action_undo]
  - rule: redo
    steps: [intent: redo, action: action_redo]
  - rule: go back to the last good point
    steps: [intent: lost, action: action_go_back]
  - rule: make the moves that were just spoken of
    steps: [intent: do_that, action: action_do_that]
  - rule: moves inside a sentence
    steps: [intent: propose_moves, action: action_make_moves]
