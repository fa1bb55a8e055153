# Goals that students set themselves.
way: I can get there in {turns}. With {grip}, turn {moves}.
outcome: The {colours[0]}-{colours[1]} edge now has {colours[0]} next to the {centres[0]} and {colours[1]} next to the {centres[1]}.
corner_outcome: The {colours[0]}-{colours[1]}-{colours[2]} corner now has {colours[0]} next to the {centres[0]}, and {colours[1]} next to the {centres[1]}.
onward: You have {count} of 4 white edges in place, and we can go on from here.
already: Your cube already looks like that.
how: Tell me a piece and where you want it, like "get white and green next to the yellow centre". Or press Paint a goal.
impossible: No cube can look like that. {why}
no_such_edge: "There is no {edge} edge: {why}."
no_such_slot: An edge always sits between two centres that are side by side.
no_room: Each edge can be in only one slot, and each slot holds only one edge.
centres_stay: Centres never change places, however you turn the faces.
no_such_corner: "There is no {corner} corner: {why}."
no_such_corner_spot: A corner sits between three centres that all meet, and its colours keep their order.
too_many: I can plan for {most} edges at a time.
piece_missing: This cube doesn't have exactly one {piece}, so I can't plan for it. Check how it is painted.
gave_up: I looked for a while and didn't find a way. Try a goal with fewer pieces.
