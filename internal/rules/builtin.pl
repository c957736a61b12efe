% Starting rules, set by hand. Learning replaces them.

% positives 95, negatives 5
is_a(A, C) :- wordnet(A, C, holds), whole_name(A).
% positives 90, negatives 10
is_a(A, C) :- states(A, C), whole_name(A).
% positives 85, negatives 15
is_a(A, C) :- lists(A, C), unrivalled(A, C), whole_name(A).
% positives 60, negatives 40
is_a(A, C) :- unrivalled(A, C), whole_name(A), t_det(A, _).

weight('said rule', 1.0).
weight('ends rule', 1.0).
weight('said doubt in route', -2.0).
weight('said refused', -0.5).
weight('ends refused', -1.0).
