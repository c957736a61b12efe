% The built-in rules: is_a(A, C) says that the name A is a member of the class C.
% They were learned from model-labelled candidates by "go run ./tools/learnrules". docs/rules.md explains each predicate.

% Built in: length 3, positives 145, negatives 7, precision 0.95
is_a(A, B) :- t_wnsim(A, B, '09-10'), t_modifier(A, none).

% Built in: length 4, positives 62, negatives 1, precision 0.98
is_a(A, B) :- unrivalled(A, B), t_det(A, none), t_modifier(A, relational).

% Built in: length 2, positives 114, negatives 10, precision 0.92
is_a(A, B) :- wordnet(A, B, holds).

% Built in: length 4, positives 110, negatives 12, precision 0.90
is_a(A, B) :- wordnet(A, B, unknown), reach(A, B, nothing), c_det(B, a).

% Built in: length 5, positives 103, negatives 9, precision 0.92
is_a(A, B) :- link(A, B, direct), whole_name(A), t_known(A, none), t_ner(A, location).

% Built in: length 4, positives 67, negatives 5, precision 0.93
is_a(A, B) :- siblings(A, B, members), t_complement(A, none), t_pos(A, nnp).

% Built in: length 6, positives 118, negatives 25, precision 0.83
is_a(A, B) :- t_wnsim(A, B, none), rival(A, B, none), t_det(A, none), link(A, B, direct), lists(A, B).

% Built in: length 4, positives 52, negatives 10, precision 0.84
is_a(A, B) :- c_det(B, the), wordnet(A, B, unknown), pattern(A, B, introduced).

% Built in: length 4, positives 60, negatives 10, precision 0.86
is_a(A, B) :- similar(A, B), tense(A, B, present), t_breadth(A, narrow).

% Built in: length 4, positives 46, negatives 6, precision 0.88
is_a(A, _) :- t_modifier(A, proper), t_breadth(A, broad), t_pos(A, nn).

% Built in: length 6, positives 109, negatives 44, precision 0.71
is_a(A, B) :- t_wnsim(A, B, none), whole_name(A), t_det(A, none), siblings(A, B, none), c_pos(B, nns).

% Built in: length 4, positives 51, negatives 14, precision 0.78
is_a(A, B) :- wordnet(A, B, ending_holds), t_breadth(A, broad), t_pos(A, nnp).

% Built in: length 6, positives 48, negatives 19, precision 0.72
is_a(A, B) :- rival(A, B, none), c_pos(B, nn), place(A, B, only), reach(A, B, nothing), t_modifier(A, proper).

% Built in: length 5, positives 58, negatives 22, precision 0.72
is_a(A, B) :- rival(A, B, none), t_dep(A, conj), c_pos(B, nns), t_wnsim(A, B, none).

% Built in: length 6, positives 29, negatives 10, precision 0.74
is_a(A, B) :- unrivalled(A, B), t_complement(A, none), link(A, B, direct), t_modifier(A, none), pattern(A, B, such_as).

% Built in: length 6, positives 118, negatives 78, precision 0.60
is_a(A, B) :- unrivalled(A, B), whole_name(A), t_wnsim(A, B, none), place(A, B, only), t_pos(A, nn).

% Built in: length 4, positives 54, negatives 33, precision 0.62
is_a(A, B) :- tense(A, B, present), t_det(A, none), t_modifier(A, none).

% Built in: length 6, positives 30, negatives 15, precision 0.67
is_a(A, B) :- unrivalled(A, B), t_pos(A, nnp), whole_name(A), t_wnsim(A, B, none), t_modifier(A, none).

% Built in: length 5, positives 32, negatives 19, precision 0.63
is_a(A, B) :- c_pos(B, nns), whole_name(A), c_det(B, the), similar(A, B).

% Built in: length 3, positives 15, negatives 9, precision 0.62
is_a(A, B) :- rival(A, B, wins), t_det(A, none).

% The log-odds that each piece of evidence adds to a fact.
weight(bias, -1.69).
weight('ends ', 0.01).
weight('ends also reversed', 0.08).
weight('ends c_carrier=none', 0.01).
weight('ends c_complement=clause', -0.07).
weight('ends c_complement=more_name', -0.04).
weight('ends c_complement=none', 0.02).
weight('ends c_complement=of', 0.04).
weight('ends c_complement=preposition', 0.07).
weight('ends c_det=a', 0.02).
weight('ends c_det=none', 0.19).
weight('ends c_det=number', -0.15).
weight('ends c_det=possessive', 0.09).
weight('ends c_det=quantifier', -0.24).
weight('ends c_det=the', 0.18).
weight('ends c_det=this', -0.08).
weight('ends c_modifier=none', 0.01).
weight('ends c_pos=fw', -0.10).
weight('ends c_pos=nn', 0.13).
weight('ends c_pos=nnp', 0.06).
weight('ends c_pos=nnps', -0.21).
weight('ends c_pos=nns', 0.12).
weight('ends class depth', 0.04).
weight('ends class is Tops', 0.22).
weight('ends class is Tops by loose', 0.22).
weight('ends class is Tops, member proper=false', 0.22).
weight('ends class is a kind', 1.02).
weight('ends class is abstract', -0.02).
weight('ends class is abstract by loose', -0.02).
weight('ends class is abstract, member proper=false', 0.36).
weight('ends class is abstract, member proper=true', -0.38).
weight('ends class is artifact', -0.07).
weight('ends class is artifact by loose', -0.07).
weight('ends class is artifact, member proper=false', 0.02).
weight('ends class is artifact, member proper=true', -0.09).
weight('ends class is group', 0.22).
weight('ends class is group by loose', 0.22).
weight('ends class is group, member proper=false', -0.53).
weight('ends class is group, member proper=true', 0.75).
weight('ends class is living', -0.17).
weight('ends class is living by loose', -0.17).
weight('ends class is living, member proper=false', 0.18).
weight('ends class is living, member proper=true', -0.35).
weight('ends class is person', -0.12).
weight('ends class is person by loose', -0.12).
weight('ends class is person, member proper=false', -0.12).
weight('ends class is place', 0.14).
weight('ends class is place by loose', 0.14).
weight('ends class is place, member proper=false', -0.30).
weight('ends class is place, member proper=true', 0.44).
weight('ends class is state', -0.13).
weight('ends class is state by loose', -0.13).
weight('ends class is state, member proper=false', -0.13).
weight('ends class is stuff', -0.06).
weight('ends class is stuff by loose', -0.06).
weight('ends class is stuff, member proper=false', 0.08).
weight('ends class is stuff, member proper=true', -0.14).
weight('ends class+pattern=fw+loose', -0.10).
weight('ends class+pattern=nn+loose', 0.13).
weight('ends class+pattern=nnp+loose', 0.06).
weight('ends class+pattern=nnps+loose', -0.21).
weight('ends class+pattern=nns+loose', 0.12).
weight('ends complement+pattern=clause+loose', -0.07).
weight('ends complement+pattern=more_name+loose', -0.04).
weight('ends complement+pattern=none+loose', 0.02).
weight('ends complement+pattern=of+loose', 0.04).
weight('ends complement+pattern=preposition+loose', 0.07).
weight('ends doubt in route', -0.38).
weight('ends doubt in route=named', -0.38).
weight('ends doubt in route=new_term', 0.03).
weight('ends doubt in route=wordnet', -0.03).
weight('ends has usage', 0.09).
weight('ends is a class', -0.19).
weight('ends known+pattern=ending+loose', -0.07).
weight('ends known+pattern=whole+loose', 0.08).
weight('ends link=direct', 0.01).
weight('ends modifies many', -0.32).
weight('ends next t_pos=cc', -0.41).
weight('ends next t_pos=comma', -0.05).
weight('ends next t_pos=in', -0.24).
weight('ends next t_pos=jj', -0.05).
weight('ends next t_pos=mark', -0.02).
weight('ends next t_pos=md', 0.68).
weight('ends next t_pos=nn', 0.01).
weight('ends next t_pos=pos', -0.04).
weight('ends next t_pos=rb', 0.06).
weight('ends next t_pos=stop', 0.17).
weight('ends next t_pos=to', -0.17).
weight('ends next t_pos=vbd', -0.27).
weight('ends next t_pos=vbg', -0.26).
weight('ends next t_pos=vbn', -0.21).
weight('ends next t_pos=vbp', 0.44).
weight('ends next t_pos=vbz', 0.19).
weight('ends next t_pos=wdt', 0.24).
weight('ends next t_pos=wp', -0.13).
weight('ends next t_pos=wrb', 0.08).
weight('ends pattern=own_head', 0.01).
weight('ends place=only', 0.01).
weight('ends previous t_pos=cc', -0.01).
weight('ends previous t_pos=comma', 0.13).
weight('ends previous t_pos=in', -0.10).
weight('ends previous t_pos=jj', -0.20).
weight('ends previous t_pos=mark', -0.07).
weight('ends previous t_pos=nn', -0.26).
weight('ends previous t_pos=nnp', -0.10).
weight('ends previous t_pos=nns', 0.08).
weight('ends previous t_pos=none', -0.07).
weight('ends previous t_pos=rb', -0.18).
weight('ends previous t_pos=vb', -0.19).
weight('ends previous t_pos=vbd', 0.02).
weight('ends previous t_pos=vbg', -0.07).
weight('ends previous t_pos=vbn', -0.05).
weight('ends previous t_pos=vbp', 0.42).
weight('ends previous t_pos=vbz', 0.35).
weight('ends previous t_pos=wdt', 0.12).
weight('ends previous t_pos=wrb', 0.22).
weight('ends reach+pattern=nothing+loose', 0.01).
weight('ends reach=nothing', 0.01).
weight('ends refused', -0.33).
weight('ends rival=none', 0.01).
weight('ends route=named', 0.15).
weight('ends route=new_term', 0.30).
weight('ends route=wordnet', -0.44).
weight('ends rule', 0.92).
weight('ends said to be above', 0.49).
weight('ends said to be below', 0.03).
weight('ends said to be other things', 0.21).
weight('ends sentence has a better class', 0.07).
weight('ends siblings=members', -0.08).
weight('ends siblings=mixed', 0.05).
weight('ends siblings=near', -0.02).
weight('ends siblings=strangers', -0.14).
weight('ends siblings=unknown', 0.20).
weight('ends t_breadth=broad', -0.04).
weight('ends t_breadth=instance', 0.05).
weight('ends t_breadth=narrow', -0.06).
weight('ends t_breadth=vague', 0.06).
weight('ends t_complement=clause', -0.07).
weight('ends t_complement=more_name', -0.04).
weight('ends t_complement=none', 0.02).
weight('ends t_complement=of', 0.04).
weight('ends t_complement=preposition', 0.07).
weight('ends t_dep=appos', -0.07).
weight('ends t_dep=compound', 0.35).
weight('ends t_dep=conj', -0.02).
weight('ends t_dep=flat', -0.48).
weight('ends t_dep=nmod', -0.14).
weight('ends t_dep=nsubj', 0.05).
weight('ends t_dep=obj', -0.07).
weight('ends t_dep=obl', 0.32).
weight('ends t_dep=orphan', -0.18).
weight('ends t_dep=parataxis', 0.11).
weight('ends t_dep=root', -0.30).
weight('ends t_dep=xcomp', 0.43).
weight('ends t_det=a', 0.02).
weight('ends t_det=none', 0.19).
weight('ends t_det=number', -0.15).
weight('ends t_det=possessive', 0.09).
weight('ends t_det=quantifier', -0.24).
weight('ends t_det=the', 0.18).
weight('ends t_det=this', -0.08).
weight('ends t_known=ending', -0.07).
weight('ends t_known=whole', 0.08).
weight('ends t_modifier=classifying', -0.52).
weight('ends t_modifier=describing', 0.01).
weight('ends t_modifier=hyphenated', 0.49).
weight('ends t_modifier=naming', 0.55).
weight('ends t_modifier=none', -0.13).
weight('ends t_modifier=noun', -0.12).
weight('ends t_modifier=owner', -0.23).
weight('ends t_modifier=participle', -0.58).
weight('ends t_modifier=proper', -0.04).
weight('ends t_modifier=rare', 0.71).
weight('ends t_modifier=relational', -0.25).
weight('ends t_modifier=trimmed', 0.12).
weight('ends t_ner=location', 0.16).
weight('ends t_ner=misc', 0.09).
weight('ends t_ner=none', -0.13).
weight('ends t_ner=organization', 0.18).
weight('ends t_ner=person', -0.28).
weight('ends t_orth=lowercase', 0.10).
weight('ends t_orth=mixedCaps', 0.07).
weight('ends t_orth=upperInitial', -0.16).
weight('ends t_pos=fw', -0.10).
weight('ends t_pos=nn', 0.13).
weight('ends t_pos=nnp', 0.06).
weight('ends t_pos=nnps', -0.21).
weight('ends t_pos=nns', 0.12).
weight('ends t_reference=spelled', 0.10).
weight('ends t_reference=title', -0.09).
weight('ends t_words=2', -0.04).
weight('ends t_words=3', 0.15).
weight('ends t_words=4', 0.11).
weight('ends t_words=5', -0.20).
weight('ends tense=none', 0.01).
weight('ends usage', 0.08).
weight('ends used as listed', -0.05).
weight('ends used as subject', -0.46).
weight('ends used as title', -0.08).
weight('ends uses', 0.67).
weight('ends using documents', 0.07).
weight('ends whole apart, member proper=false', 0.32).
weight('ends whole beside class', 0.18).
weight('ends whole likeness', 0.13).
weight('ends whole same sort', 0.32).
weight('ends whole under class', -0.24).
weight('ends wordnet=elsewhere', 0.32).
weight('ends wordnet=ending_holds', -0.07).
weight('ends wordnet=holds', -0.24).
weight('said ', -0.07).
weight('said also reversed', -0.44).
weight('said c_carrier=group', -0.24).
weight('said c_carrier=kind', 0.16).
weight('said c_carrier=name', 0.01).
weight('said c_carrier=none', -0.20).
weight('said c_carrier=one_of', -0.26).
weight('said c_carrier=taxon', 0.60).
weight('said c_carrier=term', -0.14).
weight('said c_complement=clause', 0.32).
weight('said c_complement=more_name', -0.11).
weight('said c_complement=none', -0.41).
weight('said c_complement=of', 0.23).
weight('said c_complement=preposition', -0.10).
weight('said c_det=a', 0.11).
weight('said c_det=none', -0.18).
weight('said c_det=number', 0.49).
weight('said c_det=possessive', -0.54).
weight('said c_det=quantifier', 0.74).
weight('said c_det=the', -0.25).
weight('said c_det=this', -0.44).
weight('said c_modifier=adjective', 0.17).
weight('said c_modifier=none', 0.15).
weight('said c_modifier=noun', 0.05).
weight('said c_modifier=owner', -0.44).
weight('said c_pos=nn', -0.10).
weight('said c_pos=nnp', -0.33).
weight('said c_pos=nns', 0.36).
weight('said class depth', -0.25).
weight('said class is Tops', -0.02).
weight('said class is Tops by list', -0.31).
weight('said class is Tops by loose', 0.06).
weight('said class is Tops by statement', 0.22).
weight('said class is Tops, member proper=false', 0.01).
weight('said class is Tops, member proper=true', -0.03).
weight('said class is a kind', 1.02).
weight('said class is abstract', -0.42).
weight('said class is abstract by list', 0.15).
weight('said class is abstract by loose', -0.45).
weight('said class is abstract by statement', -0.13).
weight('said class is abstract, member proper=false', -0.03).
weight('said class is abstract, member proper=true', -0.40).
weight('said class is artifact', 0.40).
weight('said class is artifact by loose', 0.10).
weight('said class is artifact by statement', 0.30).
weight('said class is artifact, member proper=false', 0.05).
weight('said class is artifact, member proper=true', 0.35).
weight('said class is group', 0.24).
weight('said class is group by list', -0.12).
weight('said class is group by loose', 0.58).
weight('said class is group by statement', -0.22).
weight('said class is group, member proper=false', 0.02).
weight('said class is group, member proper=true', 0.21).
weight('said class is living', 0.05).
weight('said class is living by list', -0.24).
weight('said class is living by loose', 0.30).
weight('said class is living, member proper=false', -0.11).
weight('said class is living, member proper=true', 0.17).
weight('said class is person', -0.37).
weight('said class is person by list', -0.34).
weight('said class is person by loose', -0.13).
weight('said class is person by statement', 0.10).
weight('said class is person, member proper=false', -0.39).
weight('said class is person, member proper=true', 0.02).
weight('said class is place by list', 0.21).
weight('said class is place by loose', -0.34).
weight('said class is place by statement', 0.13).
weight('said class is place, member proper=false', -0.43).
weight('said class is place, member proper=true', 0.43).
weight('said class is state', 0.04).
weight('said class is state by list', 0.52).
weight('said class is state by loose', 0.02).
weight('said class is state by statement', -0.50).
weight('said class is state, member proper=false', 0.53).
weight('said class is state, member proper=true', -0.48).
weight('said class is stuff', 0.31).
weight('said class is stuff by list', 0.19).
weight('said class is stuff by loose', 0.23).
weight('said class is stuff by statement', -0.11).
weight('said class is stuff, member proper=false', -0.16).
weight('said class is stuff, member proper=true', 0.48).
weight('said class+pattern=nn+list', -0.45).
weight('said class+pattern=nn+loose', 0.34).
weight('said class+pattern=nnp+loose', -0.27).
weight('said class+pattern=nnp+statement', -0.06).
weight('said class+pattern=nns+list', 0.44).
weight('said class+pattern=nns+loose', 0.08).
weight('said class+pattern=nns+statement', -0.16).
weight('said complement+pattern=clause+list', -0.30).
weight('said complement+pattern=clause+loose', 0.49).
weight('said complement+pattern=clause+statement', 0.13).
weight('said complement+pattern=more_name+list', 0.07).
weight('said complement+pattern=more_name+loose', 0.06).
weight('said complement+pattern=more_name+statement', -0.24).
weight('said complement+pattern=none+list', 0.09).
weight('said complement+pattern=none+loose', -0.35).
weight('said complement+pattern=none+statement', -0.15).
weight('said complement+pattern=of+list', 0.35).
weight('said complement+pattern=of+loose', -0.05).
weight('said complement+pattern=of+statement', -0.07).
weight('said complement+pattern=preposition+list', -0.22).
weight('said complement+pattern=preposition+statement', 0.12).
weight('said documents', 0.23).
weight('said doubt in route', -1.05).
weight('said doubt in route=members', -0.20).
weight('said doubt in route=named', -0.67).
weight('said doubt in route=new_term', -0.05).
weight('said doubt in route=wordnet', -0.13).
weight('said ending above class', 0.03).
weight('said ending apart, member proper=false', -0.14).
weight('said ending apart, member proper=true', -0.03).
weight('said ending beside class', -0.21).
weight('said ending likeness', 0.15).
weight('said ending same sort', -0.12).
weight('said ending under class', 0.04).
weight('said has usage', 0.60).
weight('said is a class', 0.13).
weight('said known+pattern=ending+list', -0.15).
weight('said known+pattern=ending+loose', 0.11).
weight('said known+pattern=ending+statement', -0.23).
weight('said known+pattern=none+list', 0.25).
weight('said known+pattern=none+loose', -0.11).
weight('said known+pattern=none+statement', 0.03).
weight('said known+pattern=whole+list', -0.11).
weight('said known+pattern=whole+loose', 0.15).
weight('said known+pattern=whole+statement', -0.01).
weight('said link=direct', 0.40).
weight('said link=list', -0.32).
weight('said link=none', -0.15).
weight('said new parent', -0.54).
weight('said next t_pos=cc', -0.10).
weight('said next t_pos=cd', 0.07).
weight('said next t_pos=comma', 0.14).
weight('said next t_pos=dt', 0.01).
weight('said next t_pos=fw', -0.42).
weight('said next t_pos=in', -0.07).
weight('said next t_pos=jj', 0.08).
weight('said next t_pos=mark', -0.49).
weight('said next t_pos=md', 0.12).
weight('said next t_pos=nn', -0.04).
weight('said next t_pos=nnp', -0.16).
weight('said next t_pos=nns', 0.07).
weight('said next t_pos=none', -0.09).
weight('said next t_pos=pos', -0.04).
weight('said next t_pos=prp', 0.04).
weight('said next t_pos=rb', 0.05).
weight('said next t_pos=rbs', -0.02).
weight('said next t_pos=stop', 0.12).
weight('said next t_pos=to', 0.07).
weight('said next t_pos=vbd', 0.17).
weight('said next t_pos=vbg', 0.15).
weight('said next t_pos=vbn', 0.01).
weight('said next t_pos=vbp', -0.10).
weight('said next t_pos=vbz', 0.16).
weight('said next t_pos=wdt', 0.22).
weight('said next t_pos=wrb', -0.01).
weight('said pattern=and_other', -0.26).
weight('said pattern=apposition', -0.03).
weight('said pattern=brackets', -0.27).
weight('said pattern=called', 0.23).
weight('said pattern=classed_as', -0.13).
weight('said pattern=colon', 0.07).
weight('said pattern=especially', -0.05).
weight('said pattern=except', 0.02).
weight('said pattern=for_example', -0.18).
weight('said pattern=include', 0.08).
weight('said pattern=including', 0.24).
weight('said pattern=introduced', -0.33).
weight('said pattern=is_a', -0.06).
weight('said pattern=like', -0.10).
weight('said pattern=like_other', -0.05).
weight('said pattern=name_of', 0.33).
weight('said pattern=reversed', 0.16).
weight('said pattern=such_as', -0.02).
weight('said pattern=such_c_as', 0.28).
weight('said patterns', 0.05).
weight('said place=detached', 0.34).
weight('said place=first', -0.07).
weight('said place=last', 0.20).
weight('said place=middle', -0.05).
weight('said place=only', -0.17).
weight('said place=unclosed', -0.32).
weight('said previous t_pos=cc', 0.38).
weight('said previous t_pos=cd', -0.01).
weight('said previous t_pos=comma', 0.26).
weight('said previous t_pos=fw', -0.08).
weight('said previous t_pos=in', -0.20).
weight('said previous t_pos=mark', -0.19).
weight('said previous t_pos=md', 0.02).
weight('said previous t_pos=nn', 0.16).
weight('said previous t_pos=nns', -0.06).
weight('said previous t_pos=none', 0.36).
weight('said previous t_pos=prp', 0.05).
weight('said previous t_pos=rb', -0.14).
weight('said previous t_pos=vb', -0.12).
weight('said previous t_pos=vbd', 0.02).
weight('said previous t_pos=vbg', 0.07).
weight('said previous t_pos=vbn', 0.09).
weight('said previous t_pos=vbp', -0.59).
weight('said previous t_pos=vbz', -0.10).
weight('said reach+pattern=aside+list', -0.05).
weight('said reach+pattern=aside+statement', 0.36).
weight('said reach+pattern=conjunct+list', -0.56).
weight('said reach+pattern=conjunct+loose', 0.15).
weight('said reach+pattern=conjunct+statement', -0.05).
weight('said reach+pattern=nothing+list', -0.04).
weight('said reach+pattern=nothing+loose', 0.22).
weight('said reach+pattern=nothing+statement', -0.14).
weight('said reach+pattern=preposition+list', 0.43).
weight('said reach+pattern=preposition+loose', -0.17).
weight('said reach+pattern=preposition+statement', -0.20).
weight('said reach+pattern=verb+list', 0.21).
weight('said reach+pattern=verb+loose', -0.04).
weight('said reach+pattern=verb+statement', -0.19).
weight('said reach=aside', 0.31).
weight('said reach=conjunct', -0.46).
weight('said reach=nothing', 0.05).
weight('said reach=preposition', 0.05).
weight('said reach=verb', -0.02).
weight('said refused', -0.89).
weight('said rival=farther', 0.03).
weight('said rival=less_likely', -0.09).
weight('said rival=likelier', 0.06).
weight('said rival=loses', -0.71).
weight('said rival=nearest', 0.19).
weight('said rival=none', 0.25).
weight('said rival=wins', 0.20).
weight('said route=members', -0.51).
weight('said route=named', 0.33).
weight('said route=new_term', 0.04).
weight('said route=wordnet', 0.07).
weight('said rule', 0.79).
weight('said said to be below', 0.72).
weight('said said to be other things', -0.49).
weight('said sentence has a better class', -0.16).
weight('said sentences', 0.48).
weight('said siblings=members', -0.11).
weight('said siblings=mixed', -0.35).
weight('said siblings=none', 0.04).
weight('said siblings=strangers', 0.18).
weight('said siblings=unknown', 0.17).
weight('said t_breadth=broad', -0.31).
weight('said t_breadth=instance', -0.13).
weight('said t_breadth=narrow', 0.40).
weight('said t_breadth=none', 0.18).
weight('said t_breadth=vague', -0.21).
weight('said t_complement=clause', 0.20).
weight('said t_complement=more_name', -0.05).
weight('said t_complement=none', 0.29).
weight('said t_complement=of', -0.35).
weight('said t_complement=preposition', -0.16).
weight('said t_dep=acl', -0.06).
weight('said t_dep=advcl', -0.07).
weight('said t_dep=advmod', -0.04).
weight('said t_dep=appos', 0.10).
weight('said t_dep=ccomp', -0.22).
weight('said t_dep=compound', -0.67).
weight('said t_dep=conj', -0.24).
weight('said t_dep=dep', -0.04).
weight('said t_dep=flat', 0.44).
weight('said t_dep=nmod', -0.15).
weight('said t_dep=nsubj', 0.09).
weight('said t_dep=obj', -0.16).
weight('said t_dep=obl', -0.08).
weight('said t_dep=orphan', 0.03).
weight('said t_dep=parataxis', 0.15).
weight('said t_dep=root', 0.46).
weight('said t_dep=xcomp', 0.41).
weight('said t_det=a', 0.64).
weight('said t_det=none', 0.02).
weight('said t_det=number', -0.31).
weight('said t_det=possessive', -0.09).
weight('said t_det=quantifier', 0.15).
weight('said t_det=the', -0.41).
weight('said t_det=this', -0.07).
weight('said t_known=ending', -0.27).
weight('said t_known=none', 0.18).
weight('said t_known=whole', 0.03).
weight('said t_modifier=classifying', 0.11).
weight('said t_modifier=describing', -0.11).
weight('said t_modifier=eponym', 0.43).
weight('said t_modifier=hyphenated', 0.13).
weight('said t_modifier=naming', -0.01).
weight('said t_modifier=none', -0.15).
weight('said t_modifier=noun', -0.01).
weight('said t_modifier=owner', 0.11).
weight('said t_modifier=participle', -0.40).
weight('said t_modifier=proper', 0.30).
weight('said t_modifier=rare', -0.30).
weight('said t_modifier=relational', -0.19).
weight('said t_modifier=trimmed', 0.01).
weight('said t_ner=location', -0.75).
weight('said t_ner=misc', 0.34).
weight('said t_ner=none', 0.32).
weight('said t_ner=number', -0.03).
weight('said t_ner=organization', 0.21).
weight('said t_ner=person', -0.15).
weight('said t_orth=allCaps', -0.15).
weight('said t_orth=latin', 0.38).
weight('said t_orth=lowercase', -0.28).
weight('said t_orth=mixedCaps', -0.33).
weight('said t_orth=opensSentence', -0.04).
weight('said t_orth=upperInitial', 0.37).
weight('said t_pos=fw', 0.12).
weight('said t_pos=jj', 0.23).
weight('said t_pos=nn', 0.26).
weight('said t_pos=nnp', 0.18).
weight('said t_pos=nnps', -0.55).
weight('said t_pos=nns', 0.06).
weight('said t_pos=prp', -0.16).
weight('said t_pos=rb', -0.14).
weight('said t_pos=vbg', -0.07).
weight('said t_reference=abbreviation', -0.17).
weight('said t_reference=pronoun', -0.05).
weight('said t_reference=spelled', -0.26).
weight('said t_reference=title', 0.36).
weight('said t_reference=topic', 0.06).
weight('said t_words=1', 0.11).
weight('said t_words=2', 0.29).
weight('said t_words=3', 0.37).
weight('said t_words=4', -0.55).
weight('said t_words=5', -0.29).
weight('said tense=none', -0.07).
weight('said tense=past', -0.01).
weight('said tense=present', 0.01).
weight('said usage', 0.83).
weight('said used as listed', 0.06).
weight('said used as subject', -0.02).
weight('said used as title', 0.13).
weight('said uses', 0.24).
weight('said using documents', 0.11).
weight('said whole above class', -0.22).
weight('said whole apart, member proper=false', -0.21).
weight('said whole apart, member proper=true', -0.06).
weight('said whole beside class', 0.73).
weight('said whole likeness', -0.31).
weight('said whole same sort', 0.66).
weight('said whole under class', 0.38).
weight('said wordnet=elsewhere', -0.12).
weight('said wordnet=ending_elsewhere', -0.15).
weight('said wordnet=ending_holds', 0.08).
weight('said wordnet=holds', 0.23).
weight('said wordnet=reversed', -0.41).
weight('said wordnet=unknown', 0.30).
