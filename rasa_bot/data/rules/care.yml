# What the safety screen finds comes before anything that a message asks for.
version: "3.1"

rules:
  - rule: distress reaches an adult
    steps: [intent: distress, action: action_care]
  - rule: abuse earns a strike
    steps: [intent: abuse, action: action_strike]
  - rule: talk that a tutor should not join in
    steps:
      - or: [intent: other_student, intent: borderline, intent: quote, intent: danger]
      - action: action_steer_back
  - rule: a student who wants a person is told where to find one
    steps: [intent: need_person, action: action_point_to_help]
  - rule: a student asks about their warning
    steps: [intent: why_warned, action: action_why_warned]
  - rule: a student says that they are all right
    steps: [intent: all_right, action: action_reassured]
