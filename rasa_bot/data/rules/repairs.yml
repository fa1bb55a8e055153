# Repairs and small talk.
version: "3.1"

rules:
  - rule: say it again
    steps: [intent: repeat, action: action_repeat]
  - rule: show it again
    steps: [intent: replay, action: action_replay]
  - rule: the student did not follow
    steps: [intent: confused, action: action_explain_again]
  - rule: simpler words from now on
    steps:
      - or: [intent: simpler, intent: english_learner]
      - action: action_simplify
  - rule: another pace from now on
    steps:
      - or: [intent: slower, intent: brief, intent: clues_only, intent: normal_pace]
      - action: action_change_pace
  - rule: the message is unclear
    steps: [intent: nlu_fallback, action: action_clarify]
  - rule: an offer is declined
    steps:
      - or: [intent: decline, intent: deny]
      - action: action_decline
  - rule: drop the open question
    steps: [intent: cancel, action: action_cancel]
  - rule: the student has slipped
    steps: [intent: mistake, action: action_own_up]
  - rule: the student changes an answer
    steps: [intent: correct, action: action_reconsider]
  - rule: the student says that the tutor is wrong
    steps: [intent: dispute, action: action_dispute]
  - rule: the tutor answered something else
    steps: [intent: misheard, action: action_misheard]
  - rule: why did the cube change
    steps: [intent: unwanted_change, action: action_account_for_change]

  # Talk
  - rule: small talk, and then back to the lesson
    steps:
      - or:
          - intent: greet
          - intent: thanks
          - intent: apologise
          - intent: praise
          - intent: celebrate
          - intent: laugh
          - intent: remark
          - intent: nervous
          - intent: share
          - intent: someone_faster
          - intent: how_are_you
          - intent: identity
          - intent: about_you
          - intent: joke
          - intent: graded
          - intent: off_topic
          - intent: ask_cross
          - intent: silence
      - action: action_small_talk
  - rule: talk that needs no question after it
    steps:
      - or: [intent: goodbye, intent: take_break, intent: sad_news, intent: help, intent: ask_privacy]
      - action: action_leave_be
  - rule: encouragement
    steps:
      - or: [intent: frustrated, intent: self_doubt, intent: bored]
      - action: action_encourage
  - rule: another language
    steps: [intent: other_language, action: action_english_only]
  - rule: really?
    steps: [intent: doubt, action: action_confirm]
