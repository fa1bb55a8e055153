version: "3.1"

rules:
  - rule: summary
    steps: [intent: own_progress, action: action_summary]
  - rule: small talk
    steps:
      - or:
          - intent: greet
          - intent: goodbye
          - intent: thanks
          - intent: apologise
          - intent: take_break
          - intent: off_topic
          - intent: help
          - intent: ask_notation
          - intent: ask_pieces
          - intent: ask_cross
          - intent: ask_privacy
          - intent: silence
      - action: action_small_talk
  - rule: answer question
    steps:
      - or:
          - intent: ask_why
          - intent: ask_tutor
          - intent: check_claim
          - intent: nlu_fallback
      - action: action_answer_question
