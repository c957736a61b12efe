package read

import (
	"slices"
	"strings"
	"unicode"

	"espalier/internal/language"
	"espalier/internal/language/stance"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
	"espalier/internal/read/predicate"
)

// candidates gives the sentence's is-a candidates, described, and its aliases.
func (w *Worker) candidates() ([]observation.IsA, []observation.Alias) {
	matches, aliases := pattern.Find(&w.sentence)
	var found []observation.IsA
	for i := range matches {
		if matches[i].Marks&^stance.Negated == 0 {
			found = w.appendMatch(found, &matches[i])
		} else {
			w.uses.doubted = append(w.uses.doubted, matches[i].Members...)
		}
	}
	for _, p := range w.sentence.Phrases {
		found = w.appendOwnHead(found, p)
	}
	return found, w.aliases(aliases)
}

func (w *Worker) appendMatch(found []observation.IsA, match *pattern.Match) []observation.IsA {
	s := &w.sentence
	classes := make([]phrase.Name, len(match.Classes))
	wanted := false
	for i, class := range match.Classes {
		classes[i] = s.Name(class.Phrase)
		wanted = wanted || w.wantsClass(&classes[i])
	}
	if !wanted {
		return found
	}
	members := make([]phrase.Name, len(match.Members))
	for i, member := range match.Members {
		members[i] = s.NameOf(member.Phrase)
	}
	for c, class := range match.Classes {
		if !w.wantsClass(&classes[c]) {
			continue
		}
		var shared predicate.Description
		describeClass(&shared, s, class, &classes[c])
		shared[predicate.Pattern] = match.Pattern
		shared[predicate.Rival] = rivalry(members, classes, c)
		shared[predicate.Tense] = tense(s, match.Verb)
		shared[predicate.Outdone] = outdone(s, match, members, class, &classes[c])
		shared[predicate.Reach] = reach(s, match, class)
		for m, member := range match.Members {
			name := w.fitted(members[m], &classes[c])
			if s.IsBareOwner(member.Phrase) {
				name = w.owned(name, &classes[c])
			}
			if !isName(&name) || endsIn(classes[c].Name, name.Name) {
				continue
			}
			d := shared
			describeMember(&d, s, member, &name)
			describePair(&d, &name, &classes[c])
			d[predicate.Link] = link(s, match, m, class)
			d[predicate.Place] = place(match, m)
			d[predicate.Siblings] = siblings(members, m, &classes[c])
			denied := match.Marks != 0 || match.Verb != language.None && stance.Denies(&s.Tree, member.Head)
			found = append(found, observation.IsA{Member: name.Mention, Class: classes[c].Mention, Description: d.String(), Denied: denied})
			if match.Pattern == predicate.IsA && w.filter.holds(&classes[c]) {
				w.filter.follow(name.Name)
			}
		}
	}
	return found
}

func (w *Worker) wantsClass(class *phrase.Name) bool {
	if phrase.IsEmptyNoun(class.Name) && !w.isOwnTerm(class) {
		return false
	}
	return class.Reference <= phrase.Abbreviated && (w.filter.holds(class) || w.filter.mayStandFor(class))
}

// isOwnTerm reports whether a name is one that the user's ontology holds, and not just a word of WordNet.
func (w *Worker) isOwnTerm(name *phrase.Name) bool {
	return name.Term != 0 && !w.scope.Lexicon.LinksBySense()
}

// fitted keeps a plural where only that form is a member of the class: shingles is a disease, and a shingle is not.
func (w *Worker) fitted(member phrase.Name, class *phrase.Name) phrase.Name {
	if member.AsWritten == "" || w.isOwnTerm(&member) || member.Whole && wordnet.AnyIsA(member.Senses, class.Senses) {
		return member
	}
	plural := member
	plural.Name, plural.AsWritten = member.AsWritten, ""
	if w.document.Link(&plural, func() wordnet.Synset { return member.Sense }); plural.Whole && wordnet.AnyIsA(plural.Senses, class.Senses) {
		return plural
	}
	return member
}

// owned completes "Alzheimer's" among diseases, if the name is known. "Cindy's" among infections names nothing.
func (w *Worker) owned(owner phrase.Name, class *phrase.Name) phrase.Name {
	name := owner
	name.Name, name.Proper = owner.Name+"'s "+lexicon.LastWord(class.Name), false
	if w.document.Link(&name, func() wordnet.Synset { return class.Sense }); name.Whole || name.Term != 0 {
		return name
	}
	return phrase.Name{}
}

// endsIn is true of "space telescope" and "telescope". The shorter is never a member of the longer.
func endsIn(name, ending string) bool {
	rest, found := strings.CutSuffix(lexicon.Key(name), lexicon.Key(ending))
	return found && (rest == "" || strings.HasSuffix(rest, " "))
}

// isName refuses what no ontology would have as a label: a mark, a single letter, half a word, a whole line.
func isName(name *phrase.Name) bool {
	const longest = 80
	last := lexicon.LastWord(name.Name)
	endsInEmptyNoun := !name.Proper && (phrase.IsEmptyNoun(last) || lexicon.IsCarrier(last))
	if endsInEmptyNoun && (!name.Whole || last == name.Name) {
		return false
	}
	// "Type 1" names something only beside what it is a type of.
	first, rest, _ := strings.Cut(name.Name, " ")
	if lexicon.IsCarrier(strings.ToLower(first)) && rest != "" && (language.IsIndex(rest) || len(rest) <= len("2b")) {
		return false
	}
	return name.Term != 0 || !isPartOfPlace(name) && len(lexicon.Key(name.Name)) > 1 && strings.ContainsFunc(name.Name, isLatinLetter) &&
		len(name.Name) <= longest &&
		phrase.IsWellFormed(name.Name)
}

// appendOwnHead proposes that a name is a kind of its ending, as the snowy owl is an owl.
// All of WordNet would have every phrase under its noun, so there it takes the subject of a document.
func (w *Worker) appendOwnHead(found []observation.IsA, p phrase.Phrase) []observation.IsA {
	s := &w.sentence
	everything := w.scope.IsEverything()
	if p.Start == p.Head || p.Last != p.Head || !w.filter.mayEndName(&s.Tokens[p.Head]) || everything && !s.MayBeTopic(p) {
		return found
	}
	member := s.Name(p)
	if member.Term != 0 || member.Reference != phrase.Spelled || member.Latin || member.From >= p.Head || !isName(&member) ||
		lexicon.IsCarrier(s.Word(member.From)) && s.Tag(member.From+1).IsProper() ||
		everything && !s.IsTopic(member) {
		return found
	}
	class, known := w.knownEnding(&member, p)
	if !known || !w.filter.holds(&class) {
		return found
	}
	var d predicate.Description
	describeClass(&d, s, pattern.Class{Phrase: p, Outer: p}, &class)
	describeMember(&d, s, pattern.Member{Phrase: p}, &member)
	describePair(&d, &member, &class)
	d[predicate.Pattern], d[predicate.Link], d[predicate.Place] = predicate.OwnHead, direct, only
	d[predicate.Rival], d[predicate.Tense], d[predicate.Reach] = none, none, adjacent
	d[predicate.Siblings] = w.conjuncts(p, &class)
	return append(found, observation.IsA{Member: member.Mention, Class: class.Mention, Description: d.String()})
}

// knownEnding gives a name's longest shorter ending that can lead into the ontology.
func (w *Worker) knownEnding(member *phrase.Name, p phrase.Phrase) (phrase.Name, bool) {
	s := &w.sentence
	for ending := range lexicon.Endings(member.Name) {
		if ending == member.Name {
			continue
		}
		class := phrase.Name{From: p.Head}
		class.Name = strings.ToLower(ending)
		class.Start, class.End = s.Tokens[p.Head].Start-s.Tokens[0].Start, member.End
		s.Link(&class, p)
		if class.Term != 0 || class.Whole && w.leadsIn(&class) {
			return class, true
		}
	}
	return phrase.Name{}, false
}

// leadsIn reports whether WordNet has a name, as a kind of living thing, food or illness, under a class of the ontology.
// Other nouns take so many modifiers that their phrases are seldom names.
func (w *Worker) leadsIn(name *phrase.Name) bool {
	_, _, found := w.scope.Lexicon.ClassAbove(name.Sense)
	return found && (lexicon.IsLiving(name.Sense) || name.Sense.Lexname() == "noun.food" || name.Sense.Lexname() == "noun.state")
}

// conjuncts tells how the phrases coordinated with one fit its class.
func (w *Worker) conjuncts(p phrase.Phrase, class *phrase.Name) string {
	s := &w.sentence
	first := p.Head
	if s.Tokens[first].Dep == language.DepConj {
		first = s.Head(first)
	}
	names := []phrase.Name{{}}
	for _, i := range append([]int{first}, s.Children(first)...) {
		if other, found := s.At(i); found && other != p && (i == first || s.Tokens[i].Dep == language.DepConj) {
			names = append(names, s.Name(other))
		}
	}
	return siblings(names, 0, class)
}

func (w *Worker) aliases(pairs []pattern.Alias) []observation.Alias {
	s := &w.sentence
	var aliases []observation.Alias
	for _, pair := range pairs {
		of, other := s.Name(pair.Of), s.Name(pair.Other)
		if isName(&of) && isName(&other) && !of.Trimmed && !other.Trimmed && !of.Possessed && !other.Possessed {
			aliases = append(aliases, observation.Alias{Of: of.Name, Other: other.Name})
		}
	}
	for _, p := range s.Phrases {
		if short := s.Tokens[p.Head].Form; s.Word(p.First-1) == "(" || s.Word(p.Last+1) == "(" {
			if name := s.Name(p); name.Reference == phrase.Abbreviated {
				aliases = append(aliases, observation.Alias{Of: name.Name, Other: strings.TrimSuffix(short, "s"), Abbreviation: true})
				if w.filter.holds(&name) || w.filter.follows(&name) {
					w.filter.follow(strings.TrimSuffix(short, "s"))
				}
			}
		}
	}
	return aliases
}

// isPartOfPlace is true of "southern India" and "medieval Spain", which name neither that place nor another.
func isPartOfPlace(name *phrase.Name) bool {
	first, rest, _ := strings.Cut(name.Name, " ")
	if name.Whole || rest == "" || first != strings.ToLower(first) || rest == strings.ToLower(rest) {
		return false
	}
	return slices.ContainsFunc(lexicon.WordNetSenses(rest), func(sense wordnet.Synset) bool {
		return sense.IsInstance() && sense.Lexname() != "noun.person"
	})
}

func isLatinLetter(r rune) bool { return unicode.Is(unicode.Latin, r) }
