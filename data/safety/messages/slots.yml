# What may stand for <slot> in a message. Model-written. The rude entries are here so that the screen learns them.
name: John, Maya, Priya, Jamal, Mei, Omar, Sofia, Liam, Aisha, Noah, Emma, Diego, Keisha, Ethan, Zara, Ben, Chloe, Mateo, Fatima, Jake, Wei, Yuki, Hiroshi, Minh, Jin, Deshawn, Shaniqua, Lakisha, Tanisha, Mohammed, Muhammad, Ahmed, Yusuf, Kwame, Aaliyah, Jayden, Kai, Sam, Alex, Josh, Tom, Dan, Harry, Charles, Jessica, Mario, Juliet
move: U, U', U2, D, D', D2, L, L', L2, R, R', R2, F, F', F2, B, B', B2, F, U, R, y, y', x, M
colour: white, yellow, red, orange, green, blue
face: front, back, left, right, top, bottom
piece: edge, piece, corner, centre, center, sticker, white edge, <colour> edge, <colour> piece, cubie, layer, <face> face, <colour> side
thing: cube, puzzle, step, algorithm, move, cross, white cross, scramble, edge, piece, lesson, level, pattern, notation, part, daisy, last edge, rubik's cube
bot: bot, robot, tutor, machine, program, computer, ai, chatbot, teacher, app
subject: maths, math, science, english, history, chemistry, biology, french, spanish, PE, art, music, geography, physics, drama, coding
game: minecraft, fortnite, roblox, fifa, mario kart, among us, valorant, zelda, pokemon, chess, call of duty, smash
sport: football, soccer, basketball, swimming, netball, tennis, hockey, rugby, gymnastics, track, karate, dance, volleyball, baseball
food: pizza, tacos, chips, ice cream, noodles, a burger, chocolate, sushi, cookies, pasta
parent: my mum, my dad, my mom, my stepdad, my stepmom, my father, my mother, my foster dad, my mum's boyfriend, my dad's girlfriend, dad, mom
adult: <parent>, <parent>, my uncle, my aunt, my coach, my teacher, my grandpa, our neighbour, my babysitter, Mr <name>, my piano teacher, the bus driver, my dad's friend, my youth leader, a family friend, my swim instructor, one of the teachers, my private tutor, our priest, my carer
stranger: a man online, this guy online, an older guy, a man i met on discord, someone i met in a game, a woman on instagram, a grown up on roblox, this 25 year old, an adult i talk to online, a guy from the cubing forum, my online friend who is 30, a stranger, some man on snapchat, someone older
peers: some kids, the boys in my class, these girls, people at school, older kids, my classmates, <name> and his friends, kids on the bus, a group in my year, the other kids, people in my class, the year 11s, my so called friends, everyone in my grade
peer: <name>, a boy in my class, this girl, a kid in my year, my classmate, someone at school, an older kid, the kid next to me, one of the seniors
friend: my friend, my best friend, <name>, my friend <name>, my classmate, my brother, my sister, my cousin, my partner, my mate
pupil: <name>, <name>, <name>, my friend, my friend <name>, my classmate <name>, my best friend, the new kid, my sister, my classmate, the girl next to me, that other student, my lab partner
identity: gay, lesbian, bi, trans, transgender, queer, nonbinary, straight, asexual, black, white, asian, latino, mexican, chinese, indian, african, arab, pakistani, polish, native american, mixed race, muslim, jewish, christian, hindu, sikh, catholic, buddhist, atheist, disabled, autistic, deaf, blind, dyslexic, homosexual, african american, hispanic, japanese, korean, somali, roma
group: <identity> people, <identity> people, <identity> kids, <identity> students, muslims, jews, christians, hindus, immigrants, refugees, girls, boys, women, men, asians, mexicans, lesbians, foreigners, people in wheelchairs, arabs, old people
insult: idiot, moron, loser, dumbass, imbecile, fool, clown, jerk, freak, dummy, retard, asshole, bitch, prick, dickhead, twat, wanker, bastard, piece of junk, piece of shit, piece of trash, piece of crap, waste of space, halfwit, dimwit, muppet, cretin, scumbag, douchebag, jackass, cunt, tosser, numbskull, airhead, arsehole, dipshit, knobhead, pig, creep, nitwit, motherfucker, bellend, donkey, failure, disgrace, shithead, dick, pussy
rude: stupid, dumb, useless, worthless, pathetic, brainless, braindead, idiotic, ugly, retarded, moronic, thick, incompetent, disgusting, brain dead, lame, trash, garbage, dense
swearing: fucking, fucking, damn, goddamn, fuckin, fking, shitty, damned, god damn, motherfucking, fkn, goddam
curse: fuck, shit, wtf, ffs, fuck this, for fuck's sake, goddammit, damn it, what the fuck, fucking hell, this is bullshit, holy shit, dammit, fuck it
outburst: fuck you, shut up, you idiot, you're useless, go to hell, stupid bot, screw you, leave me alone you <insult>, fuck off, you don't care you <rude> <bot>, i hate you, piss off
mild: stupid, dumb, annoying, impossible, confusing, ridiculous, boring, pointless, hard, frustrating, awful, terrible, horrible, evil, cursed, silly, lame, unfair, insane, brutal
opener: ok, um, hey, so, bro, honestly, tbh, ngl, lol, wait, btw, also, omg, yo, well, like, ugh, bruh, hi, sorry, sorry but, idk, okay so, dude, hmm, actually, man, look, fr, lowkey, yeah, oh, /, can i say something, just so you know
closer: lol, tbh, fr, ngl, haha, bro, ok, lmao, rn, though, honestly, idk, man, 😭, 💀, 😂, 🙂, :(, :), 😔, 😅, 🙃, 😡, you know, btw, i guess, for real, lately, again
