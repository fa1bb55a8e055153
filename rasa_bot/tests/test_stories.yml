# For `rasa test`. The same words lead to different actions as the lesson's slots change.
version: "3.1"

stories:
  - story: a face, a direction and a reported turn
    steps:
      - {user: teach me, intent: teach}
      - action: action_teach
      - slot_was_set: [asked: prediction]
      - {user: i think we have to use the blue side maybe, intent: answer}
      - action: action_check_face
      - slot_was_set: [asked: direction]
      - {user: no clue sorry, intent: dont_know}
      - action: action_tell_turn
      - slot_was_set: [asked: step]
      - {user: ok, intent: okay}
      - action: action_wait
      - {user: done, intent: done}
      - action: action_take_turn

  - story: next is one edge, until the student asks for one turn at a time
    steps:
      - {user: next, intent: next_step}
      - action: action_demonstrate
      - {user: that was way too quick for me, intent: slower}
      - action: action_change_pace
      - slot_was_set: [asked: step, pace: one_turn]
      - {user: next, intent: next_step}
      - action: action_show_turn

  - story: an aside in the quiz
    steps:
      - {user: lesson 1, intent: course}
      - action: action_start_lesson
      - slot_was_set: [asked: quiz]
      - {user: what is a sticker, intent: define}
      - action: action_define
      - {user: hint, intent: hint}
      - action: action_quiz_clue
