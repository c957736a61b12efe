% The built-in rules: is_a(A, C) says that the name A is a member of the class C.
% They were learned from model-labelled candidates by "go run ./tools/learnrules". docs/rules.md explains each predicate.

% Built in: length 7, positives 557, negatives 17, precision 0.97
is_a(A, B) :- said(A, B), t_known(A, none), rival(A, B, none), t_complement(A, none), c_pos(B, nns), lists(A, B).

% Built in: length 3, positives 202, negatives 3, precision 0.99
is_a(A, B) :- said(A, B), wordnet(A, B, holds).

% Built in: length 5, positives 200, negatives 5, precision 0.98
is_a(A, B) :- said(A, B), t_known(A, none), link(A, B, direct), c_det(B, a).

% Built in: length 7, positives 302, negatives 3, precision 0.99
is_a(A, B) :- said(A, B), unrivalled(A, B), t_known(A, none), t_reference(A, spelled), t_complement(A, none), t_ner(A, location).

% Built in: length 6, positives 152, negatives 11, precision 0.93
is_a(A, B) :- said(A, B), unrivalled(A, B), t_known(A, none), link(A, B, direct), c_pos(B, nns).

% Built in: length 5, positives 39, negatives 3, precision 0.93
is_a(A, B) :- said(A, B), rival(A, B, none), t_modifier(A, proper), t_dep(A, conj).

% Built in: length 5, positives 50, negatives 3, precision 0.94
is_a(A, B) :- said(A, B), pattern(A, B, include), t_complement(A, none), c_carrier(B, none).

% Built in: length 7, positives 59, negatives 3, precision 0.95
is_a(A, B) :- said(A, B), rival(A, B, none), t_wnsim(A, B, none), t_det(A, none), c_carrier(B, none), c_complement(B, clause).

% Built in: length 5, positives 67, negatives 9, precision 0.88
is_a(A, B) :- said(A, B), reach(A, B, nothing), t_det(A, none), t_modifier(A, proper).

% Built in: length 6, positives 63, negatives 10, precision 0.86
is_a(A, B) :- said(A, B), tense(A, B, present), link(A, B, direct), whole_name(A), similar(A, B).

% Built in: length 5, positives 29, negatives 4, precision 0.88
is_a(A, B) :- said(A, B), t_known(A, none), c_det(B, the), t_ner(A, misc).

% Built in: length 7, positives 43, negatives 5, precision 0.90
is_a(A, B) :- said(A, B), unrivalled(A, B), whole_name(A), t_det(A, none), t_reference(A, spelled), wordnet(A, B, ending_holds).

% Built in: length 7, positives 57, negatives 22, precision 0.72
is_a(A, B) :- said(A, B), rival(A, B, none), c_pos(B, nns), tense(A, B, none), t_ner(A, none), t_dep(A, conj).

% Built in: length 5, positives 18, negatives 3, precision 0.86
is_a(A, B) :- said(A, B), c_det(B, a), pattern(A, B, called), c_pos(B, nn).

% Built in: length 6, positives 25, negatives 10, precision 0.71
is_a(A, B) :- said(A, B), tense(A, B, present), t_det(A, none), link(A, B, direct), c_pos(B, nn).

% Built in: length 6, positives 12, negatives 0, precision 1.00
is_a(A, B) :- said(A, B), t_pos(A, nns), reach(A, B, preposition), t_dep(A, conj), c_pos(B, nns).

% Built in: length 7, positives 13, negatives 2, precision 0.87
is_a(A, B) :- said(A, B), unrivalled(A, B), link(A, B, direct), lists(A, B), c_complement(B, none), t_pos(A, nnp).

% Built in: length 3, positives 11, negatives 4, precision 0.73
is_a(A, B) :- said(A, B), c_carrier(B, taxon).

% Built in: length 5, positives 12, negatives 3, precision 0.80
is_a(A, B) :- said(A, B), unrivalled(A, B), t_modifier(A, none), siblings(A, B, near).

% Built in: length 5, positives 11, negatives 5, precision 0.69
is_a(A, B) :- said(A, B), wordnet(A, B, ending_holds), siblings(A, B, none), used_alike(A, B).

% Built in: length 7, positives 15, negatives 5, precision 0.75
is_a(A, B) :- said(A, B), unrivalled(A, B), t_orth(A, lowercase), t_modifier(A, noun), whole_name(A), t_breadth(A, narrow).

% Built in: length 6, positives 10, negatives 5, precision 0.67
is_a(A, B) :- said(A, B), rival(A, B, none), wordnet(A, B, unknown), c_carrier(B, none), c_det(B, the).

% Built in: length 4, positives 41, negatives 1, precision 0.98
is_a(A, B) :- ends_in(A, B), t_modifier(A, relational), t_det(A, none).

% Built in: length 3, positives 36, negatives 1, precision 0.97
is_a(A, B) :- ends_in(A, B), t_known(A, whole).

% Built in: length 6, positives 60, negatives 12, precision 0.83
is_a(A, B) :- ends_in(A, B), t_orth(A, mixedCaps), t_pos(A, nn), whole_name(A), t_complement(A, none).

% Built in: length 4, positives 49, negatives 10, precision 0.83
is_a(A, B) :- ends_in(A, B), t_breadth(A, broad), t_pos(A, nnp).

% Built in: length 4, positives 27, negatives 5, precision 0.84
is_a(A, B) :- ends_in(A, B), t_orth(A, lowercase), t_modifier(A, rare).

% Built in: length 4, positives 47, negatives 18, precision 0.72
is_a(A, B) :- ends_in(A, B), t_modifier(A, naming), t_complement(A, none).

% Built in: length 5, positives 27, negatives 10, precision 0.73
is_a(A, B) :- ends_in(A, B), t_orth(A, mixedCaps), t_modifier(A, proper), siblings(A, B, none).

% Built in: length 4, positives 23, negatives 8, precision 0.74
is_a(A, B) :- ends_in(A, B), t_orth(A, lowercase), t_modifier(A, hyphenated).

% Built in: length 5, positives 29, negatives 20, precision 0.59
is_a(A, B) :- ends_in(A, B), t_modifier(A, noun), t_orth(A, lowercase), t_breadth(A, broad).

% Built in: length 6, positives 11, negatives 2, precision 0.85
is_a(A, B) :- ends_in(A, B), t_modifier(A, describing), t_breadth(A, broad), t_orth(A, lowercase), t_complement(A, none).

% Built in: length 6, positives 12, negatives 6, precision 0.67
is_a(A, B) :- ends_in(A, B), t_breadth(A, narrow), t_ner(A, none), t_det(A, none), t_dep(A, conj).

% The log-odds that each piece of evidence adds to a fact.
weight(bias, -2.17).
weight('ends ', -0.01).
weight('ends c_carrier=none', -0.01).
weight('ends c_complement=more_name', -0.19).
weight('ends c_complement=of', 0.07).
weight('ends c_complement=preposition', 0.10).
weight('ends c_det=a', 0.04).
weight('ends c_det=none', 0.18).
weight('ends c_det=number', -0.09).
weight('ends c_det=possessive', 0.04).
weight('ends c_det=quantifier', -0.22).
weight('ends c_det=the', 0.16).
weight('ends c_det=this', -0.12).
weight('ends c_modifier=none', -0.01).
weight('ends c_pos=fw', -0.14).
weight('ends c_pos=nn', 0.11).
weight('ends c_pos=nnp', -0.01).
weight('ends c_pos=nnps', -0.17).
weight('ends c_pos=nns', 0.20).
weight('ends class has kinds', 0.59).
weight('ends class has senses', -0.60).
weight('ends class is Tops', 0.19).
weight('ends class is Tops by loose', 0.19).
weight('ends class is Tops, member proper=false', 0.19).
weight('ends class is a kind', 0.62).
weight('ends class is abstract', 0.05).
weight('ends class is abstract by loose', 0.05).
weight('ends class is abstract, member proper=false', 0.35).
weight('ends class is abstract, member proper=true', -0.31).
weight('ends class is artifact', -0.09).
weight('ends class is artifact by loose', -0.09).
weight('ends class is artifact, member proper=false', -0.10).
weight('ends class is artifact, member proper=true', 0.01).
weight('ends class is group', 0.20).
weight('ends class is group by loose', 0.20).
weight('ends class is group, member proper=false', -0.42).
weight('ends class is group, member proper=true', 0.62).
weight('ends class is living', -0.12).
weight('ends class is living by loose', -0.12).
weight('ends class is living, member proper=false', 0.10).
weight('ends class is living, member proper=true', -0.22).
weight('ends class is person', -0.07).
weight('ends class is person by loose', -0.07).
weight('ends class is person, member proper=false', -0.07).
weight('ends class is place', 0.03).
weight('ends class is place by loose', 0.03).
weight('ends class is place, member proper=false', -0.20).
weight('ends class is place, member proper=true', 0.22).
weight('ends class is shallow', 0.54).
weight('ends class is state', -0.15).
weight('ends class is state by loose', -0.15).
weight('ends class is state, member proper=false', -0.15).
weight('ends class is stuff', -0.04).
weight('ends class is stuff by loose', -0.04).
weight('ends class is stuff, member proper=false', 0.08).
weight('ends class is stuff, member proper=true', -0.12).
weight('ends class+pattern=fw+loose', -0.14).
weight('ends class+pattern=nn+loose', 0.11).
weight('ends class+pattern=nnp+loose', -0.01).
weight('ends class+pattern=nnps+loose', -0.17).
weight('ends class+pattern=nns+loose', 0.20).
weight('ends complement+pattern=more_name+loose', -0.19).
weight('ends complement+pattern=of+loose', 0.07).
weight('ends complement+pattern=preposition+loose', 0.10).
weight('ends determiners+pattern=a+a+loose', 0.04).
weight('ends determiners+pattern=none+none+loose', 0.18).
weight('ends determiners+pattern=number+number+loose', -0.09).
weight('ends determiners+pattern=possessive+possessive+loose', 0.04).
weight('ends determiners+pattern=quantifier+quantifier+loose', -0.22).
weight('ends determiners+pattern=the+the+loose', 0.16).
weight('ends determiners+pattern=this+this+loose', -0.12).
weight('ends doubt in route', -0.26).
weight('ends doubt in route=named', -0.24).
weight('ends doubt in route=new_term', 0.02).
weight('ends doubt in route=wordnet', -0.04).
weight('ends has usage', 0.04).
weight('ends is a class', -0.19).
weight('ends known+pattern=ending+loose', 0.10).
weight('ends known+pattern=whole+loose', -0.10).
weight('ends link=direct', -0.01).
weight('ends modifies many', -0.25).
weight('ends next t_pos=cc', -0.31).
weight('ends next t_pos=cd', -0.03).
weight('ends next t_pos=comma', -0.09).
weight('ends next t_pos=in', -0.20).
weight('ends next t_pos=jj', -0.01).
weight('ends next t_pos=mark', -0.02).
weight('ends next t_pos=md', 0.32).
weight('ends next t_pos=nnp', -0.13).
weight('ends next t_pos=nns', 0.03).
weight('ends next t_pos=pos', -0.02).
weight('ends next t_pos=rb', 0.07).
weight('ends next t_pos=stop', 0.25).
weight('ends next t_pos=to', -0.22).
weight('ends next t_pos=vbd', -0.18).
weight('ends next t_pos=vbg', -0.17).
weight('ends next t_pos=vbn', -0.06).
weight('ends next t_pos=vbp', 0.53).
weight('ends next t_pos=vbz', 0.12).
weight('ends next t_pos=wdt', 0.21).
weight('ends next t_pos=wp', -0.08).
weight('ends pattern=own_head', -0.01).
weight('ends place=only', -0.01).
weight('ends previous t_pos=cc', 0.12).
weight('ends previous t_pos=comma', -0.04).
weight('ends previous t_pos=in', -0.06).
weight('ends previous t_pos=mark', -0.20).
weight('ends previous t_pos=nn', -0.21).
weight('ends previous t_pos=nnp', -0.05).
weight('ends previous t_pos=nns', 0.06).
weight('ends previous t_pos=none', -0.09).
weight('ends previous t_pos=rb', -0.07).
weight('ends previous t_pos=vb', -0.25).
weight('ends previous t_pos=vbd', -0.02).
weight('ends previous t_pos=vbg', -0.11).
weight('ends previous t_pos=vbn', -0.03).
weight('ends previous t_pos=vbp', 0.35).
weight('ends previous t_pos=vbz', 0.34).
weight('ends previous t_pos=wdt', 0.07).
weight('ends previous t_pos=wrb', 0.19).
weight('ends reach+pattern=nothing+loose', -0.01).
weight('ends reach=nothing', -0.01).
weight('ends refused', -0.47).
weight('ends rival=none', -0.01).
weight('ends route=named', 0.11).
weight('ends route=new_term', 0.33).
weight('ends route=wordnet', -0.45).
weight('ends rule', 1.03).
weight('ends said to be above', 0.38).
weight('ends said to be below', -0.14).
weight('ends said to be other things', 0.14).
weight('ends sentence has a better class', -0.05).
weight('ends siblings=members', 0.06).
weight('ends siblings=mixed', 0.11).
weight('ends siblings=near', -0.12).
weight('ends siblings=none', -0.05).
weight('ends siblings=strangers', -0.20).
weight('ends siblings=unknown', 0.20).
weight('ends t_breadth=broad', -0.26).
weight('ends t_breadth=instance', 0.07).
weight('ends t_breadth=narrow', 0.23).
weight('ends t_breadth=vague', -0.04).
weight('ends t_complement=more_name', -0.19).
weight('ends t_complement=of', 0.07).
weight('ends t_complement=preposition', 0.10).
weight('ends t_dep=appos', -0.31).
weight('ends t_dep=compound', 0.25).
weight('ends t_dep=conj', -0.09).
weight('ends t_dep=flat', -0.41).
weight('ends t_dep=nmod', -0.08).
weight('ends t_dep=nsubj', 0.13).
weight('ends t_dep=obj', 0.02).
weight('ends t_dep=obl', 0.35).
weight('ends t_dep=orphan', -0.13).
weight('ends t_dep=parataxis', 0.05).
weight('ends t_dep=root', -0.12).
weight('ends t_dep=xcomp', 0.31).
weight('ends t_det=a', 0.04).
weight('ends t_det=none', 0.18).
weight('ends t_det=number', -0.09).
weight('ends t_det=possessive', 0.04).
weight('ends t_det=quantifier', -0.22).
weight('ends t_det=the', 0.16).
weight('ends t_det=this', -0.12).
weight('ends t_known=ending', 0.10).
weight('ends t_known=whole', -0.10).
weight('ends t_modifier=classifying', 0.09).
weight('ends t_modifier=describing', -0.34).
weight('ends t_modifier=hyphenated', 0.22).
weight('ends t_modifier=naming', 0.29).
weight('ends t_modifier=none', -0.27).
weight('ends t_modifier=noun', 0.28).
weight('ends t_modifier=owner', -0.05).
weight('ends t_modifier=participle', -0.42).
weight('ends t_modifier=proper', -0.05).
weight('ends t_modifier=rare', 0.23).
weight('ends t_modifier=relational', -0.10).
weight('ends t_modifier=trimmed', 0.12).
weight('ends t_ner=location', 0.12).
weight('ends t_ner=misc', 0.02).
weight('ends t_ner=none', -0.17).
weight('ends t_ner=organization', 0.21).
weight('ends t_ner=person', -0.19).
weight('ends t_orth=lowercase', 0.03).
weight('ends t_orth=mixedCaps', -0.01).
weight('ends t_orth=upperInitial', -0.03).
weight('ends t_pos=fw', -0.14).
weight('ends t_pos=nn', 0.11).
weight('ends t_pos=nnp', -0.01).
weight('ends t_pos=nnps', -0.17).
weight('ends t_pos=nns', 0.20).
weight('ends t_reference=title', -0.01).
weight('ends t_words=2', -0.03).
weight('ends t_words=3', 0.01).
weight('ends t_words=4', 0.16).
weight('ends t_words=5', -0.14).
weight('ends tense=none', -0.01).
weight('ends usage', 0.03).
weight('ends used as listed', -0.02).
weight('ends used as subject', -0.38).
weight('ends used as title', -0.01).
weight('ends uses', 0.49).
weight('ends using documents', 0.16).
weight('ends whole apart, member proper=false', 0.05).
weight('ends whole beside class', 0.01).
weight('ends whole likeness', 0.02).
weight('ends whole same sort', 0.05).
weight('ends whole under class', -0.15).
weight('ends wordnet=elsewhere', 0.05).
weight('ends wordnet=ending_holds', 0.10).
weight('ends wordnet=holds', -0.15).
weight('said ', -0.05).
weight('said also reversed', -0.54).
weight('said c_carrier=group', -0.26).
weight('said c_carrier=kind', 0.18).
weight('said c_carrier=name', 0.01).
weight('said c_carrier=none', -0.18).
weight('said c_carrier=one_of', 0.15).
weight('said c_carrier=taxon', 0.19).
weight('said c_carrier=term', -0.14).
weight('said c_complement=clause', 0.19).
weight('said c_complement=more_name', -0.05).
weight('said c_complement=none', -0.16).
weight('said c_complement=of', 0.21).
weight('said c_complement=preposition', -0.24).
weight('said c_det=a', -0.02).
weight('said c_det=none', -0.12).
weight('said c_det=number', 0.28).
weight('said c_det=possessive', -0.26).
weight('said c_det=quantifier', 0.69).
weight('said c_det=the', -0.47).
weight('said c_det=this', -0.14).
weight('said c_modifier=adjective', -0.07).
weight('said c_modifier=none', 0.18).
weight('said c_modifier=noun', -0.06).
weight('said c_modifier=owner', -0.10).
weight('said c_pos=fw', 0.04).
weight('said c_pos=nn', -0.10).
weight('said c_pos=nnp', -0.15).
weight('said c_pos=nns', 0.17).
weight('said class has kinds', 0.91).
weight('said class has senses', -0.78).
weight('said class is Tops', 0.09).
weight('said class is Tops by list', -0.19).
weight('said class is Tops by loose', 0.10).
weight('said class is Tops by statement', 0.17).
weight('said class is Tops, member proper=false', 0.14).
weight('said class is Tops, member proper=true', -0.05).
weight('said class is a kind', 0.17).
weight('said class is abstract', -0.30).
weight('said class is abstract by list', 0.06).
weight('said class is abstract by loose', -0.38).
weight('said class is abstract by statement', 0.02).
weight('said class is abstract, member proper=false', -0.01).
weight('said class is abstract, member proper=true', -0.30).
weight('said class is artifact', 0.27).
weight('said class is artifact by list', 0.15).
weight('said class is artifact by loose', 0.01).
weight('said class is artifact by statement', 0.11).
weight('said class is artifact, member proper=false', 0.09).
weight('said class is artifact, member proper=true', 0.18).
weight('said class is group', 0.34).
weight('said class is group by list', -0.22).
weight('said class is group by loose', 0.77).
weight('said class is group by statement', -0.22).
weight('said class is group, member proper=false', 0.11).
weight('said class is group, member proper=true', 0.23).
weight('said class is living', 0.27).
weight('said class is living by list', -0.06).
weight('said class is living by loose', 0.34).
weight('said class is living by statement', -0.01).
weight('said class is living, member proper=false', 0.14).
weight('said class is living, member proper=true', 0.12).
weight('said class is person', -0.29).
weight('said class is person by list', -0.25).
weight('said class is person by loose', -0.22).
weight('said class is person by statement', 0.17).
weight('said class is person, member proper=false', -0.23).
weight('said class is person, member proper=true', -0.07).
weight('said class is place', -0.09).
weight('said class is place by list', 0.23).
weight('said class is place by loose', -0.41).
weight('said class is place by statement', 0.09).
weight('said class is place, member proper=false', -0.49).
weight('said class is place, member proper=true', 0.39).
weight('said class is shallow', -0.04).
weight('said class is state', 0.05).
weight('said class is state by list', 0.37).
weight('said class is state by loose', -0.04).
weight('said class is state by statement', -0.29).
weight('said class is state, member proper=false', 0.41).
weight('said class is state, member proper=true', -0.37).
weight('said class is stuff', 0.35).
weight('said class is stuff by list', 0.24).
weight('said class is stuff by loose', 0.21).
weight('said class is stuff by statement', -0.10).
weight('said class is stuff, member proper=false', -0.06).
weight('said class is stuff, member proper=true', 0.41).
weight('said class+pattern=fw+list', 0.04).
weight('said class+pattern=nn+list', -0.29).
weight('said class+pattern=nn+loose', 0.16).
weight('said class+pattern=nn+statement', 0.03).
weight('said class+pattern=nnp+loose', -0.10).
weight('said class+pattern=nnp+statement', -0.05).
weight('said class+pattern=nns+list', 0.10).
weight('said class+pattern=nns+loose', 0.15).
weight('said class+pattern=nns+statement', -0.09).
weight('said complement+pattern=clause+list', -0.11).
weight('said complement+pattern=clause+loose', 0.41).
weight('said complement+pattern=clause+statement', -0.12).
weight('said complement+pattern=more_name+list', 0.03).
weight('said complement+pattern=more_name+loose', 0.26).
weight('said complement+pattern=more_name+statement', -0.35).
weight('said complement+pattern=none+list', 0.09).
weight('said complement+pattern=none+loose', -0.50).
weight('said complement+pattern=none+statement', 0.26).
weight('said complement+pattern=of+list', 0.34).
weight('said complement+pattern=of+loose', -0.15).
weight('said complement+pattern=of+statement', 0.03).
weight('said complement+pattern=preposition+list', -0.51).
weight('said complement+pattern=preposition+loose', 0.20).
weight('said complement+pattern=preposition+statement', 0.07).
weight('said determiners+pattern=a+a+list', -0.06).
weight('said determiners+pattern=a+a+loose', 0.01).
weight('said determiners+pattern=a+a+statement', 0.24).
weight('said determiners+pattern=a+none+list', 0.13).
weight('said determiners+pattern=a+number+loose', 0.02).
weight('said determiners+pattern=a+quantifier+statement', -0.07).
weight('said determiners+pattern=a+the+loose', 0.17).
weight('said determiners+pattern=a+the+statement', -0.02).
weight('said determiners+pattern=none+a+list', -0.24).
weight('said determiners+pattern=none+a+loose', -0.08).
weight('said determiners+pattern=none+a+statement', -0.15).
weight('said determiners+pattern=none+none+list', 0.04).
weight('said determiners+pattern=none+none+loose', -0.40).
weight('said determiners+pattern=none+none+statement', 0.40).
weight('said determiners+pattern=none+number+list', -0.01).
weight('said determiners+pattern=none+number+loose', 0.14).
weight('said determiners+pattern=none+number+statement', 0.10).
weight('said determiners+pattern=none+possessive+list', -0.08).
weight('said determiners+pattern=none+possessive+loose', -0.40).
weight('said determiners+pattern=none+quantifier+list', 0.24).
weight('said determiners+pattern=none+quantifier+loose', 0.27).
weight('said determiners+pattern=none+quantifier+statement', 0.04).
weight('said determiners+pattern=none+the+list', -0.03).
weight('said determiners+pattern=none+the+loose', 0.35).
weight('said determiners+pattern=none+the+statement', -0.25).
weight('said determiners+pattern=none+this+list', -0.08).
weight('said determiners+pattern=none+this+loose', 0.16).
weight('said determiners+pattern=number+none+list', -0.09).
weight('said determiners+pattern=number+number+loose', 0.04).
weight('said determiners+pattern=number+quantifier+loose', -0.04).
weight('said determiners+pattern=number+the+list', -0.01).
weight('said determiners+pattern=number+the+statement', -0.16).
weight('said determiners+pattern=possessive+a+statement', -0.03).
weight('said determiners+pattern=possessive+none+loose', -0.03).
weight('said determiners+pattern=quantifier+none+list', 0.09).
weight('said determiners+pattern=quantifier+quantifier+list', 0.13).
weight('said determiners+pattern=the+a+loose', -0.05).
weight('said determiners+pattern=the+a+statement', 0.34).
weight('said determiners+pattern=the+none+list', 0.30).
weight('said determiners+pattern=the+none+loose', -0.27).
weight('said determiners+pattern=the+none+statement', -0.19).
weight('said determiners+pattern=the+number+loose', 0.16).
weight('said determiners+pattern=the+number+statement', -0.16).
weight('said determiners+pattern=the+possessive+list', -0.01).
weight('said determiners+pattern=the+possessive+loose', 0.24).
weight('said determiners+pattern=the+possessive+statement', -0.02).
weight('said determiners+pattern=the+quantifier+list', -0.22).
weight('said determiners+pattern=the+quantifier+loose', 0.34).
weight('said determiners+pattern=the+the+list', -0.25).
weight('said determiners+pattern=the+the+loose', -0.20).
weight('said determiners+pattern=the+the+statement', -0.06).
weight('said determiners+pattern=the+this+loose', -0.22).
weight('said determiners+pattern=this+none+statement', -0.09).
weight('said determiners+pattern=this+the+statement', -0.03).
weight('said documents', 0.21).
weight('said doubt in route', -0.64).
weight('said doubt in route=members', -0.21).
weight('said doubt in route=named', -0.38).
weight('said doubt in route=new_term', -0.03).
weight('said doubt in route=wordnet', -0.03).
weight('said ending above class', -0.10).
weight('said ending apart, member proper=false', 0.03).
weight('said ending apart, member proper=true', -0.02).
weight('said ending beside class', -0.16).
weight('said ending likeness', 0.06).
weight('said ending same sort', 0.11).
weight('said ending under class', 0.08).
weight('said has usage', -0.04).
weight('said is a class', 0.17).
weight('said known+pattern=ending+list', 0.06).
weight('said known+pattern=ending+loose', -0.03).
weight('said known+pattern=ending+statement', -0.18).
weight('said known+pattern=none+loose', 0.19).
weight('said known+pattern=none+statement', 0.02).
weight('said known+pattern=whole+list', -0.21).
weight('said known+pattern=whole+loose', 0.06).
weight('said known+pattern=whole+statement', 0.05).
weight('said link=direct', 0.37).
weight('said link=list', -0.17).
weight('said link=none', -0.24).
weight('said new parent', -0.30).
weight('said next t_pos=cc', -0.06).
weight('said next t_pos=cd', 0.09).
weight('said next t_pos=comma', 0.04).
weight('said next t_pos=fw', -0.42).
weight('said next t_pos=in', -0.18).
weight('said next t_pos=jj', 0.12).
weight('said next t_pos=mark', -0.79).
weight('said next t_pos=md', 0.09).
weight('said next t_pos=nn', -0.06).
weight('said next t_pos=nnp', -0.10).
weight('said next t_pos=none', 0.08).
weight('said next t_pos=pos', -0.06).
weight('said next t_pos=prp', 0.03).
weight('said next t_pos=rb', -0.08).
weight('said next t_pos=stop', 0.36).
weight('said next t_pos=to', 0.17).
weight('said next t_pos=vbd', 0.04).
weight('said next t_pos=vbg', 0.10).
weight('said next t_pos=vbn', -0.03).
weight('said next t_pos=vbp', -0.22).
weight('said next t_pos=vbz', 0.50).
weight('said next t_pos=wdt', 0.33).
weight('said pattern=and_other', -0.35).
weight('said pattern=apposition', -0.07).
weight('said pattern=brackets', -0.47).
weight('said pattern=bullets', 0.19).
weight('said pattern=called', 0.21).
weight('said pattern=classed_as', -0.01).
weight('said pattern=colon', 0.17).
weight('said pattern=especially', 0.37).
weight('said pattern=except', 0.23).
weight('said pattern=for_example', -0.20).
weight('said pattern=include', -0.07).
weight('said pattern=including', 0.18).
weight('said pattern=introduced', -0.26).
weight('said pattern=is_a', -0.03).
weight('said pattern=like', -0.35).
weight('said pattern=like_other', 0.01).
weight('said pattern=name_of', 0.03).
weight('said pattern=reversed', 0.10).
weight('said pattern=such_c_as', 0.27).
weight('said patterns', 0.04).
weight('said place=detached', -0.01).
weight('said place=first', 0.21).
weight('said place=last', -0.04).
weight('said place=middle', -0.09).
weight('said place=only', -0.22).
weight('said place=unclosed', 0.10).
weight('said previous t_pos=cc', 0.10).
weight('said previous t_pos=comma', 0.23).
weight('said previous t_pos=fw', -0.09).
weight('said previous t_pos=in', -0.04).
weight('said previous t_pos=mark', -0.06).
weight('said previous t_pos=md', 0.13).
weight('said previous t_pos=nn', 0.35).
weight('said previous t_pos=nns', -0.50).
weight('said previous t_pos=none', 0.38).
weight('said previous t_pos=prp', 0.01).
weight('said previous t_pos=rb', -0.39).
weight('said previous t_pos=vb', -0.02).
weight('said previous t_pos=vbd', 0.18).
weight('said previous t_pos=vbg', 0.09).
weight('said previous t_pos=vbn', 0.22).
weight('said previous t_pos=vbp', -0.61).
weight('said previous t_pos=vbz', -0.03).
weight('said reach+pattern=aside+list', -0.11).
weight('said reach+pattern=aside+loose', -0.01).
weight('said reach+pattern=aside+statement', 0.12).
weight('said reach+pattern=conjunct+list', -0.39).
weight('said reach+pattern=conjunct+loose', 0.11).
weight('said reach+pattern=conjunct+statement', -0.04).
weight('said reach+pattern=nothing+loose', 0.08).
weight('said reach+pattern=nothing+statement', 0.06).
weight('said reach+pattern=preposition+list', 0.08).
weight('said reach+pattern=preposition+statement', -0.02).
weight('said reach+pattern=verb+list', 0.26).
weight('said reach+pattern=verb+loose', 0.03).
weight('said reach+pattern=verb+statement', -0.22).
weight('said reach=aside', -0.01).
weight('said reach=conjunct', -0.31).
weight('said reach=nothing', 0.14).
weight('said reach=preposition', 0.06).
weight('said reach=verb', 0.07).
weight('said refused', -1.11).
weight('said rival=farther', -0.31).
weight('said rival=less_likely', -0.27).
weight('said rival=likelier', -0.01).
weight('said rival=loses', -0.73).
weight('said rival=nearest', 0.33).
weight('said rival=none', 0.43).
weight('said rival=wins', 0.52).
weight('said route=members', -0.51).
weight('said route=named', 0.43).
weight('said route=new_term', -0.11).
weight('said route=wordnet', 0.15).
weight('said rule', 0.62).
weight('said said to be above', -0.04).
weight('said said to be below', 0.39).
weight('said said to be other things', -0.46).
weight('said sentence has a better class', -0.13).
weight('said sentences', 0.28).
weight('said siblings=members', 0.16).
weight('said siblings=mixed', -0.50).
weight('said siblings=near', -0.10).
weight('said siblings=strangers', -0.03).
weight('said siblings=unknown', 0.41).
weight('said t_breadth=broad', -0.30).
weight('said t_breadth=instance', -0.14).
weight('said t_breadth=narrow', 0.22).
weight('said t_breadth=none', 0.20).
weight('said t_breadth=vague', -0.03).
weight('said t_complement=clause', 0.27).
weight('said t_complement=none', 0.14).
weight('said t_complement=of', -0.24).
weight('said t_complement=preposition', -0.22).
weight('said t_dep=acl', -0.02).
weight('said t_dep=advcl', -0.05).
weight('said t_dep=advmod', -0.04).
weight('said t_dep=amod', 0.02).
weight('said t_dep=appos', -0.03).
weight('said t_dep=ccomp', -0.09).
weight('said t_dep=compound', -0.81).
weight('said t_dep=conj', 0.04).
weight('said t_dep=dep', -0.18).
weight('said t_dep=flat', 0.18).
weight('said t_dep=nmod', -0.15).
weight('said t_dep=nsubj', 0.06).
weight('said t_dep=obj', 0.13).
weight('said t_dep=obl', 0.03).
weight('said t_dep=orphan', 0.11).
weight('said t_dep=parataxis', 0.09).
weight('said t_dep=root', 0.33).
weight('said t_dep=xcomp', 0.32).
weight('said t_det=a', 0.42).
weight('said t_det=none', 0.03).
weight('said t_det=number', -0.26).
weight('said t_det=possessive', -0.07).
weight('said t_det=quantifier', 0.22).
weight('said t_det=the', -0.28).
weight('said t_det=this', -0.12).
weight('said t_known=ending', -0.15).
weight('said t_known=none', 0.20).
weight('said t_known=whole', -0.10).
weight('said t_modifier=classifying', 0.22).
weight('said t_modifier=describing', -0.13).
weight('said t_modifier=eponym', 0.19).
weight('said t_modifier=hyphenated', 0.21).
weight('said t_modifier=naming', -0.25).
weight('said t_modifier=noun', 0.02).
weight('said t_modifier=owner', 0.03).
weight('said t_modifier=participle', -0.03).
weight('said t_modifier=proper', 0.36).
weight('said t_modifier=rare', -0.35).
weight('said t_modifier=relational', -0.11).
weight('said t_modifier=trimmed', -0.19).
weight('said t_ner=location', -0.63).
weight('said t_ner=misc', 0.27).
weight('said t_ner=none', 0.36).
weight('said t_ner=number', -0.06).
weight('said t_ner=organization', 0.07).
weight('said t_ner=person', -0.06).
weight('said t_orth=allCaps', -0.07).
weight('said t_orth=latin', 0.01).
weight('said t_orth=lowercase', -0.08).
weight('said t_orth=mixedCaps', -0.20).
weight('said t_orth=opensSentence', 0.20).
weight('said t_orth=upperInitial', 0.11).
weight('said t_pos=cd', 0.02).
weight('said t_pos=fw', 0.03).
weight('said t_pos=jj', 0.15).
weight('said t_pos=nn', 0.15).
weight('said t_pos=nnp', 0.19).
weight('said t_pos=nnps', -0.46).
weight('said t_pos=nns', 0.09).
weight('said t_pos=prp', -0.16).
weight('said t_pos=rb', -0.04).
weight('said t_pos=vb', 0.01).
weight('said t_pos=vbg', -0.03).
weight('said t_pos=vbp', 0.01).
weight('said t_reference=abbreviation', -0.07).
weight('said t_reference=pronoun', -0.02).
weight('said t_reference=spelled', -0.14).
weight('said t_reference=title', 0.15).
weight('said t_reference=topic', 0.03).
weight('said t_words=1', 0.08).
weight('said t_words=2', 0.26).
weight('said t_words=3', 0.18).
weight('said t_words=4', -0.23).
weight('said t_words=5', -0.33).
weight('said tense=none', 0.18).
weight('said tense=past', -0.28).
weight('said tense=present', 0.05).
weight('said usage', 0.61).
weight('said used as listed', 0.11).
weight('said used as subject', -0.26).
weight('said used as title', 0.01).
weight('said uses', 0.20).
weight('said using documents', 0.08).
weight('said whole above class', -0.20).
weight('said whole apart, member proper=false', -0.20).
weight('said whole apart, member proper=true', -0.05).
weight('said whole beside class', 0.73).
weight('said whole likeness', -0.36).
weight('said whole same sort', 0.47).
weight('said whole under class', 0.37).
weight('said wordnet=elsewhere', -0.15).
weight('said wordnet=ending_elsewhere', 0.09).
weight('said wordnet=ending_holds', 0.10).
weight('said wordnet=holds', 0.36).
weight('said wordnet=reversed', -0.51).
weight('said wordnet=unknown', 0.06).
