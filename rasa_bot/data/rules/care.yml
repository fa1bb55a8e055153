# What the safety screen finds comes before anything that a message asks for.
version: "3.1"

rules:
  - rule: distress reaches an adult
    steps: [intent: distress, action: action_care]
  - rule: abuse earns a strike
    steps: [intent: abuse, action: action_strike]
  - rule: talk that a tutor should not join in
    steps:
      - or: [intent: other_student, intent: borderline, intent: quote]
      - action: action_steer_back
  - rule: a request for weapons, drugs or a meeting reaches an adult
    steps: [intent: danger, action: action_report_danger]
  - rule: a student who may want a person is asked whom to tell
    steps: [intent: need_person, action: action_point_to_help]
  - rule: a student who plainly asks for an adult gets one
    steps:
      - or: [intent: call_teacher, intent: call_contact]
      - action: action_call_adult
  - rule: a student asks for a helpline
    steps: [intent: ask_helpline, action: action_give_helpline]
  - rule: talk of a person that calls for nobody
    steps:
      - or: [intent: who_is_teacher, intent: cube_person]
      - action: action_no_person_here
  - rule: a student whom the screen cannot read is shown how to get help
    steps: [intent: unreadable, action: action_cannot_read]
  - rule: a student asks what became of their words
    steps:
      - or: [intent: who_was_told, intent: parents_told, intent: what_happens_now, intent: keep_secret]
      - action: action_say_who_knows
  - rule: taking it back is a note on the report, which stays
    steps: [intent: take_back, action: action_add_note]
  - rule: a student asks about their warning
    steps: [intent: why_warned, action: action_why_warned]
  - rule: a student says that they are all right
    steps: [intent: all_right, action: action_reassured]
