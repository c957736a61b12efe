% What a learned rule for is_a/2 may say.

:- modeh(1, is_a(+member, +class)).

:- modeb(1, states(+member, +class)).
:- modeb(1, lists(+member, +class)).
:- modeb(1, whole_name(+member)).
:- modeb(1, unrivalled(+member, +class)).
:- modeb(1, similar(+member, +class)).
:- modeb(1, used_alike(+member, +class)).
:- modeb(1, pattern(+member, +class, #value)).
:- modeb(1, wordnet(+member, +class, #value)).
:- modeb(1, siblings(+member, +class, #value)).
:- modeb(1, reach(+member, +class, #value)).
:- modeb(1, link(+member, +class, #value)).
:- modeb(1, place(+member, +class, #value)).
:- modeb(1, rival(+member, +class, #value)).
:- modeb(1, outdone(+member, +class, #value)).
:- modeb(1, tense(+member, +class, #value)).
:- modeb(1, t_wnsim(+member, +class, #value)).
:- modeb(1, alike_in_meaning(+member, +class)).
:- modeb(1, t_meaning(+member, +class, #value)).
:- modeb(1, t_pos(+member, #value)).
:- modeb(1, t_orth(+member, #value)).
:- modeb(1, t_ner(+member, #value)).
:- modeb(1, t_dep(+member, #value)).
:- modeb(1, t_det(+member, #value)).
:- modeb(1, t_complement(+member, #value)).
:- modeb(1, t_modifier(+member, #value)).
:- modeb(1, t_known(+member, #value)).
:- modeb(1, t_breadth(+member, #value)).
:- modeb(1, t_reference(+member, #value)).
:- modeb(1, c_pos(+class, #value)).
:- modeb(1, c_det(+class, #value)).
:- modeb(1, c_complement(+class, #value)).
:- modeb(1, c_carrier(+class, #value)).
:- modeb(1, t_next(+member, -neighbour)).
:- modeb(1, t_prev(+member, -neighbour)).
:- modeb(1, t_pos(+neighbour, #value)).
