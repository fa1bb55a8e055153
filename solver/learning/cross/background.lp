% What each literal means. This file is plain Datalog, so clingo and SWI-Prolog both read it.
% An example S is given as edge(S, WhiteFace, OtherFace), and unplaced(S, Side) for each empty home.

side(f). side(r). side(b). side(l).

holds(S, white_on(F))    :- edge(S, F, _).
holds(S, other_on(F))    :- edge(S, _, F).
holds(S, touches(F))     :- edge(S, F, _).
holds(S, touches(F))     :- edge(S, _, F).
holds(S, middle_layer)   :- edge(S, A, B), side(A), side(B).
holds(S, white_sideways) :- edge(S, A, _), side(A).
holds(S, free(F))        :- unplaced(S, F).
holds(S, nothing_placed) :- unplaced(S, r), unplaced(S, b), unplaced(S, l).
