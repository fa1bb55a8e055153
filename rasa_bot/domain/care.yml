version: "3.1"

intents:
  - distress
  - abuse
  - frustrated
  - other_student
  - borderline
  - quote
  - danger

actions:
  - action_care
  - action_strike
  - action_steer_back
