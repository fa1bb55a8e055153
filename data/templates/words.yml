# Small words that other templates are built from.
and: "{first} and {last}"
or: "{first} or {last}"
nouns:
  turn: [turn, turns]
