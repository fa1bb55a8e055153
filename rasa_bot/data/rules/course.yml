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
