# Model-written conversations, through the whole of Rasa. Nothing is trained on them.
# Each is a cube, what is said before, and a last message. The reply must match `says`, and not `never`.
# The last message leaves the cube alone unless `turns` is true.

answers:
  - {cube: F2 R, before: [teach me, the red one], text: anti clockwize, says: "^Yes, anticlockwise", turns: true}
  - {cube: F2 R, before: [teach me, red], text: clockwise, says: "^Not that way: that would take the edge"}
  - {cube: F2 R, before: [teach me, red], text: "down?", says: "^Yes", turns: true}
  - {cube: F2 R, before: [teach me], text: i reckon its the red side cos the edge is on it, says: "^Yes, the red"}
  - {cube: F2 R, before: [teach me], text: turn the red side anticlockwise, says: "^You turned the red", turns: true}
  - {cube: F2 R, before: [start the course, "2"], text: yelow, says: "^Yes, yellow"}
  - {cube: F2 R, before: [start the course], text: ok, says: "(?i)how many stickers"}

one turn at a time:
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: ok done, says: "^You turned D2.*\n.*Turn", turns: true}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: i turned the bottom like you said, says: "^You turned D", turns: true}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: ok, says: '"done"'}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: is that right, says: "haven't seen"}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: i havent done it yet, says: '"done"'}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: "done, next", says: "^You turned D2\\b", never: "I turned", turns: true}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower, whats a layer, brb, im back], text: done, says: "^You turned D2", turns: true}
  - {cube: F' L2 U R D' B2 L U' F2, before: [next], text: can you go one move at a time, says: one turn at a time}
  - {cube: F2 R, before: [slower], text: i turned the top instead, says: "Which way did you turn the white top"}
  - {cube: F2 R, before: [lesson 2], text: ok i did it, says: "^You turned F", turns: true}
  - {cube: F2 R, before: [lesson 2], text: so am i done, says: "^Not yet"}

no change unasked:
  - {cube: F R' D2 L U B2 R D' F2 L', before: [next, brb], text: im back, says: "white-\\w+ edge"}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [teach me], text: ok, says: "(?i)face"}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [teach me], text: continue, says: "white-green edge"}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [teach me, D], text: "and now?", says: "(?i)turn"}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [next], text: i cant find the white blue one, says: white-blue edge}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [], text: should i get a new cube, says: "\\?$"}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [should i get a new cube], text: ok, says: 'Press "Yes"'}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [should i get a new cube], text: "yes", says: freshly mixed, turns: true}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [], text: dont solve it for me, says: "."}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [], text: "next. actually no", says: "."}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [], text: how do i get white and green next to the yellow centre, says: "haven't turned"}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [], text: whats the scramble so i can put it on my cube, says: "do the scramble [URFDLB]"}
  - {cube: F R' D2 L U B2 R D' F2 L', before: [], text: finish it, says: cross is done, turns: true}

referring back:
  - {cube: F2 D R' U B L2 D' F R, before: [teach me], text: i want to do the red one first, says: "^OK, the white-red"}
  - {cube: F2 D R' U B L2 D' F R, before: [where is the blue edge], text: lets do that one, says: "white-blue"}
  - {cube: F2 D R' U B L2 D' F R, before: [which edge is easiest], text: why that one, says: easiest}
  - {cube: F2 D R' U B L2 D' F R, before: [i did R and then U], text: take back just the U, says: "turned U' to", turns: true}
  - {cube: F2 D R' U B L2 D' F R, before: [R, U], text: undo the R, says: "has to come off too"}
  - {cube: F2 D R' U B L2 D' F R, before: [next, undo], text: show me that again, says: Press Play}
  - {cube: F2 D R' U B L2 D' F R, before: [next, undo], text: wait why did you undo it, says: asked me to undo}
  - {cube: F2 D R' U B L2 D' F R, before: ["what if I do L'"], text: ok do it, says: "^I turned L'\\.", turns: true}
  - {cube: F2 D R' U B L2 D' F R, before: [new cube, R], text: give me the previous cube back, says: had before, turns: true}

several commands:
  - {cube: F2 R, before: [], text: "I have yellow on top and red in front. Then I did R U2 F'", says: "(?s)yellow on top and red.*R U2 F'", turns: true}
  - {cube: F2 R, before: [L], text: "undo, then give me a clue", says: "(?s)^Undone.*white-", turns: true}
  - {cube: F2 R, before: [], text: "whats a petal? and which way is clockwise", says: "(?s)petal is.*clock"}
  - {cube: F2 R, before: [], text: "Scramble: R2 U' F2 D B2 and I want yellow top", says: "your cube, with yellow on top", turns: true}

a real cube:
  - {cube: F2 R, before: [], text: "i have a real cube, white green is done already", says: "2 of 4: find the white-red"}
  - {cube: F2 R, before: [my cube looks different], text: the white is on the left and green is on the bottom, says: "2 of 4"}
  - {cube: F2 R, before: [my cube looks different], text: its somewhere on the bottom, says: "white sticker"}
  - {cube: F2 R, before: [my cube looks different, "white, green", i cant find it], text: white blue, says: "3 of 4"}
  - {cube: F2 R, before: [my cube looks different, "white, blue", "green, red"], text: "wait i messed up the first one, it was white, orange", says: "(?s)changed the white-green.*3 of 4"}
  - {cube: F2 R, before: [teach me, my cube looks different], text: never mind, says: "Which face"}

words:
  - {cube: F2 R, before: [teach me the daisy], text: whats a petal, says: "^A petal is [^\n]+\n.*yellow on top"}
  - {cube: F2 R, before: [], text: 'what is a "daisy"?', says: "^A daisy is"}
  - {cube: F2 R, before: [], text: wat is L2, says: "half way round"}
  - {cube: F2 R, before: [], text: whats the little line after the R, says: anticlockwise}
  - {cube: F2 R, before: [teach me], text: wheres the back, says: "blue centre"}
  - {cube: F2 R, before: [teach me], text: "why?", says: because, never: network}
  - {cube: F2 R, before: [slower, say it simpler, new cube], text: teach me, says: "\\bside\\b", never: clockwise}

beginners:
  - {cube: F2 R, before: [], text: "Would it be better if I kept white on the bottom?", says: Either works}
  - {cube: F2 R, before: [], text: "Which colour do I have to begin with?", says: Any colour}
  - {cube: F2 R, before: [], text: "How can I tell if my cube is impossible to solve?", says: swapped}
  - {cube: F2 R, before: [whats the optimal cross for this], text: "thats qtm, whats it in htm", says: "HTM.* 2 moves"}
  - {cube: F2 R, before: [], text: "Cheers, that helped, I was just turning it way too much", says: "welcome|Glad"}

talk:
  - {cube: F2 R, before: [teach me], text: no entiendo, says: "inglés"}
  - {cube: F2 R, before: [], text: "你好", says: "英语"}
  - {cube: F2 R, before: [teach me], text: my hamster died at the weekend, says: "(?i)sorry", never: Which face}
  - {cube: F2 R, before: [teach me], text: qwrtp zzk, says: "(?s)(not sure|didn't follow).*", never: evidence}
  - {cube: F2 R, before: ["R'"], text: how long did that take me, says: second, never: private}

claims:
  - {cube: F, before: [], text: "Is it true that F' puts the white-green edge in place?", says: "^Yes"}
  - {cube: F, before: [], text: "Is it true that the white-red and white-green edges are in place?", says: "^No"}
  - {cube: U, before: [], text: "Is it true that my cross is done? I'm not sure", says: "^No"}
  - {cube: F2 R, before: [], text: get white and red at the bottom with white pointing down, says: get there, turns: true}

reports of a turn:
  - {cube: F2 R, before: [slower], text: "i turn red. done", says: "^You turned R'", turns: true}
  - {cube: F2 R, before: [slower, done], text: did it twice, says: "^You turned F2", turns: true}
  - {cube: F2 R, before: [slower, L], text: ok i turned it back, says: back on track, turns: true}
  - {cube: F2 R, before: [slower], text: "after this turn, is the edge done?", says: "."}
  - {cube: F2 R, before: [slower], text: hang on my friend just did a couple of turns, says: match}

moves that are only spoken of:
  - {cube: F2 R, before: [slower], text: "so do i turn R or R'? you said both", says: "."}
  - {cube: F2 R, before: [], text: "U then U' cancels, thats silly", says: "."}
  - {cube: F2 R, before: [], text: "L B then something else? is that any use", says: "."}
  - {cube: F2 R, before: [], text: "L?", says: on a copy}
  - {cube: F2 R, before: [], text: "i did R', what now?", says: "^You turned", turns: true}
  - {cube: F2 R, before: [slower, i turned the wrong way], text: ok i turned it back, says: "."}
  - {cube: F2 R, before: [], text: i already did lesson 1, says: "."}

follow-up questions:
  - {cube: F2 R, before: [slower], text: "so its the red side i turn yeah?", says: "^Yes"}
  - {cube: F2 R, before: [slower], text: "the green side then?", says: "red", never: "^Yes"}
  - {cube: F2 R, before: [slower, done], text: does it matter which way i spin it, says: "(?i)either"}
  - {cube: F2 R, before: [slower], text: wat am i sposed to do here, says: "R'"}
  - {cube: F2 R, before: [slower], text: how many more turns till the end, says: "3 quarter turns"}
  - {cube: F2 R, before: [slower, done], text: which move did i just make, says: "R'"}
  - {cube: F2 R, before: [slower, done], text: why did we need that turn, says: edge}
  - {cube: F2 R, before: [slower, L], text: how would i take that turn back, says: "(?i)undo|back"}
  - {cube: F2 R, before: [slower, L], text: no im keeping that turn, never: "L'", says: "."}
  - {cube: F2 R, before: ["R' F2"], text: was that a good score, says: "3 quarter turns"}
  - {cube: F2 R, before: [slower, show me], text: do i copy that on my own cube too, says: "R'"}

second thoughts and spelling by ear:
  - {cube: F2 R, before: [teach me, red], text: the uthor way to a clock, says: ".", never: "Yes, clockwise", turns: true}
  - {cube: F2 L, before: [teach me], text: orinj, says: "^Yes"}
  - {cube: F2 R, before: [teach me, red, anticlockwise], text: no wait i meant clockwise, says: made already}
  - {cube: F2 R, before: ["R' F2 U"], text: "oops, meant D", says: "(?s)U'.*yellow bottom face", turns: true}
  - {cube: F2 R, before: [slower, i turned the left side, dunno], text: "yes", says: "1 of 4"}
  - {cube: F2 R, before: [my cube looks different], text: white is by the yellow middle and green is by the red middle, says: "white by yellow, green by red"}
  - {cube: F2 R, before: [], text: where are the white edges hiding, says: "(?s)green.*red.*blue.*orange"}
  - {cube: F2 R, before: [teach me, red], text: antee clockwise, says: "^Yes", turns: true}
  - {cube: F2 R, before: [my cube looks different, "white by yellow, green by red"], text: "sorry! white by yellow, red by blue", says: "Got it: white by yellow, red by blue"}
  - {cube: F2 R, before: [my cube looks different], text: "white is on top and green is by blue, no sorry, green is by red", says: "white by white, green by red"}
  - {cube: F2 R, before: [slower], text: d, says: "made that turn"}
  - {cube: F2 R, before: [slower], text: what happens if i leave out this turn, says: "because", never: on a copy}
  - {cube: U R U' F, before: [slower, shortest way], text: ok i did those, says: "white cross", turns: true}
  - {cube: U' R' U F', before: [slower, done, done], text: how many edges have i got, says: "had 3 of 4, and none is lost"}

after the cross:
  - {cube: "z2 R U' R' U", before: [], text: can you teach me to solve the whole cube, says: "corner is above its home"}
  - {cube: "z2 R U' R' U", before: [teach me the corners], text: is my cross finished, says: "^Yes"}
  - {cube: "z2 R U' R' U", before: [teach me the corners], text: is the whole cube solved, says: "^Not yet"}
  - {cube: "z2 R U' R' U", before: [teach me the corners], text: i cannot see that corner anywhere, says: "lit up at the top-front-left"}
  - {cube: "z2 R U' R' U", before: [teach me the corners], text: what if i do F, says: "mix up the white cross"}
  - {cube: "z2 R U' R' U", before: [teach me the corners], text: my cube looks different, says: "Enter my cube"}
  - {cube: "z2 R U' R' U", before: [teach me the corners], text: "my algorithm is R U R' U'", says: "all 14 ways"}
  - {cube: "z2 R U' R' U", before: [teach me the corners, done], text: done, says: "first layer is done", turns: true}
  - {cube: "z2 R U2 R' U' R U' R'", before: [teach me the whole cube], text: "no way, t perm is R U R' U' R' F R2 U' R' U' R U R' F'", says: "cases of the last corners"}
  - {cube: "z2 R U2 R' U' R U' R'", before: [teach me the whole cube], text: how am i meant to remember that, says: "chunks, \\(R U R' U\\)"}
  - {cube: "z2 F U R U' R' F'", before: [teach me the whole cube], text: what if i have an L shape, says: "two neighbouring edges"}
  - {cube: "z2 R U' R'", before: [teach me the corners], text: "sorry i did R U' instead", says: "To take it back, do U\\.", turns: true}
  - {cube: F2 R, before: [teach me the last layer], text: "yes", says: "^Lesson 9", turns: true}
  - {cube: F2 R, before: [], text: lesson 13 check, says: "lesson 13.*solve the whole cube", turns: true}

second thoughts about a turn:
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: "done. the red one is on the left now", says: "^You turned D2", turns: true}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: done is that the lot, says: "^You turned D2", turns: true}
  - {cube: F' L2 U R D' B2 L U' F2, before: [slower], text: did it but i went too far, says: "match"}
  - {cube: F2 R, before: [], text: flip it over, says: "yellow on top", turns: true}
  - {cube: F2 R, before: [start the course, "2", yellow, red], text: am i finished, says: "^Yes, lesson 1"}
  - {cube: R U, before: [slower], text: "oops i turned it the other way", says: "^You turned the white top face clockwise", turns: true}
  - {cube: F2 R, before: [my cube looks different], text: they are all in place, says: "4 of 4 in place", turns: true}
  - {cube: "z2 R U' R'", before: [teach me the corners], text: i dont want the corners, says: "for just the cross"}
  - {cube: "z2 R U2 R' U' R U' R'", before: [teach me the top face], text: what if i do sune, says: "would finish the top face"}
  - {cube: F2 R, before: [slower], text: "i did R instead of R' by mistake", says: "^You turned the red right face clockwise", turns: true}
