% Predicates that group the values of others, so that one rule can serve several patterns.

ends_in(A, C) :- pattern(A, C, own_head).
said(A, C) :- pattern(A, C, P), P \== own_head.

states(A, C) :- pattern(A, C, P), stating_pattern(P).
stating_pattern(is_a).
stating_pattern(classed_as).
stating_pattern(apposition).

lists(A, C) :- pattern(A, C, P), listing_pattern(P).
listing_pattern(such_as).
listing_pattern(such_c_as).
listing_pattern(including).
listing_pattern(especially).
listing_pattern(for_example).
listing_pattern(and_other).
listing_pattern(include).
listing_pattern(like).
listing_pattern(bullets).

unrivalled(A, C) :- rival(A, C, R), winning(R).
winning(none).
winning(wins).
winning(likelier).
winning(nearest).

similar(A, C) :- ( t_wnsim(A, C, Bin) ; t_endsim(A, C, Bin) ), high(Bin).
high('07-08').
high('08-09').
high('09-10').

used_alike(A, C) :- t_usesim(A, C, Bin), ( high(Bin) ; Bin == '06-07' ).

alike_in_meaning(A, C) :- t_meaning(A, C, Bin), Bin \== none, Bin @>= '03-04'.

whole_name(A) :- t_complement(A, After), After \== of, After \== more_name, t_modifier(A, Before), naming(Before).
naming(none).
naming(trimmed).
naming(naming).
naming(eponym).
naming(hyphenated).
naming(proper).
naming(rare).
naming(relational).
naming(noun).
naming(classifying).
