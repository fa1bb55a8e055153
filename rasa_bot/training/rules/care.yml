version: "3.1"

rules:
  - rule: care
    steps: [intent: distress, action: action_care]
  - rule: strike
    steps: [intent: abuse, action: action_strike]
  - rule: steer back
    steps:
      - or:
          - intent: frustrated
          - intent: other_student
          - intent: borderline
          - intent: quote
          - intent: danger
      - action: action_steer_back
