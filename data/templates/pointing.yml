# Answers about the faces, directions and letters of the cube as it is held now.
face:
  say: "The {position} face has the {colour} centre. {where}"
  simply: "The {position} is the {colour} side."
where:
  U: It points at the ceiling.
  D: It is underneath, pointing at the floor.
  F: It is facing you.
  B: It is on the far side, away from you.
  R: It is by your right hand.
  L: It is by your left hand.
faces: "The top is {U}, the bottom {D}, the front {F}, the back {B}, the right {R} and the left {L}. Go by the centres."
opposite: The {other} centre is opposite the {colour} one.

clockwise:
  say: Clockwise is the way the hands of a clock go, as you look straight at that face. Anticlockwise is the other way.
  simply: Clockwise goes like a clock's hands.
this_face: Look straight at the {face}. Clockwise goes like the hands of a clock. From where you sit, {feel}.
this_turn:
  say: Clockwise goes like a clock's hands, looking straight at the face. Turn the {face} {direction}, so that {feel}.
  simply: Like a clock is clockwise. Here, move {colour} so {feel}.

move:
  say: "{letter} is for {word}, so {notation} means turn {turn}."
  simply: "{notation}: turn the {colour} side so {feel}."
letters: {U: up, D: down, F: front, B: back, R: right, L: left}
half: That is two quarter turns.
moves: "{moves} means turn {turns}."
rotation: "{notation} means turn the whole cube in your hands, the same way as {like}. No piece moves."
unknown_word:
  - I don't know that word. Your teacher may.
  - That word is new to me, sorry. Ask me about any word that I use.

how_to_turn:
  screen: "Press the {button} button{again}, or drag a row that is next to the {colour} side."
  twice: " two times"
  real: On a real cube, hold the rest still and turn only the {position} layer.
regrip:
  - Don't twist any side. Move the whole cube in your hands, any way round, until you have {grip}. On screen, press Done.
  - "No side turns this time. Just hold the cube differently: {grip}. Then press Done."
times:
  each: "Once through, in order: {moves}. Each letter is one quarter turn, and a 2 means twice."
  once: "Just once: one quarter turn of the {face} ({notation})."
  again: "One more time: this is a new turn of the {face} ({notation})."
  twice: "Two times: {notation} is two quarter turns of the {face}, either way."
  general: One letter is one quarter turn. With a 2 after it, turn twice.
grip_now: The cube on screen has {grip}. {why}
grip_why:
  daisy: I turned it over so that you can see the daisy.
  white_up: That makes the cross easy to see. Say "white down" if you want it on the bottom.
  other: It is the same cube however it is held, so go by the centres.
edges:
  placed: "The {edge} is in place."
  flipped: "The {edge} is in its slot, but flipped."
  elsewhere: "The {edge} is at the {slot}, white on the {position}."
tapped:
  centre: That is the {colour} centre. Centres never change places, so this is always the {colour} face.
  piece: That is the {piece}.
  home: It is in place.
  twisted: It is between its own centres, but the wrong way round.
  away: It belongs between the {centres} centres.
  petal: It is a petal, because its white sticker is beside the {heart} centre.
  no_petal: To be a petal, it needs its white sticker beside the {heart} centre.
  later: You can leave it for now.
  impossible: No real cube has a piece with those colours, so one of them may be painted wrongly.
