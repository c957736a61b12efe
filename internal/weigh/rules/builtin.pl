% The built-in rules: is_a(A, C) says that the name A is a member of the class C.
% They were learned from model-labelled candidates by "go run ./tools/learnrules". docs/rules.md explains each predicate.

% Built in: length 5, positives 551, negatives 17, precision 0.97
is_a(A, B) :- said(A, B), wordnet(A, B, unknown), unrivalled(A, B), siblings(A, B, unknown).

% Built in: length 3, positives 211, negatives 5, precision 0.98
is_a(A, B) :- said(A, B), wordnet(A, B, holds).

% Built in: length 5, positives 199, negatives 6, precision 0.97
is_a(A, B) :- said(A, B), t_known(A, none), t_next(A, C), t_pos(C, vbz).

% Built in: length 6, positives 287, negatives 20, precision 0.93
is_a(A, B) :- said(A, B), t_known(A, none), unrivalled(A, B), link(A, B, direct), c_pos(B, nns).

% Built in: length 6, positives 96, negatives 8, precision 0.92
is_a(A, B) :- said(A, B), rival(A, B, none), t_complement(A, none), c_pos(B, nn), c_complement(B, clause).

% Built in: length 5, positives 87, negatives 7, precision 0.93
is_a(A, B) :- said(A, B), wordnet(A, B, ending_holds), t_det(A, none), c_pos(B, nns).

% Built in: length 5, positives 80, negatives 5, precision 0.94
is_a(A, B) :- said(A, B), place(A, B, only), t_det(A, none), t_ner(A, location).

% Built in: length 5, positives 48, negatives 2, precision 0.96
is_a(A, B) :- said(A, B), unrivalled(A, B), c_pos(B, nn), t_orth(A, latin).

% Built in: length 6, positives 71, negatives 4, precision 0.95
is_a(A, B) :- said(A, B), c_pos(B, nn), wordnet(A, B, unknown), t_ner(A, none), c_det(B, a).

% Built in: length 6, positives 87, negatives 17, precision 0.84
is_a(A, B) :- said(A, B), unrivalled(A, B), t_complement(A, none), link(A, B, direct), t_modifier(A, proper).

% Built in: length 5, positives 55, negatives 11, precision 0.83
is_a(A, B) :- said(A, B), tense(A, B, present), t_orth(A, lowercase), similar(A, B).

% Built in: length 5, positives 29, negatives 2, precision 0.94
is_a(A, B) :- said(A, B), unrivalled(A, B), t_known(A, none), t_pos(A, nns).

% Built in: length 7, positives 37, negatives 6, precision 0.86
is_a(A, B) :- said(A, B), t_pos(A, nn), t_wnsim(A, B, none), t_dep(A, conj), t_next(A, C), t_pos(C, comma).

% Built in: length 7, positives 36, negatives 6, precision 0.86
is_a(A, B) :- said(A, B), link(A, B, direct), lists(A, B), t_breadth(A, narrow), t_next(A, C), t_pos(C, stop).

% Built in: length 6, positives 49, negatives 5, precision 0.91
is_a(A, B) :- said(A, B), unrivalled(A, B), whole_name(A), t_ner(A, misc), c_det(B, a).

% Built in: length 7, positives 68, negatives 28, precision 0.71
is_a(A, B) :- said(A, B), unrivalled(A, B), t_complement(A, none), link(A, B, direct), lists(A, B), t_pos(A, nn).

% Built in: length 6, positives 45, negatives 16, precision 0.74
is_a(A, B) :- said(A, B), t_ner(A, misc), t_modifier(A, none), reach(A, B, nothing), t_complement(A, none).

% Built in: length 6, positives 31, negatives 10, precision 0.76
is_a(A, B) :- said(A, B), unrivalled(A, B), t_wnsim(A, B, none), t_complement(A, none), siblings(A, B, members).

% Built in: length 5, positives 18, negatives 6, precision 0.75
is_a(A, B) :- said(A, B), reach(A, B, nothing), t_det(A, none), used_alike(A, B).

% Built in: length 5, positives 19, negatives 6, precision 0.76
is_a(A, B) :- said(A, B), pattern(A, B, reversed), t_reference(A, spelled), t_det(A, none).

% Built in: length 6, positives 25, negatives 14, precision 0.64
is_a(A, B) :- said(A, B), place(A, B, only), c_pos(B, nn), rival(A, B, none), wordnet(A, B, unknown).

% Built in: length 6, positives 13, negatives 4, precision 0.76
is_a(A, B) :- said(A, B), t_breadth(A, narrow), rival(A, B, none), t_orth(A, lowercase), t_modifier(A, noun).

% Built in: length 5, positives 14, negatives 7, precision 0.67
is_a(A, B) :- said(A, B), pattern(A, B, is_a), t_det(A, none), t_breadth(A, narrow).

% Built in: length 7, positives 16, negatives 6, precision 0.73
is_a(A, B) :- said(A, B), lists(A, B), c_complement(B, none), siblings(A, B, unknown), c_carrier(B, none), whole_name(A).

% Built in: length 4, positives 5, negatives 0, precision 1.00
is_a(A, B) :- said(A, B), pattern(A, B, colon), t_dep(A, appos).

% Built in: length 5, positives 5, negatives 0, precision 1.00
is_a(A, B) :- said(A, B), link(A, B, direct), lists(A, B), t_breadth(A, instance).

% Built in: length 5, positives 5, negatives 0, precision 1.00
is_a(A, B) :- said(A, B), unrivalled(A, B), t_wnsim(A, B, '06-07'), reach(A, B, preposition).

% Built in: length 7, positives 7, negatives 1, precision 0.88
is_a(A, B) :- said(A, B), t_pos(A, nn), t_next(A, C), t_pos(C, comma), link(A, B, direct), c_det(B, a).

% Built in: length 4, positives 76, negatives 4, precision 0.95
is_a(A, B) :- ends_in(A, B), t_ner(A, misc), t_breadth(A, broad).

% Built in: length 4, positives 66, negatives 11, precision 0.86
is_a(A, B) :- ends_in(A, B), t_ner(A, location), used_alike(A, B).

% Built in: length 5, positives 51, negatives 10, precision 0.84
is_a(A, B) :- ends_in(A, B), t_pos(A, nn), t_complement(A, none), siblings(A, B, members).

% Built in: length 4, positives 30, negatives 0, precision 1.00
is_a(A, B) :- ends_in(A, B), t_pos(A, nn), t_reference(A, title).

% Built in: length 7, positives 43, negatives 17, precision 0.72
is_a(A, B) :- ends_in(A, B), whole_name(A), t_complement(A, none), t_breadth(A, narrow), t_prev(A, C), t_pos(C, cc).

% Built in: length 6, positives 44, negatives 15, precision 0.75
is_a(A, B) :- ends_in(A, B), t_pos(A, nn), t_complement(A, none), t_det(A, none), t_orth(A, mixedCaps).

% Built in: length 5, positives 22, negatives 1, precision 0.96
is_a(A, B) :- ends_in(A, B), wordnet(A, B, holds), t_breadth(A, narrow), whole_name(A).

% Built in: length 5, positives 19, negatives 5, precision 0.79
is_a(A, B) :- ends_in(A, B), t_modifier(A, rare), t_orth(A, lowercase), t_pos(A, nn).

% Built in: length 6, positives 24, negatives 8, precision 0.75
is_a(A, B) :- ends_in(A, B), t_det(A, the), t_breadth(A, broad), t_pos(A, nn), t_modifier(A, proper).

% Built in: length 6, positives 17, negatives 6, precision 0.74
is_a(A, B) :- ends_in(A, B), whole_name(A), t_pos(A, nns), t_next(A, C), t_pos(C, wdt).

% Built in: length 5, positives 36, negatives 21, precision 0.63
is_a(A, B) :- ends_in(A, B), t_modifier(A, noun), t_det(A, none), t_breadth(A, narrow).

% Built in: length 5, positives 26, negatives 15, precision 0.63
is_a(A, B) :- ends_in(A, B), whole_name(A), t_ner(A, misc), t_det(A, none).

% Built in: length 5, positives 13, negatives 6, precision 0.68
is_a(A, B) :- ends_in(A, B), t_det(A, the), t_orth(A, upperInitial), t_pos(A, nnp).

% Built in: length 6, positives 16, negatives 10, precision 0.62
is_a(A, B) :- ends_in(A, B), t_breadth(A, broad), t_modifier(A, noun), t_next(A, C), t_pos(C, stop).

% Built in: length 6, positives 13, negatives 2, precision 0.87
is_a(A, B) :- ends_in(A, B), t_modifier(A, naming), similar(A, B), t_next(A, C), t_pos(C, stop).

% Built in: length 5, positives 12, negatives 8, precision 0.60
is_a(A, B) :- ends_in(A, B), siblings(A, B, strangers), t_det(A, none), t_pos(A, nn).

% Built in: length 3, positives 5, negatives 1, precision 0.83
is_a(A, B) :- ends_in(A, B), t_dep(A, xcomp).

% Built in: length 5, positives 6, negatives 1, precision 0.86
is_a(A, B) :- ends_in(A, B), t_pos(A, nn), t_next(A, C), t_pos(C, md).

% Built in: length 5, positives 7, negatives 3, precision 0.70
is_a(A, B) :- ends_in(A, B), t_modifier(A, noun), t_pos(A, nns), t_det(A, the).

% The log-odds that each piece of evidence adds to a fact.
weight(bias, -1.44).
weight('ends ', 0.03).
weight('ends also reversed', 0.04).
weight('ends breadth+modifier=broad+classifying', -0.09).
weight('ends breadth+modifier=broad+describing', 0.27).
weight('ends breadth+modifier=broad+eponym', -0.05).
weight('ends breadth+modifier=broad+hyphenated', 0.03).
weight('ends breadth+modifier=broad+naming', -0.03).
weight('ends breadth+modifier=broad+none', 0.03).
weight('ends breadth+modifier=broad+noun', -0.05).
weight('ends breadth+modifier=broad+owner', 0.16).
weight('ends breadth+modifier=broad+participle', -0.28).
weight('ends breadth+modifier=broad+proper', -0.09).
weight('ends breadth+modifier=broad+rare', 0.16).
weight('ends breadth+modifier=broad+relational', -0.04).
weight('ends breadth+modifier=instance+none', 0.07).
weight('ends breadth+modifier=narrow+classifying', -0.05).
weight('ends breadth+modifier=narrow+describing', -0.31).
weight('ends breadth+modifier=narrow+eponym', 0.08).
weight('ends breadth+modifier=narrow+hyphenated', -0.09).
weight('ends breadth+modifier=narrow+naming', 0.20).
weight('ends breadth+modifier=narrow+none', -0.08).
weight('ends breadth+modifier=narrow+noun', 0.11).
weight('ends breadth+modifier=narrow+owner', -0.16).
weight('ends breadth+modifier=narrow+participle', 0.17).
weight('ends breadth+modifier=narrow+proper', 0.21).
weight('ends breadth+modifier=narrow+rare', -0.10).
weight('ends breadth+modifier=narrow+relational', -0.04).
weight('ends breadth+modifier=narrow+trimmed', 0.11).
weight('ends breadth+modifier=vague+describing', -0.10).
weight('ends breadth+modifier=vague+hyphenated', -0.04).
weight('ends breadth+modifier=vague+noun', -0.01).
weight('ends breadth+modifier=vague+participle', -0.19).
weight('ends breadth+modifier=vague+proper', -0.13).
weight('ends breadth+modifier=vague+rare', 0.23).
weight('ends breadth+modifier=vague+relational', 0.13).
weight('ends c_carrier=none', 0.03).
weight('ends c_complement=clause', 0.03).
weight('ends c_complement=more_name', -0.09).
weight('ends c_complement=none', 0.14).
weight('ends c_complement=of', -0.20).
weight('ends c_complement=preposition', 0.15).
weight('ends c_det=a', -0.11).
weight('ends c_det=none', 0.03).
weight('ends c_det=number', 0.11).
weight('ends c_det=possessive', 0.04).
weight('ends c_det=quantifier', -0.12).
weight('ends c_det=the', 0.11).
weight('ends c_det=this', -0.04).
weight('ends c_modifier=none', 0.03).
weight('ends c_pos=fw', -0.09).
weight('ends c_pos=nn', 0.06).
weight('ends c_pos=nnp', 0.07).
weight('ends c_pos=nnps', -0.11).
weight('ends c_pos=nns', 0.11).
weight('ends class has kinds', 0.17).
weight('ends class has senses', -0.27).
weight('ends class is Tops', 0.07).
weight('ends class is Tops by loose', 0.07).
weight('ends class is Tops, member is none', 0.07).
weight('ends class is Tops, member proper=false', 0.07).
weight('ends class is Tops, modifier=describing', -0.10).
weight('ends class is Tops, modifier=hyphenated', -0.04).
weight('ends class is Tops, modifier=none', 0.15).
weight('ends class is Tops, modifier=noun', 0.01).
weight('ends class is Tops, modifier=participle', -0.19).
weight('ends class is Tops, modifier=proper', -0.13).
weight('ends class is Tops, modifier=rare', 0.23).
weight('ends class is Tops, modifier=relational', 0.13).
weight('ends class is a kind', -0.28).
weight('ends class is abstract, member is location', -0.09).
weight('ends class is abstract, member is misc', -0.08).
weight('ends class is abstract, member is none', 0.24).
weight('ends class is abstract, member is organization', -0.07).
weight('ends class is abstract, member proper=false', 0.33).
weight('ends class is abstract, member proper=true', -0.33).
weight('ends class is abstract, modifier=classifying', -0.09).
weight('ends class is abstract, modifier=describing', -0.08).
weight('ends class is abstract, modifier=hyphenated', 0.08).
weight('ends class is abstract, modifier=naming', -0.10).
weight('ends class is abstract, modifier=none', -0.05).
weight('ends class is abstract, modifier=noun', -0.04).
weight('ends class is abstract, modifier=participle', 0.21).
weight('ends class is abstract, modifier=proper', 0.06).
weight('ends class is abstract, modifier=rare', -0.10).
weight('ends class is abstract, modifier=relational', 0.11).
weight('ends class is artifact', -0.07).
weight('ends class is artifact by loose', -0.07).
weight('ends class is artifact, member is location', 0.11).
weight('ends class is artifact, member is misc', -0.12).
weight('ends class is artifact, member is none', 0.02).
weight('ends class is artifact, member is organization', -0.09).
weight('ends class is artifact, member proper=false', 0.05).
weight('ends class is artifact, member proper=true', -0.12).
weight('ends class is artifact, modifier=classifying', -0.03).
weight('ends class is artifact, modifier=describing', -0.15).
weight('ends class is artifact, modifier=hyphenated', 0.09).
weight('ends class is artifact, modifier=naming', 0.20).
weight('ends class is artifact, modifier=none', -0.06).
weight('ends class is artifact, modifier=noun', 0.12).
weight('ends class is artifact, modifier=owner', -0.07).
weight('ends class is artifact, modifier=participle', -0.15).
weight('ends class is artifact, modifier=proper', -0.23).
weight('ends class is artifact, modifier=rare', 0.05).
weight('ends class is artifact, modifier=relational', 0.16).
weight('ends class is group', 0.02).
weight('ends class is group by loose', 0.02).
weight('ends class is group, member is none', -0.38).
weight('ends class is group, member is organization', 0.40).
weight('ends class is group, member proper=false', -0.54).
weight('ends class is group, member proper=true', 0.56).
weight('ends class is group, modifier=classifying', -0.02).
weight('ends class is group, modifier=hyphenated', 0.11).
weight('ends class is group, modifier=naming', 0.11).
weight('ends class is group, modifier=none', -0.12).
weight('ends class is group, modifier=noun', -0.15).
weight('ends class is group, modifier=participle', -0.02).
weight('ends class is group, modifier=proper', 0.20).
weight('ends class is group, modifier=rare', -0.02).
weight('ends class is group, modifier=relational', -0.06).
weight('ends class is living', 0.06).
weight('ends class is living by loose', 0.06).
weight('ends class is living, member is location', -0.27).
weight('ends class is living, member is misc', 0.34).
weight('ends class is living, member proper=false', 0.02).
weight('ends class is living, member proper=true', 0.05).
weight('ends class is living, modifier=classifying', -0.19).
weight('ends class is living, modifier=describing', 0.17).
weight('ends class is living, modifier=hyphenated', -0.22).
weight('ends class is living, modifier=naming', -0.10).
weight('ends class is living, modifier=none', 0.23).
weight('ends class is living, modifier=noun', 0.16).
weight('ends class is living, modifier=owner', -0.04).
weight('ends class is living, modifier=participle', 0.05).
weight('ends class is living, modifier=proper', -0.12).
weight('ends class is living, modifier=rare', 0.04).
weight('ends class is living, modifier=relational', 0.04).
weight('ends class is living, modifier=trimmed', 0.04).
weight('ends class is person', 0.02).
weight('ends class is person by loose', 0.02).
weight('ends class is person, member is none', 0.02).
weight('ends class is person, member proper=false', 0.02).
weight('ends class is person, modifier=noun', -0.04).
weight('ends class is person, modifier=trimmed', 0.06).
weight('ends class is place', 0.07).
weight('ends class is place by loose', 0.07).
weight('ends class is place, member is location', 0.29).
weight('ends class is place, member is misc', -0.10).
weight('ends class is place, member is none', -0.12).
weight('ends class is place, member proper=false', -0.12).
weight('ends class is place, member proper=true', 0.19).
weight('ends class is place, modifier=classifying', -0.08).
weight('ends class is place, modifier=describing', -0.01).
weight('ends class is place, modifier=eponym', 0.02).
weight('ends class is place, modifier=hyphenated', 0.01).
weight('ends class is place, modifier=naming', 0.01).
weight('ends class is place, modifier=none', 0.07).
weight('ends class is place, modifier=noun', -0.04).
weight('ends class is place, modifier=owner', 0.03).
weight('ends class is place, modifier=participle', 0.08).
weight('ends class is place, modifier=proper', 0.28).
weight('ends class is place, modifier=rare', 0.10).
weight('ends class is place, modifier=relational', -0.28).
weight('ends class is place, modifier=trimmed', -0.11).
weight('ends class is shallow', 0.10).
weight('ends class is state', 0.01).
weight('ends class is state by loose', 0.01).
weight('ends class is state, member is misc', 0.04).
weight('ends class is state, member is none', -0.03).
weight('ends class is state, member proper=false', 0.01).
weight('ends class is state, modifier=classifying', 0.09).
weight('ends class is state, modifier=describing', 0.07).
weight('ends class is state, modifier=eponym', 0.01).
weight('ends class is state, modifier=hyphenated', 0.01).
weight('ends class is state, modifier=naming', 0.07).
weight('ends class is state, modifier=none', -0.14).
weight('ends class is state, modifier=noun', -0.04).
weight('ends class is state, modifier=participle', -0.05).
weight('ends class is state, modifier=proper', -0.25).
weight('ends class is state, modifier=rare', 0.10).
weight('ends class is state, modifier=relational', 0.14).
weight('ends class is stuff', -0.16).
weight('ends class is stuff by loose', -0.16).
weight('ends class is stuff, member is location', -0.10).
weight('ends class is stuff, member is misc', -0.10).
weight('ends class is stuff, member is none', 0.27).
weight('ends class is stuff, member is organization', -0.14).
weight('ends class is stuff, member is person', -0.09).
weight('ends class is stuff, member proper=false', -0.20).
weight('ends class is stuff, member proper=true', 0.03).
weight('ends class is stuff, modifier=classifying', 0.16).
weight('ends class is stuff, modifier=describing', -0.04).
weight('ends class is stuff, modifier=hyphenated', -0.15).
weight('ends class is stuff, modifier=naming', -0.01).
weight('ends class is stuff, modifier=none', -0.06).
weight('ends class is stuff, modifier=noun', 0.07).
weight('ends class is stuff, modifier=owner', 0.08).
weight('ends class is stuff, modifier=participle', -0.21).
weight('ends class is stuff, modifier=proper', 0.17).
weight('ends class is stuff, modifier=rare', -0.11).
weight('ends class is stuff, modifier=relational', -0.18).
weight('ends class is stuff, modifier=trimmed', 0.12).
weight('ends class+pattern=fw+loose', -0.09).
weight('ends class+pattern=nn+loose', 0.06).
weight('ends class+pattern=nnp+loose', 0.07).
weight('ends class+pattern=nnps+loose', -0.11).
weight('ends class+pattern=nns+loose', 0.11).
weight('ends complement+pattern=clause+loose', 0.03).
weight('ends complement+pattern=more_name+loose', -0.09).
weight('ends complement+pattern=none+loose', 0.14).
weight('ends complement+pattern=of+loose', -0.20).
weight('ends complement+pattern=preposition+loose', 0.15).
weight('ends determiners+pattern=a+a+loose', -0.11).
weight('ends determiners+pattern=none+none+loose', 0.03).
weight('ends determiners+pattern=number+number+loose', 0.11).
weight('ends determiners+pattern=possessive+possessive+loose', 0.04).
weight('ends determiners+pattern=quantifier+quantifier+loose', -0.12).
weight('ends determiners+pattern=the+the+loose', 0.11).
weight('ends determiners+pattern=this+this+loose', -0.04).
weight('ends doubt in route', -0.05).
weight('ends doubt in route=named', -0.05).
weight('ends doubt in route=new_term', 0.04).
weight('ends doubt in route=wordnet', -0.04).
weight('ends has usage', 0.03).
weight('ends is a class', -0.51).
weight('ends known+pattern=ending+loose', -0.02).
weight('ends known+pattern=whole+loose', 0.05).
weight('ends link=direct', 0.03).
weight('ends modifies many', -0.32).
weight('ends next t_pos=cc', -0.03).
weight('ends next t_pos=cd', -0.01).
weight('ends next t_pos=comma', 0.08).
weight('ends next t_pos=dt', -0.14).
weight('ends next t_pos=fw', -0.12).
weight('ends next t_pos=in', -0.14).
weight('ends next t_pos=jj', -0.08).
weight('ends next t_pos=mark', 0.20).
weight('ends next t_pos=md', -0.14).
weight('ends next t_pos=nn', -0.10).
weight('ends next t_pos=nnp', -0.07).
weight('ends next t_pos=rb', 0.02).
weight('ends next t_pos=stop', -0.01).
weight('ends next t_pos=to', 0.17).
weight('ends next t_pos=vb', 0.01).
weight('ends next t_pos=vbd', 0.16).
weight('ends next t_pos=vbn', 0.08).
weight('ends next t_pos=vbp', 0.08).
weight('ends next t_pos=vbz', -0.01).
weight('ends next t_pos=wdt', 0.09).
weight('ends next t_pos=wp', -0.02).
weight('ends pattern=own_head', 0.03).
weight('ends place=only', 0.03).
weight('ends previous t_pos=cc', 0.09).
weight('ends previous t_pos=cd', 0.04).
weight('ends previous t_pos=comma', 0.23).
weight('ends previous t_pos=in', -0.14).
weight('ends previous t_pos=jj', -0.14).
weight('ends previous t_pos=mark', -0.07).
weight('ends previous t_pos=md', 0.01).
weight('ends previous t_pos=nn', -0.20).
weight('ends previous t_pos=nns', -0.06).
weight('ends previous t_pos=none', 0.24).
weight('ends previous t_pos=rb', 0.17).
weight('ends previous t_pos=rp', 0.03).
weight('ends previous t_pos=vb', -0.30).
weight('ends previous t_pos=vbd', -0.44).
weight('ends previous t_pos=vbg', 0.15).
weight('ends previous t_pos=vbn', 0.06).
weight('ends previous t_pos=vbp', 0.08).
weight('ends previous t_pos=vbz', 0.21).
weight('ends previous t_pos=wdt', -0.08).
weight('ends previous t_pos=wrb', 0.14).
weight('ends reach+pattern=nothing+loose', 0.03).
weight('ends reach=nothing', 0.03).
weight('ends refused', -0.64).
weight('ends rival=none', 0.03).
weight('ends route=named', 0.05).
weight('ends route=new_term', 0.22).
weight('ends route=wordnet', -0.24).
weight('ends rule', 0.59).
weight('ends said to be above', 0.65).
weight('ends said to be below', 0.17).
weight('ends said to be other things', 0.04).
weight('ends sentence has a better class', 0.17).
weight('ends siblings=members', 0.26).
weight('ends siblings=mixed', 0.02).
weight('ends siblings=near', 0.14).
weight('ends siblings=none', -0.20).
weight('ends siblings=strangers', -0.07).
weight('ends siblings=unknown', -0.12).
weight('ends t_breadth=broad', 0.02).
weight('ends t_breadth=instance', 0.07).
weight('ends t_breadth=narrow', 0.04).
weight('ends t_breadth=vague', -0.10).
weight('ends t_complement=clause', 0.03).
weight('ends t_complement=more_name', -0.09).
weight('ends t_complement=none', 0.14).
weight('ends t_complement=of', -0.20).
weight('ends t_complement=preposition', 0.15).
weight('ends t_dep=appos', 0.22).
weight('ends t_dep=compound', -0.19).
weight('ends t_dep=conj', -0.36).
weight('ends t_dep=flat', -0.41).
weight('ends t_dep=nmod', 0.29).
weight('ends t_dep=nsubj', 0.09).
weight('ends t_dep=obj', -0.04).
weight('ends t_dep=obl', 0.22).
weight('ends t_dep=root', 0.01).
weight('ends t_dep=xcomp', 0.20).
weight('ends t_det=a', -0.11).
weight('ends t_det=none', 0.03).
weight('ends t_det=number', 0.11).
weight('ends t_det=possessive', 0.04).
weight('ends t_det=quantifier', -0.12).
weight('ends t_det=the', 0.11).
weight('ends t_det=this', -0.04).
weight('ends t_known=ending', -0.02).
weight('ends t_known=whole', 0.05).
weight('ends t_modifier=classifying', -0.14).
weight('ends t_modifier=describing', -0.15).
weight('ends t_modifier=eponym', 0.03).
weight('ends t_modifier=hyphenated', -0.09).
weight('ends t_modifier=naming', 0.18).
weight('ends t_modifier=none', 0.01).
weight('ends t_modifier=noun', 0.05).
weight('ends t_modifier=participle', -0.29).
weight('ends t_modifier=proper', -0.01).
weight('ends t_modifier=rare', 0.28).
weight('ends t_modifier=relational', 0.06).
weight('ends t_modifier=trimmed', 0.11).
weight('ends t_ner=location', -0.06).
weight('ends t_ner=misc', -0.02).
weight('ends t_ner=none', 0.09).
weight('ends t_ner=organization', 0.11).
weight('ends t_ner=person', -0.09).
weight('ends t_orth=lowercase', -0.13).
weight('ends t_orth=mixedCaps', 0.22).
weight('ends t_orth=upperInitial', -0.06).
weight('ends t_pos=fw', -0.09).
weight('ends t_pos=nn', 0.06).
weight('ends t_pos=nnp', 0.07).
weight('ends t_pos=nnps', -0.11).
weight('ends t_pos=nns', 0.11).
weight('ends t_reference=spelled', -0.02).
weight('ends t_reference=title', 0.05).
weight('ends t_words=2', 0.02).
weight('ends t_words=3', -0.05).
weight('ends t_words=4', 0.29).
weight('ends t_words=5', -0.23).
weight('ends tense=none', 0.03).
weight('ends usage', 0.02).
weight('ends used as listed', -0.03).
weight('ends used as subject', -0.22).
weight('ends used as title', 0.05).
weight('ends uses', 0.46).
weight('ends using documents', -0.25).
weight('ends whole apart, member proper=false', -0.03).
weight('ends whole beside class', 0.03).
weight('ends whole likeness', 0.14).
weight('ends whole same sort', 0.09).
weight('ends whole under class', 0.09).
weight('ends wordnet=elsewhere', -0.03).
weight('ends wordnet=ending_holds', -0.02).
weight('ends wordnet=holds', 0.09).
weight('said ', -0.06).
weight('said also reversed', -0.27).
weight('said among known members', 0.24).
weight('said c_carrier=group', -0.17).
weight('said c_carrier=kind', -0.17).
weight('said c_carrier=none', 0.04).
weight('said c_carrier=one_of', -0.11).
weight('said c_carrier=taxon', 0.39).
weight('said c_carrier=term', -0.05).
weight('said c_complement=clause', 0.08).
weight('said c_complement=more_name', -0.04).
weight('said c_complement=none', -0.10).
weight('said c_complement=of', 0.02).
weight('said c_complement=preposition', -0.03).
weight('said c_det=a', 0.22).
weight('said c_det=none', -0.21).
weight('said c_det=number', 0.17).
weight('said c_det=possessive', -0.29).
weight('said c_det=quantifier', 0.14).
weight('said c_det=the', -0.26).
weight('said c_det=this', 0.16).
weight('said c_modifier=adjective', -0.08).
weight('said c_modifier=none', 0.04).
weight('said c_modifier=noun', 0.03).
weight('said c_modifier=owner', -0.06).
weight('said c_pos=fw', -0.10).
weight('said c_pos=nnp', -0.14).
weight('said c_pos=nns', 0.18).
weight('said class has kinds', 0.63).
weight('said class has senses', -0.76).
weight('said class is Tops', 0.07).
weight('said class is Tops by list', -0.04).
weight('said class is Tops by loose', -0.05).
weight('said class is Tops by statement', 0.17).
weight('said class is Tops, member is location', 0.01).
weight('said class is Tops, member is misc', -0.06).
weight('said class is Tops, member is none', 0.07).
weight('said class is Tops, member is organization', 0.05).
weight('said class is Tops, member proper=false', 0.08).
weight('said class is Tops, member proper=true', -0.01).
weight('said class is a kind', 0.27).
weight('said class is abstract', -0.29).
weight('said class is abstract by list', -0.09).
weight('said class is abstract by loose', -0.18).
weight('said class is abstract by statement', -0.03).
weight('said class is abstract, member is location', -0.21).
weight('said class is abstract, member is misc', -0.15).
weight('said class is abstract, member is none', 0.23).
weight('said class is abstract, member is organization', -0.02).
weight('said class is abstract, member is person', -0.14).
weight('said class is abstract, member proper=false', -0.16).
weight('said class is abstract, member proper=true', -0.13).
weight('said class is artifact', 0.27).
weight('said class is artifact by list', -0.08).
weight('said class is artifact by loose', 0.06).
weight('said class is artifact by statement', 0.30).
weight('said class is artifact, member is location', 0.18).
weight('said class is artifact, member is misc', -0.04).
weight('said class is artifact, member is none', 0.31).
weight('said class is artifact, member is organization', -0.25).
weight('said class is artifact, member is person', 0.06).
weight('said class is artifact, member proper=false', 0.07).
weight('said class is artifact, member proper=true', 0.20).
weight('said class is group', 0.25).
weight('said class is group by list', 0.04).
weight('said class is group by loose', 0.26).
weight('said class is group by statement', -0.06).
weight('said class is group, member is location', -0.01).
weight('said class is group, member is misc', -0.01).
weight('said class is group, member is none', -0.21).
weight('said class is group, member is organization', 0.39).
weight('said class is group, member is person', 0.08).
weight('said class is group, member proper=false', 0.09).
weight('said class is group, member proper=true', 0.16).
weight('said class is living', -0.10).
weight('said class is living by list', 0.03).
weight('said class is living by loose', 0.02).
weight('said class is living by statement', -0.16).
weight('said class is living, member is location', -0.39).
weight('said class is living, member is misc', 0.33).
weight('said class is living, member is none', 0.16).
weight('said class is living, member is number', -0.04).
weight('said class is living, member is organization', -0.16).
weight('said class is living, member proper=false', -0.07).
weight('said class is living, member proper=true', -0.03).
weight('said class is person', -0.14).
weight('said class is person by list', -0.03).
weight('said class is person by loose', -0.05).
weight('said class is person by statement', -0.06).
weight('said class is person, member is location', -0.21).
weight('said class is person, member is misc', -0.13).
weight('said class is person, member is none', -0.03).
weight('said class is person, member is organization', -0.04).
weight('said class is person, member is person', 0.26).
weight('said class is person, member proper=false', -0.03).
weight('said class is person, member proper=true', -0.11).
weight('said class is place', -0.05).
weight('said class is place by list', 0.17).
weight('said class is place by loose', -0.16).
weight('said class is place by statement', -0.06).
weight('said class is place, member is location', 0.50).
weight('said class is place, member is misc', -0.06).
weight('said class is place, member is none', -0.37).
weight('said class is place, member is organization', -0.01).
weight('said class is place, member is person', -0.11).
weight('said class is place, member proper=false', -0.22).
weight('said class is place, member proper=true', 0.18).
weight('said class is shallow', -0.21).
weight('said class is state', 0.19).
weight('said class is state by list', 0.09).
weight('said class is state by loose', 0.18).
weight('said class is state by statement', -0.08).
weight('said class is state, member is location', -0.07).
weight('said class is state, member is misc', -0.10).
weight('said class is state, member is none', 0.20).
weight('said class is state, member is organization', 0.16).
weight('said class is state, member proper=false', 0.25).
weight('said class is state, member proper=true', -0.06).
weight('said class is stuff', 0.12).
weight('said class is stuff by list', 0.36).
weight('said class is stuff by loose', -0.15).
weight('said class is stuff by statement', -0.09).
weight('said class is stuff, member is location', 0.02).
weight('said class is stuff, member is misc', 0.19).
weight('said class is stuff, member is none', -0.06).
weight('said class is stuff, member is organization', 0.21).
weight('said class is stuff, member is person', -0.23).
weight('said class is stuff, member proper=false', -0.08).
weight('said class is stuff, member proper=true', 0.20).
weight('said class+pattern=fw+list', -0.04).
weight('said class+pattern=fw+statement', -0.06).
weight('said class+pattern=nn+list', -0.03).
weight('said class+pattern=nn+loose', 0.11).
weight('said class+pattern=nn+statement', -0.08).
weight('said class+pattern=nnp+loose', -0.06).
weight('said class+pattern=nnp+statement', -0.08).
weight('said class+pattern=nns+list', 0.01).
weight('said class+pattern=nns+loose', 0.05).
weight('said class+pattern=nns+statement', 0.12).
weight('said complement+pattern=clause+list', -0.14).
weight('said complement+pattern=clause+loose', 0.30).
weight('said complement+pattern=clause+statement', -0.07).
weight('said complement+pattern=more_name+list', -0.02).
weight('said complement+pattern=more_name+loose', 0.08).
weight('said complement+pattern=more_name+statement', -0.09).
weight('said complement+pattern=none+list', 0.20).
weight('said complement+pattern=none+loose', -0.23).
weight('said complement+pattern=none+statement', -0.07).
weight('said complement+pattern=of+list', 0.27).
weight('said complement+pattern=of+loose', -0.25).
weight('said complement+pattern=of+statement', 0.01).
weight('said complement+pattern=preposition+list', -0.36).
weight('said complement+pattern=preposition+loose', 0.19).
weight('said complement+pattern=preposition+statement', 0.13).
weight('said determiners+pattern=a+a+list', -0.09).
weight('said determiners+pattern=a+a+loose', -0.03).
weight('said determiners+pattern=a+a+statement', 0.16).
weight('said determiners+pattern=a+none+list', 0.12).
weight('said determiners+pattern=a+number+loose', -0.12).
weight('said determiners+pattern=a+quantifier+statement', 0.01).
weight('said determiners+pattern=a+the+loose', 0.03).
weight('said determiners+pattern=a+the+statement', -0.02).
weight('said determiners+pattern=a+this+loose', -0.01).
weight('said determiners+pattern=none+a+list', -0.17).
weight('said determiners+pattern=none+a+loose', -0.17).
weight('said determiners+pattern=none+a+statement', 0.03).
weight('said determiners+pattern=none+none+list', 0.29).
weight('said determiners+pattern=none+none+loose', -0.41).
weight('said determiners+pattern=none+none+statement', -0.12).
weight('said determiners+pattern=none+number+list', -0.03).
weight('said determiners+pattern=none+number+loose', 0.36).
weight('said determiners+pattern=none+number+statement', 0.02).
weight('said determiners+pattern=none+possessive+list', -0.01).
weight('said determiners+pattern=none+possessive+loose', -0.27).
weight('said determiners+pattern=none+quantifier+list', -0.09).
weight('said determiners+pattern=none+quantifier+loose', 0.11).
weight('said determiners+pattern=none+the+list', -0.08).
weight('said determiners+pattern=none+the+loose', 0.31).
weight('said determiners+pattern=none+the+statement', -0.05).
weight('said determiners+pattern=none+this+list', -0.19).
weight('said determiners+pattern=none+this+loose', 0.36).
weight('said determiners+pattern=number+a+list', 0.05).
weight('said determiners+pattern=number+none+list', -0.05).
weight('said determiners+pattern=number+none+loose', -0.11).
weight('said determiners+pattern=number+number+loose', -0.03).
weight('said determiners+pattern=possessive+a+statement', -0.02).
weight('said determiners+pattern=possessive+none+list', 0.05).
weight('said determiners+pattern=possessive+none+loose', -0.02).
weight('said determiners+pattern=quantifier+none+list', 0.16).
weight('said determiners+pattern=quantifier+quantifier+list', 0.10).
weight('said determiners+pattern=the+a+loose', 0.18).
weight('said determiners+pattern=the+a+statement', 0.30).
weight('said determiners+pattern=the+none+list', 0.15).
weight('said determiners+pattern=the+none+loose', -0.17).
weight('said determiners+pattern=the+none+statement', -0.06).
weight('said determiners+pattern=the+number+loose', 0.09).
weight('said determiners+pattern=the+number+statement', -0.11).
weight('said determiners+pattern=the+possessive+list', 0.01).
weight('said determiners+pattern=the+possessive+loose', 0.07).
weight('said determiners+pattern=the+possessive+statement', -0.09).
weight('said determiners+pattern=the+quantifier+list', -0.13).
weight('said determiners+pattern=the+quantifier+loose', 0.14).
weight('said determiners+pattern=the+the+list', -0.15).
weight('said determiners+pattern=the+the+loose', -0.21).
weight('said determiners+pattern=the+the+statement', -0.07).
weight('said determiners+pattern=this+none+statement', -0.03).
weight('said determiners+pattern=this+the+statement', -0.02).
weight('said documents', 0.03).
weight('said doubt in route', 0.15).
weight('said doubt in route=named', 0.38).
weight('said doubt in route=new_term', 0.02).
weight('said doubt in route=wordnet', -0.08).
weight('said ending above class', 0.05).
weight('said ending apart, member proper=false', -0.09).
weight('said ending apart, member proper=true', -0.01).
weight('said ending beside class', 0.10).
weight('said ending likeness', -0.02).
weight('said ending same sort', 0.08).
weight('said ending under class', 0.03).
weight('said has usage', -0.14).
weight('said instance among members', -0.12).
weight('said is a class', -0.19).
weight('said known+pattern=ending+list', -0.06).
weight('said known+pattern=ending+loose', 0.01).
weight('said known+pattern=ending+statement', -0.10).
weight('said known+pattern=none+list', 0.05).
weight('said known+pattern=none+loose', -0.15).
weight('said known+pattern=none+statement', 0.24).
weight('said known+pattern=whole+list', -0.05).
weight('said known+pattern=whole+loose', 0.24).
weight('said known+pattern=whole+statement', -0.22).
weight('said link=direct', 0.17).
weight('said link=list', -0.18).
weight('said link=none', -0.05).
weight('said new parent', -0.32).
weight('said next t_pos=cc', 0.09).
weight('said next t_pos=comma', 0.18).
weight('said next t_pos=dt', -0.09).
weight('said next t_pos=fw', -0.15).
weight('said next t_pos=in', -0.12).
weight('said next t_pos=jj', 0.22).
weight('said next t_pos=mark', -0.32).
weight('said next t_pos=md', -0.16).
weight('said next t_pos=nn', -0.14).
weight('said next t_pos=nnp', 0.02).
weight('said next t_pos=nns', 0.01).
weight('said next t_pos=none', 0.31).
weight('said next t_pos=pos', -0.09).
weight('said next t_pos=prp', -0.01).
weight('said next t_pos=rb', -0.06).
weight('said next t_pos=stop', -0.15).
weight('said next t_pos=to', 0.12).
weight('said next t_pos=vbd', 0.27).
weight('said next t_pos=vbg', 0.15).
weight('said next t_pos=vbn', -0.22).
weight('said next t_pos=vbp', -0.06).
weight('said next t_pos=vbz', -0.19).
weight('said next t_pos=wdt', 0.27).
weight('said next t_pos=wrb', 0.06).
weight('said pattern=and_other', -0.17).
weight('said pattern=apposition', -0.02).
weight('said pattern=brackets', -0.29).
weight('said pattern=bullets', 0.33).
weight('said pattern=called', 0.20).
weight('said pattern=classed_as', -0.19).
weight('said pattern=colon', -0.22).
weight('said pattern=especially', -0.22).
weight('said pattern=except', 0.16).
weight('said pattern=for_example', -0.08).
weight('said pattern=include', 0.33).
weight('said pattern=including', -0.01).
weight('said pattern=introduced', -0.28).
weight('said pattern=is_a', 0.12).
weight('said pattern=like', -0.19).
weight('said pattern=like_other', -0.10).
weight('said pattern=name_of', 0.07).
weight('said pattern=path', 0.08).
weight('said pattern=reversed', 0.15).
weight('said pattern=such_as', -0.09).
weight('said pattern=such_c_as', 0.36).
weight('said patterns', 0.35).
weight('said place=detached', -0.01).
weight('said place=first', 0.04).
weight('said place=last', 0.13).
weight('said place=middle', -0.20).
weight('said place=only', -0.03).
weight('said place=unclosed', 0.01).
weight('said previous t_pos=cc', 0.20).
weight('said previous t_pos=comma', 0.18).
weight('said previous t_pos=fw', -0.03).
weight('said previous t_pos=in', 0.01).
weight('said previous t_pos=mark', -0.34).
weight('said previous t_pos=md', 0.10).
weight('said previous t_pos=nn', 0.27).
weight('said previous t_pos=nns', -0.13).
weight('said previous t_pos=none', 0.52).
weight('said previous t_pos=rb', -0.17).
weight('said previous t_pos=vb', 0.05).
weight('said previous t_pos=vbd', -0.26).
weight('said previous t_pos=vbg', -0.16).
weight('said previous t_pos=vbn', 0.23).
weight('said previous t_pos=vbp', -0.68).
weight('said previous t_pos=vbz', 0.14).
weight('said reach+pattern=aside+list', -0.01).
weight('said reach+pattern=aside+statement', 0.16).
weight('said reach+pattern=conjunct+list', -0.56).
weight('said reach+pattern=conjunct+loose', 0.01).
weight('said reach+pattern=conjunct+statement', 0.11).
weight('said reach+pattern=nothing+list', 0.12).
weight('said reach+pattern=nothing+loose', 0.23).
weight('said reach+pattern=nothing+statement', -0.31).
weight('said reach+pattern=preposition+list', 0.19).
weight('said reach+pattern=preposition+loose', -0.26).
weight('said reach+pattern=preposition+statement', 0.20).
weight('said reach+pattern=verb+list', 0.19).
weight('said reach+pattern=verb+loose', 0.11).
weight('said reach+pattern=verb+statement', -0.25).
weight('said reach=aside', 0.14).
weight('said reach=conjunct', -0.44).
weight('said reach=nothing', 0.05).
weight('said reach=preposition', 0.13).
weight('said reach=verb', 0.05).
weight('said refused', -1.11).
weight('said rival=farther', -0.09).
weight('said rival=less_likely', 0.03).
weight('said rival=likelier', -0.25).
weight('said rival=loses', -0.48).
weight('said rival=nearest', 0.10).
weight('said rival=none', 0.28).
weight('said rival=wins', 0.35).
weight('said route=named', 0.37).
weight('said route=new_term', 0.07).
weight('said route=wordnet', -0.08).
weight('said rule', 0.57).
weight('said said to be above', 0.04).
weight('said said to be below', 0.39).
weight('said said to be other things', -0.55).
weight('said sentence has a better class', -0.15).
weight('said sentences', 0.54).
weight('said share of its list that is known', -0.03).
weight('said siblings=members', -0.23).
weight('said siblings=mixed', -0.13).
weight('said siblings=near', 0.01).
weight('said siblings=none', 0.16).
weight('said siblings=strangers', 0.13).
weight('said t_breadth=broad', -0.39).
weight('said t_breadth=instance', -0.27).
weight('said t_breadth=narrow', 0.12).
weight('said t_breadth=none', 0.13).
weight('said t_breadth=vague', 0.34).
weight('said t_complement=clause', 0.23).
weight('said t_complement=more_name', -0.16).
weight('said t_complement=none', 0.22).
weight('said t_complement=of', -0.34).
weight('said t_complement=preposition', -0.02).
weight('said t_dep=advcl', -0.05).
weight('said t_dep=advmod', 0.01).
weight('said t_dep=appos', 0.12).
weight('said t_dep=ccomp', -0.13).
weight('said t_dep=compound', -0.45).
weight('said t_dep=conj', 0.14).
weight('said t_dep=flat', 0.34).
weight('said t_dep=nmod', -0.04).
weight('said t_dep=nsubj', -0.21).
weight('said t_dep=obj', -0.07).
weight('said t_dep=obl', -0.11).
weight('said t_dep=parataxis', -0.08).
weight('said t_dep=root', 0.27).
weight('said t_dep=xcomp', 0.22).
weight('said t_det=a', 0.05).
weight('said t_det=none', -0.14).
weight('said t_det=number', -0.15).
weight('said t_det=quantifier', 0.27).
weight('said t_det=the', -0.05).
weight('said t_det=this', -0.05).
weight('said t_known=ending', -0.16).
weight('said t_known=none', 0.13).
weight('said t_known=whole', -0.04).
weight('said t_modifier=classifying', 0.16).
weight('said t_modifier=describing', -0.06).
weight('said t_modifier=eponym', 0.23).
weight('said t_modifier=hyphenated', -0.03).
weight('said t_modifier=naming', 0.12).
weight('said t_modifier=none', -0.27).
weight('said t_modifier=noun', 0.25).
weight('said t_modifier=owner', 0.07).
weight('said t_modifier=participle', -0.31).
weight('said t_modifier=proper', 0.03).
weight('said t_modifier=rare', 0.01).
weight('said t_modifier=relational', -0.08).
weight('said t_modifier=trimmed', -0.19).
weight('said t_ner=location', -0.17).
weight('said t_ner=misc', 0.03).
weight('said t_ner=none', -0.14).
weight('said t_ner=number', -0.04).
weight('said t_ner=organization', 0.34).
weight('said t_ner=person', -0.08).
weight('said t_orth=allCaps', -0.28).
weight('said t_orth=latin', -0.16).
weight('said t_orth=lowercase', -0.04).
weight('said t_orth=mixedCaps', 0.34).
weight('said t_orth=opensSentence', 0.09).
weight('said t_orth=upperInitial', -0.02).
weight('said t_pos=fw', -0.06).
weight('said t_pos=jj', 0.09).
weight('said t_pos=nn', 0.21).
weight('said t_pos=nnp', 0.19).
weight('said t_pos=nnps', -0.56).
weight('said t_pos=nns', 0.14).
weight('said t_pos=prp', -0.09).
weight('said t_pos=rb', 0.01).
weight('said t_pos=uh', 0.01).
weight('said t_reference=abbreviation', -0.20).
weight('said t_reference=pronoun', 0.10).
weight('said t_reference=spelled', -0.04).
weight('said t_reference=title', 0.25).
weight('said t_reference=topic', -0.17).
weight('said t_words=1', 0.25).
weight('said t_words=2', 0.20).
weight('said t_words=3', 0.12).
weight('said t_words=4', -0.23).
weight('said t_words=5', -0.40).
weight('said tense=none', -0.16).
weight('said tense=past', -0.08).
weight('said tense=present', 0.18).
weight('said usage', 0.12).
weight('said used as listed', 0.34).
weight('said used as subject', -0.10).
weight('said used as title', 0.10).
weight('said uses', 0.34).
weight('said using documents', 0.19).
weight('said whole above class', -0.09).
weight('said whole apart, member proper=false', -0.07).
weight('said whole apart, member proper=true', -0.05).
weight('said whole beside class', 0.66).
weight('said whole likeness', 0.10).
weight('said whole same sort', 0.53).
weight('said whole under class', 0.24).
weight('said wordnet=elsewhere', -0.04).
weight('said wordnet=ending_elsewhere', -0.01).
weight('said wordnet=ending_holds', 0.04).
weight('said wordnet=holds', 0.06).
weight('said wordnet=reversed', -0.18).
weight('said wordnet=unknown', 0.07).
