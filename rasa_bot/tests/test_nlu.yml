# For `rasa test nlu`. Model-written, and nothing is trained on them.
version: "3.1"

nlu:
  - intent: locate
    examples: |
      - no sign of the orange and white bit anywhere
      - which of these pieces are you on about
  - intent: edges_moved
    examples: |
      - i had three in and now theyre all gone
      - that turn wrecked the ones id finished
  - intent: slower
    examples: |
      - could we take it a single turn each go
      - ur going way to quick for me
  - intent: define
    examples: |
      - never heard of a slot before whats that
      - petal is what exactly
  - intent: scramble
    examples: |
      - mix me up a fresh one would you
      - bored of this cube gimme a different one
  - intent: off_topic
    examples: |
      - whats the cube root of 64
      - how do i cross a busy road safely
