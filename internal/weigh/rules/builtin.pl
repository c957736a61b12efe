% The built-in rules: is_a(A, C) says that the name A is a member of the class C.
% They were learned from model-labelled candidates by "go run ./tools/learnrules". docs/rules.md explains each predicate.

% Built in: length 5, positives 1540, negatives 47, precision 0.97
is_a(A, B) :- said(A, B), wordnet(A, B, unknown), unrivalled(A, B), link(A, B, direct).

% Built in: length 3, positives 187, negatives 4, precision 0.98
is_a(A, B) :- said(A, B), wordnet(A, B, holds).

% Built in: length 5, positives 133, negatives 3, precision 0.98
is_a(A, B) :- said(A, B), t_orth(A, mixedCaps), t_det(A, none), c_complement(B, none).

% Built in: length 5, positives 89, negatives 2, precision 0.98
is_a(A, B) :- said(A, B), wordnet(A, B, unknown), c_complement(B, none), link(A, B, list).

% Built in: length 7, positives 75, negatives 6, precision 0.93
is_a(A, B) :- said(A, B), unrivalled(A, B), t_complement(A, none), t_wnsim(A, B, none), t_det(A, none), siblings(A, B, members).

% Built in: length 5, positives 72, negatives 6, precision 0.92
is_a(A, B) :- said(A, B), rival(A, B, none), c_complement(B, clause), link(A, B, none).

% Built in: length 4, positives 53, negatives 4, precision 0.93
is_a(A, B) :- said(A, B), tense(A, B, present), t_reference(A, title).

% Built in: length 5, positives 60, negatives 4, precision 0.94
is_a(A, B) :- said(A, B), outdone(A, B, none), c_pos(B, nns), wordnet(A, B, unknown).

% Built in: length 7, positives 50, negatives 4, precision 0.93
is_a(A, B) :- said(A, B), rival(A, B, none), t_complement(A, none), t_breadth(A, narrow), t_ner(A, none), pattern(A, B, include).

% Built in: length 5, positives 33, negatives 6, precision 0.85
is_a(A, B) :- said(A, B), place(A, B, only), c_det(B, a), c_complement(B, clause).

% Built in: length 6, positives 30, negatives 6, precision 0.83
is_a(A, B) :- said(A, B), rival(A, B, none), t_breadth(A, narrow), t_det(A, none), siblings(A, B, near).

% Built in: length 6, positives 64, negatives 26, precision 0.71
is_a(A, B) :- said(A, B), rival(A, B, none), t_pos(A, nn), t_next(A, C), t_pos(C, comma).

% Built in: length 7, positives 44, negatives 14, precision 0.76
is_a(A, B) :- said(A, B), unrivalled(A, B), whole_name(A), t_reference(A, spelled), t_wnsim(A, B, none), alike_in_meaning(A, B).

% Built in: length 5, positives 17, negatives 2, precision 0.89
is_a(A, B) :- said(A, B), place(A, B, only), t_det(A, none), t_ner(A, location).

% Built in: length 5, positives 33, negatives 12, precision 0.73
is_a(A, B) :- said(A, B), t_breadth(A, narrow), t_det(A, none), t_dep(A, nsubj).

% Built in: length 6, positives 32, negatives 9, precision 0.78
is_a(A, B) :- said(A, B), rival(A, B, none), t_breadth(A, narrow), t_next(A, C), t_pos(C, stop).

% Built in: length 5, positives 17, negatives 6, precision 0.74
is_a(A, B) :- said(A, B), reach(A, B, nothing), siblings(A, B, unknown), t_modifier(A, none).

% Built in: length 6, positives 45, negatives 31, precision 0.59
is_a(A, B) :- said(A, B), link(A, B, direct), wordnet(A, B, ending_elsewhere), t_meaning(A, B, '00-01'), whole_name(A).

% Built in: length 6, positives 13, negatives 7, precision 0.65
is_a(A, B) :- said(A, B), link(A, B, direct), wordnet(A, B, elsewhere), c_pos(B, nns), outdone(A, B, no).

% Built in: length 5, positives 10, negatives 6, precision 0.62
is_a(A, B) :- said(A, B), outdone(A, B, none), t_modifier(A, none), pattern(A, B, such_as).

% Built in: length 5, positives 12, negatives 8, precision 0.60
is_a(A, B) :- said(A, B), rival(A, B, none), t_wnsim(A, B, none), c_det(B, the).

% Built in: length 7, positives 11, negatives 6, precision 0.65
is_a(A, B) :- said(A, B), unrivalled(A, B), t_ner(A, none), c_pos(B, nn), link(A, B, none), t_meaning(A, B, '00-01').

% Built in: length 5, positives 5, negatives 1, precision 0.83
is_a(A, B) :- said(A, B), link(A, B, direct), siblings(A, B, none), c_det(B, quantifier).

% Built in: length 5, positives 5, negatives 0, precision 1.00
is_a(A, B) :- said(A, B), siblings(A, B, strangers), t_prev(A, C), t_pos(C, mark).

% Built in: length 4, positives 93, negatives 8, precision 0.92
is_a(A, B) :- ends_in(A, B), t_ner(A, misc), t_pos(A, nn).

% Built in: length 4, positives 59, negatives 9, precision 0.87
is_a(A, B) :- ends_in(A, B), t_pos(A, nnp), t_breadth(A, broad).

% Built in: length 6, positives 36, negatives 7, precision 0.84
is_a(A, B) :- ends_in(A, B), t_pos(A, nn), t_complement(A, none), whole_name(A), siblings(A, B, members).

% Built in: length 4, positives 30, negatives 2, precision 0.94
is_a(A, B) :- ends_in(A, B), t_reference(A, title), t_ner(A, none).

% Built in: length 4, positives 26, negatives 5, precision 0.84
is_a(A, B) :- ends_in(A, B), t_known(A, whole), whole_name(A).

% Built in: length 4, positives 50, negatives 19, precision 0.72
is_a(A, B) :- ends_in(A, B), t_det(A, the), t_meaning(A, B, '07-08').

% Built in: length 6, positives 51, negatives 21, precision 0.71
is_a(A, B) :- ends_in(A, B), t_det(A, none), t_breadth(A, narrow), t_complement(A, none), t_modifier(A, noun).

% Built in: length 6, positives 25, negatives 7, precision 0.78
is_a(A, B) :- ends_in(A, B), t_modifier(A, proper), t_ner(A, none), t_det(A, none), t_breadth(A, narrow).

% Built in: length 6, positives 31, negatives 8, precision 0.79
is_a(A, B) :- ends_in(A, B), t_pos(A, nn), t_det(A, none), t_meaning(A, B, '06-07'), t_orth(A, lowercase).

% Built in: length 5, positives 19, negatives 7, precision 0.73
is_a(A, B) :- ends_in(A, B), t_orth(A, mixedCaps), t_breadth(A, broad), t_dep(A, nmod).

% Built in: length 5, positives 17, negatives 6, precision 0.74
is_a(A, B) :- ends_in(A, B), t_modifier(A, naming), t_next(A, C), t_pos(C, stop).

% Built in: length 4, positives 23, negatives 13, precision 0.64
is_a(A, B) :- ends_in(A, B), t_ner(A, misc), whole_name(A).

% Built in: length 6, positives 25, negatives 15, precision 0.62
is_a(A, B) :- ends_in(A, B), t_dep(A, nmod), whole_name(A), t_pos(A, nns), siblings(A, B, none).

% Built in: length 5, positives 10, negatives 3, precision 0.77
is_a(A, B) :- ends_in(A, B), siblings(A, B, near), t_next(A, C), t_pos(C, stop).

% Built in: length 5, positives 18, negatives 9, precision 0.67
is_a(A, B) :- ends_in(A, B), t_pos(A, nn), t_complement(A, none), t_meaning(A, B, '05-06').

% Built in: length 6, positives 12, negatives 7, precision 0.63
is_a(A, B) :- ends_in(A, B), t_meaning(A, B, '06-07'), t_next(A, C), t_pos(C, comma), t_orth(A, lowercase).

% Built in: length 4, positives 13, negatives 7, precision 0.65
is_a(A, B) :- ends_in(A, B), t_meaning(A, B, '09-10'), t_ner(A, none).

% Built in: length 6, positives 16, negatives 9, precision 0.64
is_a(A, B) :- ends_in(A, B), t_modifier(A, noun), t_pos(A, nns), siblings(A, B, none), t_complement(A, none).

% Built in: length 6, positives 7, negatives 1, precision 0.88
is_a(A, B) :- ends_in(A, B), t_det(A, none), t_dep(A, appos), t_complement(A, none), used_alike(A, B).

% Built in: length 6, positives 7, negatives 2, precision 0.78
is_a(A, B) :- ends_in(A, B), whole_name(A), t_det(A, none), t_next(A, C), t_pos(C, wdt).

% The log-odds that each piece of evidence adds to a fact.
weight(bias, -0.91).
weight('ends ', 0.03).
weight('ends breadth+modifier=broad+classifying', -0.23).
weight('ends breadth+modifier=broad+describing', 0.10).
weight('ends breadth+modifier=broad+eponym', 0.11).
weight('ends breadth+modifier=broad+hyphenated', 0.04).
weight('ends breadth+modifier=broad+naming', -0.18).
weight('ends breadth+modifier=broad+none', -0.16).
weight('ends breadth+modifier=broad+noun', -0.02).
weight('ends breadth+modifier=broad+owner', 0.12).
weight('ends breadth+modifier=broad+participle', 0.05).
weight('ends breadth+modifier=broad+proper', 0.07).
weight('ends breadth+modifier=broad+rare', 0.09).
weight('ends breadth+modifier=broad+relational', 0.03).
weight('ends breadth+modifier=instance+none', 0.06).
weight('ends breadth+modifier=narrow+classifying', -0.02).
weight('ends breadth+modifier=narrow+describing', -0.24).
weight('ends breadth+modifier=narrow+eponym', 0.08).
weight('ends breadth+modifier=narrow+hyphenated', -0.05).
weight('ends breadth+modifier=narrow+naming', 0.23).
weight('ends breadth+modifier=narrow+none', 0.08).
weight('ends breadth+modifier=narrow+noun', 0.10).
weight('ends breadth+modifier=narrow+owner', -0.04).
weight('ends breadth+modifier=narrow+participle', -0.08).
weight('ends breadth+modifier=narrow+proper', 0.01).
weight('ends breadth+modifier=narrow+rare', -0.09).
weight('ends breadth+modifier=narrow+relational', -0.04).
weight('ends breadth+modifier=narrow+trimmed', 0.17).
weight('ends breadth+modifier=vague+describing', -0.11).
weight('ends breadth+modifier=vague+hyphenated', -0.08).
weight('ends breadth+modifier=vague+noun', -0.04).
weight('ends breadth+modifier=vague+participle', -0.13).
weight('ends breadth+modifier=vague+proper', -0.12).
weight('ends breadth+modifier=vague+rare', 0.19).
weight('ends breadth+modifier=vague+relational', 0.12).
weight('ends c_carrier=none', 0.03).
weight('ends c_complement=more_name', -0.07).
weight('ends c_complement=none', 0.10).
weight('ends c_complement=of', -0.14).
weight('ends c_complement=preposition', 0.14).
weight('ends c_det=a', -0.14).
weight('ends c_det=none', 0.07).
weight('ends c_det=number', 0.01).
weight('ends c_det=possessive', 0.15).
weight('ends c_det=quantifier', -0.17).
weight('ends c_det=the', 0.15).
weight('ends c_det=this', -0.04).
weight('ends c_modifier=none', 0.03).
weight('ends c_pos=fw', -0.12).
weight('ends c_pos=nn', 0.03).
weight('ends c_pos=nnp', -0.01).
weight('ends c_pos=nnps', 0.13).
weight('ends c_pos=nns', 0.01).
weight('ends class has kinds', 0.16).
weight('ends class has senses', -0.48).
weight('ends class is Tops', 0.08).
weight('ends class is Tops by loose', 0.08).
weight('ends class is Tops, member is none', 0.08).
weight('ends class is Tops, member proper=false', 0.08).
weight('ends class is Tops, modifier=describing', -0.11).
weight('ends class is Tops, modifier=hyphenated', -0.04).
weight('ends class is Tops, modifier=none', 0.20).
weight('ends class is Tops, modifier=noun', -0.04).
weight('ends class is Tops, modifier=participle', -0.13).
weight('ends class is Tops, modifier=proper', -0.12).
weight('ends class is Tops, modifier=rare', 0.19).
weight('ends class is Tops, modifier=relational', 0.12).
weight('ends class is a kind', -0.18).
weight('ends class is abstract', -0.02).
weight('ends class is abstract by loose', -0.02).
weight('ends class is abstract, member is location', -0.09).
weight('ends class is abstract, member is misc', -0.01).
weight('ends class is abstract, member is none', 0.22).
weight('ends class is abstract, member is organization', -0.14).
weight('ends class is abstract, member proper=false', 0.21).
weight('ends class is abstract, member proper=true', -0.23).
weight('ends class is abstract, modifier=classifying', -0.09).
weight('ends class is abstract, modifier=describing', -0.16).
weight('ends class is abstract, modifier=hyphenated', 0.01).
weight('ends class is abstract, modifier=naming', -0.19).
weight('ends class is abstract, modifier=none', -0.10).
weight('ends class is abstract, modifier=noun', 0.17).
weight('ends class is abstract, modifier=participle', 0.22).
weight('ends class is abstract, modifier=proper', 0.05).
weight('ends class is abstract, modifier=rare', -0.07).
weight('ends class is abstract, modifier=relational', 0.14).
weight('ends class is artifact', -0.08).
weight('ends class is artifact by loose', -0.08).
weight('ends class is artifact, member is location', 0.11).
weight('ends class is artifact, member is misc', -0.11).
weight('ends class is artifact, member is none', -0.08).
weight('ends class is artifact, member proper=true', -0.08).
weight('ends class is artifact, modifier=classifying', -0.01).
weight('ends class is artifact, modifier=describing', -0.18).
weight('ends class is artifact, modifier=hyphenated', 0.10).
weight('ends class is artifact, modifier=naming', 0.19).
weight('ends class is artifact, modifier=none', -0.14).
weight('ends class is artifact, modifier=noun', 0.24).
weight('ends class is artifact, modifier=owner', -0.08).
weight('ends class is artifact, modifier=proper', -0.27).
weight('ends class is artifact, modifier=rare', 0.02).
weight('ends class is artifact, modifier=relational', 0.07).
weight('ends class is group', 0.05).
weight('ends class is group by loose', 0.05).
weight('ends class is group, member is none', -0.41).
weight('ends class is group, member is organization', 0.45).
weight('ends class is group, member proper=false', -0.41).
weight('ends class is group, member proper=true', 0.45).
weight('ends class is group, modifier=classifying', -0.03).
weight('ends class is group, modifier=hyphenated', 0.11).
weight('ends class is group, modifier=naming', 0.11).
weight('ends class is group, modifier=noun', -0.19).
weight('ends class is group, modifier=proper', 0.12).
weight('ends class is group, modifier=rare', -0.01).
weight('ends class is group, modifier=relational', -0.06).
weight('ends class is living, member is location', -0.21).
weight('ends class is living, member is misc', 0.23).
weight('ends class is living, member is none', -0.02).
weight('ends class is living, member proper=false', -0.01).
weight('ends class is living, member proper=true', 0.01).
weight('ends class is living, modifier=classifying', -0.10).
weight('ends class is living, modifier=describing', 0.11).
weight('ends class is living, modifier=eponym', 0.13).
weight('ends class is living, modifier=hyphenated', -0.17).
weight('ends class is living, modifier=naming', 0.02).
weight('ends class is living, modifier=none', 0.08).
weight('ends class is living, modifier=noun', 0.15).
weight('ends class is living, modifier=participle', -0.06).
weight('ends class is living, modifier=rare', -0.11).
weight('ends class is living, modifier=relational', -0.06).
weight('ends class is living, modifier=trimmed', 0.03).
weight('ends class is person', 0.05).
weight('ends class is person by loose', 0.05).
weight('ends class is person, member is none', 0.05).
weight('ends class is person, member proper=false', 0.05).
weight('ends class is person, modifier=noun', -0.04).
weight('ends class is person, modifier=trimmed', 0.08).
weight('ends class is place', 0.08).
weight('ends class is place by loose', 0.08).
weight('ends class is place, member is location', 0.33).
weight('ends class is place, member is misc', -0.13).
weight('ends class is place, member is none', -0.13).
weight('ends class is place, member proper=false', 0.03).
weight('ends class is place, member proper=true', 0.05).
weight('ends class is place, modifier=classifying', -0.05).
weight('ends class is place, modifier=describing', -0.03).
weight('ends class is place, modifier=eponym', 0.06).
weight('ends class is place, modifier=naming', 0.07).
weight('ends class is place, modifier=none', -0.06).
weight('ends class is place, modifier=noun', -0.12).
weight('ends class is place, modifier=owner', 0.01).
weight('ends class is place, modifier=participle', 0.15).
weight('ends class is place, modifier=proper', 0.03).
weight('ends class is place, modifier=rare', 0.12).
weight('ends class is place, modifier=relational', -0.10).
weight('ends class is shallow', 0.11).
weight('ends class is state', 0.03).
weight('ends class is state by loose', 0.03).
weight('ends class is state, member is misc', -0.10).
weight('ends class is state, member is none', 0.13).
weight('ends class is state, member proper=false', 0.03).
weight('ends class is state, modifier=classifying', 0.15).
weight('ends class is state, modifier=describing', 0.06).
weight('ends class is state, modifier=eponym', 0.01).
weight('ends class is state, modifier=hyphenated', 0.01).
weight('ends class is state, modifier=naming', -0.01).
weight('ends class is state, modifier=none', -0.17).
weight('ends class is state, modifier=noun', -0.11).
weight('ends class is state, modifier=participle', -0.17).
weight('ends class is state, modifier=proper', 0.01).
weight('ends class is state, modifier=rare', 0.05).
weight('ends class is state, modifier=relational', 0.21).
weight('ends class is stuff', -0.14).
weight('ends class is stuff by loose', -0.14).
weight('ends class is stuff, member is misc', 0.07).
weight('ends class is stuff, member is none', 0.13).
weight('ends class is stuff, member is organization', -0.30).
weight('ends class is stuff, member is person', -0.05).
weight('ends class is stuff, member proper=false', -0.07).
weight('ends class is stuff, member proper=true', -0.07).
weight('ends class is stuff, modifier=classifying', -0.12).
weight('ends class is stuff, modifier=describing', 0.07).
weight('ends class is stuff, modifier=hyphenated', -0.11).
weight('ends class is stuff, modifier=naming', -0.14).
weight('ends class is stuff, modifier=none', 0.18).
weight('ends class is stuff, modifier=noun', -0.02).
weight('ends class is stuff, modifier=owner', 0.14).
weight('ends class is stuff, modifier=participle', -0.17).
weight('ends class is stuff, modifier=proper', 0.15).
weight('ends class is stuff, modifier=rare', 0.02).
weight('ends class is stuff, modifier=relational', -0.20).
weight('ends class is stuff, modifier=trimmed', 0.06).
weight('ends class+pattern=fw+loose', -0.12).
weight('ends class+pattern=nn+loose', 0.03).
weight('ends class+pattern=nnp+loose', -0.01).
weight('ends class+pattern=nnps+loose', 0.13).
weight('ends class+pattern=nns+loose', 0.01).
weight('ends complement+pattern=more_name+loose', -0.07).
weight('ends complement+pattern=none+loose', 0.10).
weight('ends complement+pattern=of+loose', -0.14).
weight('ends complement+pattern=preposition+loose', 0.14).
weight('ends determiners+pattern=a+a+loose', -0.14).
weight('ends determiners+pattern=none+none+loose', 0.07).
weight('ends determiners+pattern=number+number+loose', 0.01).
weight('ends determiners+pattern=possessive+possessive+loose', 0.15).
weight('ends determiners+pattern=quantifier+quantifier+loose', -0.17).
weight('ends determiners+pattern=the+the+loose', 0.15).
weight('ends determiners+pattern=this+this+loose', -0.04).
weight('ends doubt in route', -0.06).
weight('ends doubt in route=named', 0.05).
weight('ends doubt in route=wordnet', -0.10).
weight('ends has usage', -0.01).
weight('ends is a class', -0.51).
weight('ends known+pattern=ending+loose', -0.04).
weight('ends known+pattern=whole+loose', 0.07).
weight('ends link=direct', 0.03).
weight('ends modifies many', -0.18).
weight('ends next t_pos=cc', 0.20).
weight('ends next t_pos=comma', 0.07).
weight('ends next t_pos=dt', 0.02).
weight('ends next t_pos=fw', -0.14).
weight('ends next t_pos=in', -0.01).
weight('ends next t_pos=jj', -0.17).
weight('ends next t_pos=mark', 0.10).
weight('ends next t_pos=md', 0.13).
weight('ends next t_pos=nn', -0.14).
weight('ends next t_pos=nnp', -0.10).
weight('ends next t_pos=nns', 0.02).
weight('ends next t_pos=none', -0.04).
weight('ends next t_pos=prp', -0.03).
weight('ends next t_pos=rb', -0.07).
weight('ends next t_pos=stop', 0.17).
weight('ends next t_pos=to', 0.05).
weight('ends next t_pos=vbd', -0.18).
weight('ends next t_pos=vbg', -0.05).
weight('ends next t_pos=vbn', -0.04).
weight('ends next t_pos=vbp', 0.15).
weight('ends next t_pos=vbz', -0.14).
weight('ends next t_pos=wdt', 0.26).
weight('ends next t_pos=wp', -0.02).
weight('ends pattern=own_head', 0.03).
weight('ends place=only', 0.03).
weight('ends previous t_pos=cc', 0.37).
weight('ends previous t_pos=cd', 0.09).
weight('ends previous t_pos=comma', 0.14).
weight('ends previous t_pos=in', -0.32).
weight('ends previous t_pos=mark', -0.16).
weight('ends previous t_pos=nn', -0.14).
weight('ends previous t_pos=nns', 0.07).
weight('ends previous t_pos=none', 0.19).
weight('ends previous t_pos=rb', 0.13).
weight('ends previous t_pos=vb', -0.12).
weight('ends previous t_pos=vbd', -0.41).
weight('ends previous t_pos=vbg', -0.21).
weight('ends previous t_pos=vbn', 0.09).
weight('ends previous t_pos=vbp', 0.17).
weight('ends previous t_pos=vbz', 0.09).
weight('ends previous t_pos=wdt', -0.03).
weight('ends previous t_pos=wrb', 0.08).
weight('ends reach+pattern=nothing+loose', 0.03).
weight('ends reach=nothing', 0.03).
weight('ends refused', -0.76).
weight('ends rival=none', 0.03).
weight('ends route=named', 0.16).
weight('ends route=wordnet', -0.13).
weight('ends rule', 0.38).
weight('ends said to be above', 0.72).
weight('ends said to be below', 0.20).
weight('ends said to be other things', -0.01).
weight('ends sentence has a better class', -0.26).
weight('ends siblings=members', 0.21).
weight('ends siblings=mixed', 0.05).
weight('ends siblings=near', 0.08).
weight('ends siblings=none', 0.05).
weight('ends siblings=strangers', -0.31).
weight('ends siblings=unknown', -0.05).
weight('ends t_breadth=broad', 0.01).
weight('ends t_breadth=instance', 0.06).
weight('ends t_breadth=narrow', 0.12).
weight('ends t_breadth=vague', -0.16).
weight('ends t_complement=more_name', -0.07).
weight('ends t_complement=none', 0.10).
weight('ends t_complement=of', -0.14).
weight('ends t_complement=preposition', 0.14).
weight('ends t_dep=appos', -0.02).
weight('ends t_dep=compound', -0.16).
weight('ends t_dep=conj', -0.11).
weight('ends t_dep=flat', -0.20).
weight('ends t_dep=nmod', 0.25).
weight('ends t_dep=nsubj', 0.08).
weight('ends t_dep=obj', -0.17).
weight('ends t_dep=obl', 0.30).
weight('ends t_dep=root', -0.09).
weight('ends t_dep=xcomp', 0.16).
weight('ends t_det=a', -0.14).
weight('ends t_det=none', 0.07).
weight('ends t_det=number', 0.01).
weight('ends t_det=possessive', 0.15).
weight('ends t_det=quantifier', -0.17).
weight('ends t_det=the', 0.15).
weight('ends t_det=this', -0.04).
weight('ends t_known=ending', -0.04).
weight('ends t_known=whole', 0.07).
weight('ends t_modifier=classifying', -0.25).
weight('ends t_modifier=describing', -0.25).
weight('ends t_modifier=eponym', 0.19).
weight('ends t_modifier=hyphenated', -0.09).
weight('ends t_modifier=naming', 0.05).
weight('ends t_modifier=none', -0.02).
weight('ends t_modifier=noun', 0.04).
weight('ends t_modifier=owner', 0.08).
weight('ends t_modifier=participle', -0.16).
weight('ends t_modifier=proper', -0.04).
weight('ends t_modifier=rare', 0.20).
weight('ends t_modifier=relational', 0.11).
weight('ends t_modifier=trimmed', 0.17).
weight('ends t_ner=location', 0.14).
weight('ends t_ner=misc', -0.05).
weight('ends t_ner=none', -0.03).
weight('ends t_ner=organization', 0.01).
weight('ends t_ner=person', -0.05).
weight('ends t_orth=lowercase', -0.20).
weight('ends t_orth=mixedCaps', 0.25).
weight('ends t_orth=upperInitial', -0.01).
weight('ends t_pos=fw', -0.12).
weight('ends t_pos=nn', 0.03).
weight('ends t_pos=nnp', -0.01).
weight('ends t_pos=nnps', 0.13).
weight('ends t_pos=nns', 0.01).
weight('ends t_reference=spelled', -0.10).
weight('ends t_reference=title', 0.14).
weight('ends t_words=2', 0.02).
weight('ends t_words=3', -0.17).
weight('ends t_words=4', 0.30).
weight('ends t_words=5', -0.11).
weight('ends tense=none', 0.03).
weight('ends usage', -0.01).
weight('ends used as listed', 0.04).
weight('ends used as subject', -0.18).
weight('ends used as title', 0.15).
weight('ends uses', 0.42).
weight('ends using documents', -0.25).
weight('ends whole apart, member proper=false', -0.12).
weight('ends whole beside class', 0.01).
weight('ends whole likeness', 0.18).
weight('ends whole same sort', 0.09).
weight('ends whole under class', 0.19).
weight('ends wordnet=elsewhere', -0.12).
weight('ends wordnet=ending_holds', -0.04).
weight('ends wordnet=holds', 0.19).
weight('said ', -0.06).
weight('said also reversed', -0.19).
weight('said among known members', 0.05).
weight('said c_carrier=group', -0.16).
weight('said c_carrier=kind', -0.30).
weight('said c_carrier=none', 0.09).
weight('said c_carrier=one_of', -0.14).
weight('said c_carrier=taxon', 0.44).
weight('said c_carrier=term', 0.01).
weight('said c_complement=clause', -0.01).
weight('said c_complement=more_name', 0.11).
weight('said c_complement=none', -0.03).
weight('said c_complement=of', -0.02).
weight('said c_complement=preposition', -0.11).
weight('said c_det=a', 0.35).
weight('said c_det=none', -0.30).
weight('said c_det=number', 0.09).
weight('said c_det=possessive', -0.27).
weight('said c_det=quantifier', 0.09).
weight('said c_det=the', -0.21).
weight('said c_det=this', 0.18).
weight('said c_modifier=adjective', 0.10).
weight('said c_modifier=none', 0.12).
weight('said c_modifier=noun', -0.10).
weight('said c_modifier=owner', -0.18).
weight('said c_pos=fw', -0.14).
weight('said c_pos=nn', -0.07).
weight('said c_pos=nnp', -0.04).
weight('said c_pos=nns', 0.19).
weight('said class has kinds', 0.51).
weight('said class has senses', -0.74).
weight('said class is Tops', 0.04).
weight('said class is Tops by list', 0.04).
weight('said class is Tops by loose', -0.02).
weight('said class is Tops by statement', 0.02).
weight('said class is Tops, member is misc', -0.07).
weight('said class is Tops, member is none', -0.01).
weight('said class is Tops, member is organization', 0.12).
weight('said class is Tops, member proper=false', -0.03).
weight('said class is Tops, member proper=true', 0.07).
weight('said class is a kind', 0.42).
weight('said class is abstract', -0.34).
weight('said class is abstract by list', 0.06).
weight('said class is abstract by loose', -0.24).
weight('said class is abstract by statement', -0.17).
weight('said class is abstract, member is location', -0.14).
weight('said class is abstract, member is misc', -0.04).
weight('said class is abstract, member is none', 0.06).
weight('said class is abstract, member is organization', -0.07).
weight('said class is abstract, member is person', -0.15).
weight('said class is abstract, member proper=false', -0.18).
weight('said class is abstract, member proper=true', -0.16).
weight('said class is artifact', 0.17).
weight('said class is artifact by list', -0.01).
weight('said class is artifact by loose', 0.02).
weight('said class is artifact by statement', 0.16).
weight('said class is artifact, member is date', 0.01).
weight('said class is artifact, member is location', -0.19).
weight('said class is artifact, member is none', 0.29).
weight('said class is artifact, member is organization', 0.01).
weight('said class is artifact, member is person', 0.05).
weight('said class is artifact, member proper=false', -0.07).
weight('said class is artifact, member proper=true', 0.24).
weight('said class is group', 0.11).
weight('said class is group by list', -0.10).
weight('said class is group by loose', 0.29).
weight('said class is group by statement', -0.08).
weight('said class is group, member is location', 0.03).
weight('said class is group, member is misc', -0.01).
weight('said class is group, member is none', -0.38).
weight('said class is group, member is organization', 0.44).
weight('said class is group, member is person', 0.02).
weight('said class is group, member proper=false', -0.06).
weight('said class is group, member proper=true', 0.17).
weight('said class is living', -0.03).
weight('said class is living by list', -0.09).
weight('said class is living by loose', 0.10).
weight('said class is living by statement', -0.04).
weight('said class is living, member is location', -0.25).
weight('said class is living, member is misc', 0.31).
weight('said class is living, member is none', 0.03).
weight('said class is living, member is organization', -0.17).
weight('said class is living, member is person', 0.05).
weight('said class is living, member proper=false', -0.06).
weight('said class is living, member proper=true', 0.03).
weight('said class is person', -0.20).
weight('said class is person by loose', -0.22).
weight('said class is person by statement', 0.02).
weight('said class is person, member is location', -0.06).
weight('said class is person, member is misc', 0.03).
weight('said class is person, member is organization', -0.25).
weight('said class is person, member is person', 0.07).
weight('said class is person, member proper=false', -0.07).
weight('said class is person, member proper=true', -0.13).
weight('said class is place', -0.04).
weight('said class is place by list', 0.12).
weight('said class is place by loose', -0.05).
weight('said class is place by statement', -0.11).
weight('said class is place, member is location', 0.43).
weight('said class is place, member is misc', -0.21).
weight('said class is place, member is none', -0.22).
weight('said class is place, member is organization', -0.01).
weight('said class is place, member is person', -0.03).
weight('said class is place, member proper=false', -0.24).
weight('said class is place, member proper=true', 0.20).
weight('said class is shallow', -0.05).
weight('said class is state', 0.15).
weight('said class is state by list', -0.05).
weight('said class is state by loose', 0.07).
weight('said class is state by statement', 0.13).
weight('said class is state, member is location', -0.04).
weight('said class is state, member is misc', -0.01).
weight('said class is state, member is none', 0.13).
weight('said class is state, member is organization', 0.07).
weight('said class is state, member proper=false', 0.21).
weight('said class is state, member proper=true', -0.06).
weight('said class is stuff', 0.08).
weight('said class is stuff by list', 0.11).
weight('said class is stuff by loose', 0.02).
weight('said class is stuff by statement', -0.04).
weight('said class is stuff, member is location', 0.06).
weight('said class is stuff, member is misc', -0.04).
weight('said class is stuff, member is none', -0.01).
weight('said class is stuff, member is organization', 0.13).
weight('said class is stuff, member is person', -0.06).
weight('said class is stuff, member proper=false', -0.19).
weight('said class is stuff, member proper=true', 0.27).
weight('said class+pattern=fw+list', -0.14).
weight('said class+pattern=nn+list', 0.09).
weight('said class+pattern=nn+loose', -0.03).
weight('said class+pattern=nn+statement', -0.13).
weight('said class+pattern=nnp+statement', -0.04).
weight('said class+pattern=nns+list', 0.12).
weight('said class+pattern=nns+loose', -0.01).
weight('said class+pattern=nns+statement', 0.08).
weight('said complement+pattern=clause+list', -0.18).
weight('said complement+pattern=clause+loose', 0.19).
weight('said complement+pattern=clause+statement', -0.03).
weight('said complement+pattern=more_name+list', 0.09).
weight('said complement+pattern=more_name+statement', 0.02).
weight('said complement+pattern=none+list', 0.23).
weight('said complement+pattern=none+loose', -0.16).
weight('said complement+pattern=none+statement', -0.11).
weight('said complement+pattern=of+list', 0.24).
weight('said complement+pattern=of+loose', -0.23).
weight('said complement+pattern=of+statement', -0.03).
weight('said complement+pattern=preposition+list', -0.31).
weight('said complement+pattern=preposition+loose', 0.15).
weight('said complement+pattern=preposition+statement', 0.05).
weight('said determiners+pattern=a+a+loose', -0.09).
weight('said determiners+pattern=a+a+statement', 0.15).
weight('said determiners+pattern=a+none+list', 0.08).
weight('said determiners+pattern=a+none+loose', 0.04).
weight('said determiners+pattern=a+quantifier+statement', 0.03).
weight('said determiners+pattern=a+the+loose', -0.05).
weight('said determiners+pattern=a+the+statement', -0.02).
weight('said determiners+pattern=a+this+loose', -0.02).
weight('said determiners+pattern=none+a+list', -0.02).
weight('said determiners+pattern=none+a+loose', -0.07).
weight('said determiners+pattern=none+a+statement', 0.15).
weight('said determiners+pattern=none+none+list', 0.13).
weight('said determiners+pattern=none+none+loose', -0.35).
weight('said determiners+pattern=none+none+statement', 0.08).
weight('said determiners+pattern=none+number+list', -0.12).
weight('said determiners+pattern=none+number+loose', 0.23).
weight('said determiners+pattern=none+number+statement', -0.15).
weight('said determiners+pattern=none+possessive+list', 0.01).
weight('said determiners+pattern=none+possessive+loose', -0.36).
weight('said determiners+pattern=none+quantifier+list', 0.05).
weight('said determiners+pattern=none+quantifier+loose', 0.10).
weight('said determiners+pattern=none+quantifier+statement', -0.10).
weight('said determiners+pattern=none+the+list', 0.13).
weight('said determiners+pattern=none+the+loose', 0.35).
weight('said determiners+pattern=none+the+statement', -0.21).
weight('said determiners+pattern=none+this+list', -0.12).
weight('said determiners+pattern=none+this+loose', 0.33).
weight('said determiners+pattern=number+a+list', 0.02).
weight('said determiners+pattern=number+none+list', -0.04).
weight('said determiners+pattern=number+none+loose', -0.08).
weight('said determiners+pattern=number+number+loose', -0.01).
weight('said determiners+pattern=possessive+a+statement', -0.04).
weight('said determiners+pattern=possessive+none+list', 0.03).
weight('said determiners+pattern=possessive+none+loose', -0.02).
weight('said determiners+pattern=quantifier+none+list', 0.01).
weight('said determiners+pattern=quantifier+quantifier+list', 0.06).
weight('said determiners+pattern=the+a+loose', 0.06).
weight('said determiners+pattern=the+a+statement', 0.18).
weight('said determiners+pattern=the+none+list', 0.04).
weight('said determiners+pattern=the+none+loose', -0.32).
weight('said determiners+pattern=the+none+statement', 0.19).
weight('said determiners+pattern=the+number+loose', 0.14).
weight('said determiners+pattern=the+possessive+list', 0.02).
weight('said determiners+pattern=the+possessive+loose', 0.15).
weight('said determiners+pattern=the+possessive+statement', -0.10).
weight('said determiners+pattern=the+quantifier+list', -0.19).
weight('said determiners+pattern=the+quantifier+loose', 0.16).
weight('said determiners+pattern=the+the+list', 0.01).
weight('said determiners+pattern=the+the+loose', -0.23).
weight('said determiners+pattern=the+the+statement', -0.17).
weight('said determiners+pattern=this+none+statement', -0.07).
weight('said documents', 0.11).
weight('said doubt in route', 0.33).
weight('said doubt in route=named', 0.38).
weight('said doubt in route=wordnet', -0.05).
weight('said ending above class', -0.09).
weight('said ending apart, member proper=false', -0.31).
weight('said ending apart, member proper=true', 0.23).
weight('said ending beside class', 0.20).
weight('said ending likeness', 0.04).
weight('said ending same sort', -0.09).
weight('said ending under class', 0.03).
weight('said has usage', -0.14).
weight('said instance among members', -0.05).
weight('said is a class', -0.04).
weight('said known+pattern=ending+list', 0.02).
weight('said known+pattern=ending+loose', -0.11).
weight('said known+pattern=ending+statement', -0.05).
weight('said known+pattern=none+list', 0.17).
weight('said known+pattern=none+loose', -0.19).
weight('said known+pattern=none+statement', 0.09).
weight('said known+pattern=whole+list', -0.12).
weight('said known+pattern=whole+loose', 0.25).
weight('said known+pattern=whole+statement', -0.13).
weight('said link=direct', 0.03).
weight('said link=list', -0.15).
weight('said link=none', 0.06).
weight('said new parent', -0.42).
weight('said next t_pos=cc', 0.08).
weight('said next t_pos=comma', 0.19).
weight('said next t_pos=dt', 0.02).
weight('said next t_pos=fw', -0.25).
weight('said next t_pos=in', -0.05).
weight('said next t_pos=jj', 0.13).
weight('said next t_pos=mark', -0.74).
weight('said next t_pos=md', -0.10).
weight('said next t_pos=nn', -0.24).
weight('said next t_pos=nnp', 0.04).
weight('said next t_pos=none', 0.19).
weight('said next t_pos=prp', -0.09).
weight('said next t_pos=rb', -0.03).
weight('said next t_pos=stop', 0.04).
weight('said next t_pos=to', 0.02).
weight('said next t_pos=vbd', 0.21).
weight('said next t_pos=vbg', 0.07).
weight('said next t_pos=vbp', 0.05).
weight('said next t_pos=vbz', 0.09).
weight('said next t_pos=wdt', 0.23).
weight('said next t_pos=wrb', 0.07).
weight('said pattern=and_other', -0.16).
weight('said pattern=apposition', -0.08).
weight('said pattern=brackets', -0.36).
weight('said pattern=bullets', 0.32).
weight('said pattern=called', 0.29).
weight('said pattern=classed_as', -0.14).
weight('said pattern=colon', -0.35).
weight('said pattern=especially', -0.06).
weight('said pattern=except', 0.12).
weight('said pattern=for_example', 0.08).
weight('said pattern=include', 0.24).
weight('said pattern=including', -0.05).
weight('said pattern=introduced', -0.25).
weight('said pattern=is_a', 0.13).
weight('said pattern=like', -0.18).
weight('said pattern=like_other', -0.08).
weight('said pattern=name_of', 0.07).
weight('said pattern=path', 0.03).
weight('said pattern=reversed', 0.18).
weight('said pattern=such_as', -0.11).
weight('said pattern=such_c_as', 0.32).
weight('said patterns', 0.13).
weight('said place=detached', -0.39).
weight('said place=first', 0.26).
weight('said place=last', -0.10).
weight('said place=middle', -0.05).
weight('said place=only', 0.11).
weight('said place=unclosed', 0.12).
weight('said previous t_pos=cc', 0.19).
weight('said previous t_pos=comma', 0.12).
weight('said previous t_pos=fw', -0.17).
weight('said previous t_pos=in', 0.06).
weight('said previous t_pos=mark', -0.03).
weight('said previous t_pos=md', 0.06).
weight('said previous t_pos=nn', 0.36).
weight('said previous t_pos=nns', -0.17).
weight('said previous t_pos=none', 0.46).
weight('said previous t_pos=rb', -0.15).
weight('said previous t_pos=vb', -0.03).
weight('said previous t_pos=vbd', -0.15).
weight('said previous t_pos=vbg', -0.35).
weight('said previous t_pos=vbn', 0.19).
weight('said previous t_pos=vbp', -0.49).
weight('said previous t_pos=vbz', 0.02).
weight('said reach+pattern=aside+list', -0.01).
weight('said reach+pattern=aside+statement', 0.15).
weight('said reach+pattern=conjunct+list', -0.28).
weight('said reach+pattern=conjunct+loose', 0.11).
weight('said reach+pattern=conjunct+statement', 0.04).
weight('said reach+pattern=nothing+list', 0.14).
weight('said reach+pattern=nothing+loose', 0.01).
weight('said reach+pattern=nothing+statement', -0.23).
weight('said reach+pattern=preposition+list', 0.15).
weight('said reach+pattern=preposition+loose', -0.28).
weight('said reach+pattern=preposition+statement', 0.06).
weight('said reach+pattern=verb+list', 0.07).
weight('said reach+pattern=verb+loose', 0.11).
weight('said reach+pattern=verb+statement', -0.12).
weight('said reach=aside', 0.14).
weight('said reach=conjunct', -0.13).
weight('said reach=nothing', -0.07).
weight('said reach=preposition', -0.07).
weight('said reach=verb', 0.07).
weight('said refused', -1.22).
weight('said rival=farther', -0.43).
weight('said rival=less_likely', -0.16).
weight('said rival=likelier', 0.04).
weight('said rival=loses', -0.50).
weight('said rival=nearest', 0.29).
weight('said rival=none', 0.35).
weight('said rival=wins', 0.35).
weight('said route=named', 0.21).
weight('said route=wordnet', -0.27).
weight('said rule', 0.51).
weight('said said to be above', 0.19).
weight('said said to be below', 0.50).
weight('said said to be other things', -0.69).
weight('said sentences', 0.44).
weight('said share of its list that is known', 0.03).
weight('said siblings=members', -0.17).
weight('said siblings=mixed', -0.25).
weight('said siblings=near', -0.11).
weight('said siblings=none', 0.16).
weight('said siblings=strangers', 0.03).
weight('said siblings=unknown', 0.29).
weight('said t_breadth=broad', -0.40).
weight('said t_breadth=instance', -0.08).
weight('said t_breadth=narrow', 0.13).
weight('said t_breadth=none', 0.07).
weight('said t_breadth=vague', 0.22).
weight('said t_complement=clause', 0.31).
weight('said t_complement=more_name', -0.12).
weight('said t_complement=none', 0.13).
weight('said t_complement=of', -0.25).
weight('said t_complement=preposition', -0.13).
weight('said t_dep=advcl', -0.11).
weight('said t_dep=advmod', 0.06).
weight('said t_dep=amod', 0.07).
weight('said t_dep=appos', 0.06).
weight('said t_dep=ccomp', -0.08).
weight('said t_dep=compound', -0.28).
weight('said t_dep=conj', 0.41).
weight('said t_dep=dep', 0.05).
weight('said t_dep=flat', 0.21).
weight('said t_dep=nmod', 0.06).
weight('said t_dep=nsubj', -0.24).
weight('said t_dep=obj', -0.06).
weight('said t_dep=obl', -0.29).
weight('said t_dep=parataxis', 0.05).
weight('said t_dep=root', 0.01).
weight('said t_dep=xcomp', 0.02).
weight('said t_det=a', 0.11).
weight('said t_det=none', 0.04).
weight('said t_det=number', -0.11).
weight('said t_det=possessive', -0.03).
weight('said t_det=quantifier', 0.06).
weight('said t_det=the', -0.05).
weight('said t_det=this', -0.08).
weight('said t_known=ending', -0.14).
weight('said t_known=none', 0.07).
weight('said t_known=whole', 0.01).
weight('said t_modifier=classifying', 0.04).
weight('said t_modifier=describing', 0.09).
weight('said t_modifier=eponym', 0.05).
weight('said t_modifier=hyphenated', 0.09).
weight('said t_modifier=naming', 0.03).
weight('said t_modifier=none', -0.38).
weight('said t_modifier=noun', 0.19).
weight('said t_modifier=owner', 0.01).
weight('said t_modifier=participle', -0.16).
weight('said t_modifier=proper', 0.15).
weight('said t_modifier=rare', 0.16).
weight('said t_modifier=relational', -0.31).
weight('said t_modifier=trimmed', -0.02).
weight('said t_ner=date', 0.01).
weight('said t_ner=location', -0.15).
weight('said t_ner=misc', -0.03).
weight('said t_ner=none', -0.13).
weight('said t_ner=organization', 0.28).
weight('said t_ner=person', -0.04).
weight('said t_orth=allCaps', -0.06).
weight('said t_orth=latin', -0.11).
weight('said t_orth=lowercase', -0.11).
weight('said t_orth=mixedCaps', 0.07).
weight('said t_orth=opensSentence', 0.10).
weight('said t_orth=upperInitial', 0.05).
weight('said t_pos=fw', 0.20).
weight('said t_pos=jj', 0.10).
weight('said t_pos=nn', 0.20).
weight('said t_pos=nnp', -0.17).
weight('said t_pos=nnps', -0.13).
weight('said t_pos=nns', 0.06).
weight('said t_pos=prp', -0.25).
weight('said t_pos=vb', -0.09).
weight('said t_reference=abbreviation', -0.08).
weight('said t_reference=pronoun', 0.04).
weight('said t_reference=spelled', 0.16).
weight('said t_reference=title', 0.12).
weight('said t_reference=topic', -0.30).
weight('said t_words=1', 0.16).
weight('said t_words=2', 0.15).
weight('said t_words=3', 0.31).
weight('said t_words=4', -0.25).
weight('said t_words=5', -0.43).
weight('said tense=none', -0.29).
weight('said tense=present', 0.23).
weight('said usage', 0.17).
weight('said used as listed', 0.27).
weight('said used as subject', -0.21).
weight('said used as title', 0.16).
weight('said uses', 0.23).
weight('said using documents', 0.05).
weight('said whole above class', -0.01).
weight('said whole apart, member proper=false', -0.27).
weight('said whole apart, member proper=true', 0.10).
weight('said whole beside class', 0.50).
weight('said whole likeness', 0.02).
weight('said whole same sort', 0.67).
weight('said whole under class', 0.19).
weight('said wordnet=ending_elsewhere', 0.07).
weight('said wordnet=ending_holds', 0.04).
weight('said wordnet=holds', 0.01).
weight('said wordnet=reversed', -0.26).
weight('said wordnet=unknown', 0.07).
