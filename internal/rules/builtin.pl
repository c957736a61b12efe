% Starting rules, set by hand. Learning replaces them.

% 95 positives, 5 negatives
is_a(A, C) :- wordnet(A, C, holds), whole_name(A).
% 90 positives, 10 negatives
is_a(A, C) :- states(A, C), whole_name(A).
% 85 positives, 15 negatives
is_a(A, C) :- lists(A, C), unrivalled(A, C), whole_name(A).
% 60 positives, 40 negatives
is_a(A, C) :- unrivalled(A, C), whole_name(A), t_det(A, _).

weight('said rule', 1.0).
weight('ends rule', 1.0).
weight('said doubt in route', -2.0).
weight('said refused', -0.5).
weight('ends refused', -1.0).
