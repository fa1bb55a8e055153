# The course, whose first two lessons are played on a solved cube.
version: "3.1"

rules:
  - rule: start a lesson
    steps: [intent: course, action: action_start_lesson]
  - rule: start the next lesson
    steps: [intent: next_lesson, action: action_next_lesson]
  - rule: a newcomer is offered the course
    steps: [intent: newcomer, action: action_offer_course]

  # Lesson 1 is a quiz
  - rule: a quiz answer
    condition: [slot_was_set: [asked: quiz]]
    steps: [intent: answer, action: action_answer_quiz]
  - rule: a clue for the quiz
    condition: [slot_was_set: [asked: quiz]]
    steps:
      - or: [intent: hint, intent: dont_know, intent: lost, intent: locate]
      - action: action_quiz_clue
  - rule: the quiz question again
    condition: [slot_was_set: [asked: quiz]]
    steps:
      - or:
          - intent: teach
          - intent: what_next
          - intent: done
          - intent: choose_edge
          - intent: found_it
          - intent: which_edge
      - action: action_question_again
  - rule: the quiz answer is given away
    condition: [slot_was_set: [asked: quiz]]
    steps:
      - or: [intent: skip, intent: next_step, intent: show_me, intent: solve_all]
      - action: action_skip_question
  - rule: why the quiz
    condition: [slot_was_set: [asked: quiz]]
    steps:
      - or: [intent: ask_why, intent: why_edge]
      - action: action_why_ask

  # Lesson 2 practises turns
  - rule: a practice turn is done
    condition: [slot_was_set: [asked: turn]]
    steps: [intent: done, action: action_take_turn]
  - rule: a practice turn is named
    condition: [slot_was_set: [asked: turn]]
    steps: [intent: answer, action: action_check_turn]
  - rule: a practice turn is shown
    condition: [slot_was_set: [asked: turn]]
    steps:
      - or: [intent: next_step, intent: show_me, intent: solve_all]
      - action: action_show_turn
  - rule: the practice turn again
    condition: [slot_was_set: [asked: turn]]
    steps:
      - or: [intent: teach, intent: what_next, intent: choose_edge, intent: found_it]
      - action: action_question_again
  - rule: help with a practice turn
    condition: [slot_was_set: [asked: turn]]
    steps:
      - or: [intent: hint, intent: dont_know, intent: lost]
      - action: action_explain_again
  - rule: a practice turn is skipped
    condition: [slot_was_set: [asked: turn]]
    steps: [intent: skip, action: action_skip_question]
  - rule: why practise turns
    condition: [slot_was_set: [asked: turn]]
    steps:
      - or: [intent: ask_why, intent: why_edge]
      - action: action_why_ask

  # A lesson is finished
  - rule: next starts the next lesson
    condition: [slot_was_set: [doing: lesson_done]]
    steps:
      - or: [intent: next_step, intent: skip]
      - action: action_next_lesson
  - rule: the next lesson is offered
    condition: [slot_was_set: [doing: lesson_done]]
    steps:
      - or:
          - intent: teach
          - intent: resume
          - intent: what_next
          - intent: hint
          - intent: okay
          - intent: affirm
          - intent: done
      - action: action_offer_next_lesson
  - rule: the rest of the practice turns are asked for one by one
    condition: [slot_was_set: [asked: turn]]
    steps: [intent: list_moves, action: action_question_again]

  # Each later lesson ends with a check. During one, the guard holds back any act that would help.
  - rule: start the check
    steps: [intent: check, action: action_start_check]
  - rule: next starts the check
    condition: [slot_was_set: [doing: check_due]]
    steps: [intent: next_step, action: action_start_check]
  - rule: the check is offered
    condition: [slot_was_set: [doing: check_due]]
    steps:
      - or: [intent: teach, intent: resume, intent: what_next, intent: hint, intent: okay, intent: affirm, intent: done]
      - action: action_offer_check
  - rule: the check is skipped
    condition: [slot_was_set: [doing: check_due]]
    steps: [intent: skip, action: action_next_lesson]
  - rule: the check goes on
    condition: [slot_was_set: [doing: check]]
    steps:
      - or: [intent: okay, intent: affirm, intent: resume, intent: done, intent: found_it, intent: let_me_try, intent: what_to_do]
      - action: action_wait_for_check
  - rule: the student gives up the check for help
    steps: [intent: leave_check, action: action_leave_check]
