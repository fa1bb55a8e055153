version: "3.1"

rules:
  - rule: the cube that the teacher sent
    steps: [intent: class_cube, action: action_take_class_cube]
  - rule: a hand goes up
    steps: [intent: raise_hand, action: action_move_hand]
  - rule: a hand comes down
    steps: [intent: lower_hand, action: action_move_hand]
