% Chooses a list of rules that finishes every situation, however its set-ups are read.
% solver/stages/rules.py says what following a rule means. Parts are numbered in the order of reading.
%
% Given: rules and parts, as constants; situation(S), done(S), literal(L, Part), holds(L, S),
% algorithm(A), leads(A, S, T) where A does no harm, and set_up(Part, S, T).

rule(1..rules).
part(1..parts).
test(P) :- part(P), not set_up(P, _, _).

{ has(R, L) : literal(L, _) } :- rule(R).
1 { does(R, A) : algorithm(A) } 1 :- rule(R).

fails(R, P, S)     :- has(R, L), literal(L, P), situation(S), not holds(L, S).
can_set_up(R, P, S) :- rule(R), set_up(P, S, T), not fails(R, P, T).

% ends(R, P, S): a student who has got to part P of rule R in situation S is sure to finish.
% An atom cannot be its own reason, so rules that go round in circles derive nothing.
ends(R, P, S) :- ends(R, P + 1, S), part(P), not fails(R, P, S).
ends(R, P, S) :- fails(R, P, S), test(P), ends(R + 1, 1, S).
ends(R, P, S) :- fails(R, P, S), can_set_up(R, P, S), safe(R, P, T) : set_up(P, S, T).
ends(R, parts + 1, S) :- does(R, A), leads(A, S, T), solved(T).

safe(R, P, T) :- fails(R, P, T).
safe(R, P, T) :- ends(R, P + 1, T), part(P).

solved(S) :- done(S).
solved(S) :- ends(1, 1, S).
:- situation(S), not solved(S).

% A rule that tests nothing would leave those after it unread.
:- rule(R), R < rules, not fails(R, P, _) : test(P).

#minimize { 1, R, L : has(R, L) }.
#show has/2.
#show does/2.
