version: "3.1"

intents:
  - own_progress
  - greet
  - goodbye
  - thanks
  - apologise
  - take_break
  - off_topic
  - help
  - ask_notation
  - ask_pieces
  - ask_cross
  - ask_privacy
  - silence
  - ask_why
  - ask_tutor
  - check_claim
  - nlu_fallback

actions:
  - action_summary
  - action_answer_question
  - action_small_talk
