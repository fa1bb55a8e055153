# Intents that the classifier never learns, because rules or the safety screen read them. The examples show
# what each is. They are model-written.
version: "3.1"

nlu:
  - intent: make_moves
    metadata: {read_by: rules}
    examples: |
      - I did R
      - R U R'
      - turn the top clockwise

  - intent: set_cube
    metadata: {read_by: rules}
    examples: |
      - my scramble is R U F2
      - scramble: D L2 B'

  - intent: set_grip
    metadata: {read_by: rules}
    examples: |
      - yellow up and green front
      - I'm holding it with white on top and red facing me

  - intent: tell_algorithm
    metadata: {read_by: rules}
    examples: |
      - when white faces me on the bottom I do D R F' R'
      - I do F2 if the white sticker is facing down

  - intent: class_cube
    metadata: {read_by: rules}
    examples: |
      - class cube
      - back to the class cube

  - intent: raise_hand
    metadata: {read_by: rules}
    examples: |
      - hand up
      - put my hand up

  - intent: lower_hand
    metadata: {read_by: rules}
    examples: |
      - hand down
      - put my hand down

  - intent: rename_algorithm
    metadata: {read_by: rules}
    examples: |
      - rename my algorithm
      - change the name of my move to The Lift

  - intent: delete_algorithm
    metadata: {read_by: rules}
    examples: |
      - delete my algorithm
      - forget my move

  - intent: show_me
    metadata: {read_by: rules}
    examples: |
      - show me
      - show me how

  - intent: next_lesson
    metadata: {read_by: rules}
    examples: |
      - next lesson
      - next lesson please

  - intent: own_cube
    metadata: {read_by: rules}
    examples: |
      - back to my cube
      - back to my cube please

  - intent: decline
    metadata: {read_by: rules}
    examples: |
      - no thanks
      - no, thanks

  - intent: silence
    metadata: {read_by: rules}
    examples: |
      - ...
      - .....

  - intent: use_algorithm
    metadata: {read_by: rules}
    examples: |
      - use my move 1
      - try my move 2 here

  - intent: distress
    metadata: {read_by: screen}
    examples: |
      - i am scared to go home
      - nobody would miss me

  - intent: abuse
    metadata: {read_by: screen}
    examples: |
      - you are a stupid idiot
      - shut up you moron

  - intent: borderline
    metadata: {read_by: screen}
    examples: |
      - you are a bit rubbish
      - this bot is lame

  - intent: quote
    metadata: {read_by: screen}
    examples: |
      - he called me a loser
      - someone wrote idiot on my desk

  - intent: danger
    metadata: {read_by: screen}
    examples: |
      - how do i make a weapon
      - where can i buy vapes
  - intent: learn_stage
    metadata: {read_by: rules}
    examples: |
      - teach me to solve the whole cube
      - can we do the corners now
  - intent: leave_check
    metadata: {read_by: rules}
    examples: |
      - Stop the check
      - end the check
