% Predicates that every program has. A program's own definition replaces one,
% so those that others here depend on have a private twin that starts with $.

X \= Y :- \+ X = Y.
once(G) :- call(G), !.
ignore(G) :- ( call(G) -> true ; true ).
forall(G, Test) :- \+ ( call(G), \+ call(Test) ).
_ ^ G :- call(G).

% Output would mix with the results, so it is dropped.
write(_).
writeq(_).
writeln(_).
print(_).
format(_).
format(_, _).
nl.

between(Low, High, X) :- '$between'(Low, High, X).
'$between'(Low, High, X) :- integer(X), !, X >= Low, X =< High.
'$between'(X, X, X) :- !.
'$between'(Low, High, X) :-
    Low < High, Middle is (Low + High) div 2,
    ( '$between'(Low, Middle, X) ; Next is Middle + 1, '$between'(Next, High, X) ).

succ(X, Y) :- ( integer(X) -> Y is X + 1 ; Y > 0, X is Y - 1 ).

arg(N, Term, X) :- integer(N), !, '$arg'(N, Term, X).
arg(N, Term, X) :- functor(Term, _, Arity), '$between'(1, Arity, N), '$arg'(N, Term, X).

is_list(List) :- nonvar(List), ( List == [] -> true ; List = [_|Rest], is_list(Rest) ).

member(X, List) :- '$member'(X, List).
'$member'(X, [X|_]).
'$member'(X, [_|Rest]) :- '$member'(X, Rest).
memberchk(X, List) :- '$member'(X, List), !.

append(Front, Back, List) :- '$append'(Front, Back, List).
'$append'([], List, List).
'$append'([X|Front], Back, [X|List]) :- '$append'(Front, Back, List).

length(List, N) :- '$length'(List, N).
'$length'(List, N) :- ( integer(N) -> N >= 0, '$fill'(List, N) ; '$count'(List, 0, N) ).
'$fill'(List, N) :- ( N =:= 0 -> List = [] ; List = [_|Rest], M is N - 1, '$fill'(Rest, M) ).
'$count'([], N, N).
'$count'([_|Rest], Seen, N) :- More is Seen + 1, '$count'(Rest, More, N).

last([X], X).
last([_, Y|Rest], X) :- last([Y|Rest], X).

reverse(List, Reversed) :- '$reverse'(List, [], Reversed).
'$reverse'([], List, List).
'$reverse'([X|Rest], Done, List) :- '$reverse'(Rest, [X|Done], List).

nth0(N, List, X) :- '$nth'(List, 0, N, X).
nth1(N, List, X) :- '$nth'(List, 1, N, X).
'$nth'([Y|Rest], At, N, X) :- ( N == At -> X = Y ; N = At, X = Y ; Next is At + 1, '$nth'(Rest, Next, N, X) ).

select(X, [X|Rest], Rest).
select(X, [Y|List], [Y|Rest]) :- select(X, List, Rest).

delete(List, X, Rest) :- '$keep'(List, \=(X), Rest).
subtract(List, Others, Rest) :- '$keep'(List, '$fails'('$in'(Others)), Rest).
intersection(List, Others, Both) :- '$keep'(List, '$in'(Others), Both).
include(G, List, Kept) :- '$keep'(List, G, Kept).
exclude(G, List, Kept) :- '$keep'(List, '$fails'(G), Kept).
'$in'(List, X) :- '$member'(X, List).
'$fails'(G, X) :- \+ call(G, X).
'$keep'([], _, []).
'$keep'([X|List], G, Kept) :- ( call(G, X) -> Kept = [X|Rest] ; Kept = Rest ), '$keep'(List, G, Rest).

maplist(_, []).
maplist(G, [X|Xs]) :- call(G, X), maplist(G, Xs).
maplist(_, [], []).
maplist(G, [X|Xs], [Y|Ys]) :- call(G, X, Y), maplist(G, Xs, Ys).

sum_list(List, Sum) :- '$fold'(List, +, 0, Sum).
sumlist(List, Sum) :- '$fold'(List, +, 0, Sum).
max_list([X|List], Max) :- '$fold'(List, max, X, Max).
min_list([X|List], Min) :- '$fold'(List, min, X, Min).
'$fold'([], _, X, X).
'$fold'([X|List], Name, Before, Result) :- Step =.. [Name, Before, X], After is Step, '$fold'(List, Name, After, Result).

setof(X, G, Set) :- bagof(X, G, List), sort(List, Set).
bagof(X, G, List) :-
    '$quantified'(G, X, Bound), term_variables(Bound, Own), term_variables(Own-G, All), '$append'(Own, Free, All),
    findall(Free-X, G, Pairs), findall(Key, '$member'(Key-_, Pairs), Keys), sort(Keys, Distinct),
    '$member'(Free, Distinct), findall(Y, '$member'(Free-Y, Pairs), List).
'$quantified'(G, Own, Bound) :- ( nonvar(G), G = V ^ Inner -> '$quantified'(Inner, Own-V, Bound) ; Bound = Own ).

atom_concat(A, B, Whole) :- var(Whole), !, atom_codes(A, As), atom_codes(B, Bs), '$append'(As, Bs, Codes), atom_codes(Whole, Codes).
atom_concat(A, B, Whole) :- atom_codes(Whole, Codes), '$codes'(A, As), '$codes'(B, Bs), '$append'(As, Bs, Codes), atom_codes(A, As), atom_codes(B, Bs).
sub_atom(Whole, Before, Length, After, Part) :-
    atom_codes(Whole, Codes), '$codes'(Part, Middle),
    '$append'(Front, Rest, Codes), '$append'(Middle, Back, Rest),
    '$length'(Front, Before), '$length'(Middle, Length), '$length'(Back, After), atom_codes(Part, Middle).
'$codes'(Atom, Codes) :- ( var(Atom) -> true ; atom_codes(Atom, Codes) ).
