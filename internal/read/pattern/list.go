package pattern

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/phrase"
)

// list is a run of coordinated phrases. It is read from the words, as trees are least reliable in long lists.
type list struct {
	members []Member
	closed  bool
	// end is the first token after it.
	end int
}

// maxSlot is the most words that are taken for a member when the tags find no phrase between two commas.
const maxSlot = 3

// listFrom reads the list that starts at a token.
func (f *finder) listFrom(start int) list {
	var l list
	detached, last := false, false
	for i := start; ; {
		member, found := f.memberAt(i, len(l.members) > 0)
		if !found || len(l.members) > 0 && f.startsClause(l.members[0], member, i, last) || last && f.opensList(member) {
			return l
		}
		member.Detached = detached
		if !f.joinToPrevious(&l, member) {
			l.members = append(l.members, member)
		}
		l.closed, l.end = l.closed || last, f.after(member.Phrase)
		i = f.skipComplements(l.end)
		detached = detached || i != l.end
		comma := f.Word(i) == "," || f.Word(i) == ";" && len(l.members) > 0 && f.Word(start-1) == ":"
		if comma {
			i++
		}
		joint := f.conjunction(i)
		switch {
		case joint == 0 && (!comma || last && !f.goesOn(i)), joint > 0 && last && comma && len(l.members) < 3:
			return l
		case joint == 0:
			l.closed = false
		}
		i, last = i+joint, joint > 0
	}
}

// opensList is true of a phrase after "and" that is a class itself: "and other birds", "and bacteria such as".
func (f *finder) opensList(member Member) bool {
	return f.Has(member.Phrase, isOther) || f.says(member.Last+1, "such", "as") ||
		f.Word(member.Last+1) == "like" && f.Tag(member.Head).IsPlural()
}

func isOther(word string) bool { return word == "other" }

// conjunction gives the length of the conjunction at a token, or 0.
func (f *finder) conjunction(i int) int {
	switch {
	case f.says(i, "and", "/", "or"), f.says(i, "as", "well", "as"):
		return 3
	case f.Word(i) == "and", f.Word(i) == "or", f.Word(i) == "&", f.Word(i) == "and/or", f.Word(i) == "nor":
		return 1
	}
	return 0
}

// goesOn reports whether phrases and commas lead from a token to another conjunction: "A and B, C, and D".
func (f *finder) goesOn(i int) bool {
	for {
		p, found := f.startingAt(i)
		if !found {
			return false
		}
		i = f.after(p)
		if f.Word(i) != "," {
			return false
		}
		if i++; f.conjunction(i) > 0 {
			return true
		}
	}
}

// joinToPrevious makes one name of "Saint Orlan and Brey" in the middle of a list that commas part.
func (f *finder) joinToPrevious(l *list, member Member) bool {
	if len(l.members) < 2 {
		return false
	}
	previous := &l.members[len(l.members)-1]
	if member.First != previous.Last+2 || f.Word(previous.Last+1) != "and" || !f.Tag(previous.Head).IsProper() ||
		!f.Tag(member.Head).IsProper() ||
		f.Word(member.Last+1) != "," || f.conjunction(member.Last+2) == 0 && !f.goesOn(member.Last+2) || f.Name(member.Phrase).Whole {
		return false
	}
	previous.Last = member.Last
	return true
}

// memberAt reads one member. In "some species of owl" that is the owl.
func (f *finder) memberAt(i int, inList bool) (Member, bool) {
	for isListFiller(f.Word(i)) {
		i++
	}
	if isManyOf(f.Word(i)) && f.Word(i+1) == "of" {
		i += 2
	}
	p, found := f.startingAt(i)
	if name, introduced := f.nameAfter(p); found && introduced {
		return Member{Phrase: name}, true
	}
	if slot, fits := f.slotAt(i, inList); fits && (!found || p.Last < slot.Last) {
		return Member{Phrase: slot}, true
	}
	if found && lexicon.IsCarrier(f.lemma(p)) && f.Word(p.Last+1) == "of" {
		if inner, ok := f.startingAt(p.Last + 2); ok {
			return Member{Phrase: inner, Carrier: f.lemma(p)}, true
		}
	}
	return Member{Phrase: p}, found
}

// nameAfter gives the proper name that a noun introduces: "the astronomer Ada Vance".
func (f *finder) nameAfter(p phrase.Phrase) (phrase.Phrase, bool) {
	name, found := f.At(p.Last + 1)
	return name, found && name.First == p.Last+1 && f.Tag(p.Head) == lang.NN && f.Tag(name.Start) == lang.NNP && f.Tag(name.Head) == lang.NNP
}

// slotAt takes the few words before the next separator as a phrase, where a rare noun was tagged as something else.
func (f *finder) slotAt(i int, inList bool) (phrase.Phrase, bool) {
	slot := phrase.Phrase{First: i, Start: i}
	if f.Tag(i) == lang.DT {
		slot.Start++
	}
	for end := slot.Start; end < slot.Start+maxSlot && f.mayBeNominal(end); end++ {
		separated := f.Word(end+1) == "," || f.conjunction(end+1) > 0
		if separated || inList && f.Tag(end+1) == lang.Period && f.conjunction(i-1) > 0 && end == slot.Start {
			slot.Head, slot.Last = end, end
			next, found := f.At(end + 2)
			sharesNoun := found && next.First <= end || f.Tag(end).IsAdjective() && f.Tag(end+2).IsAdjective()
			return slot, !sharesNoun && phrase.MayBeNoun(f.Word(end))
		}
	}
	return slot, false
}

func (f *finder) mayBeNominal(i int) bool {
	tag := f.Tag(i)
	return tag.IsNoun() || tag.IsAdjective() ||
		(tag.IsVerb() || tag == lang.FW || tag == lang.RB || tag == lang.UH) && phrase.MayBeNoun(f.Word(i)) &&
			f.Tokens[i].Lemma != "be" && f.Tokens[i].Lemma != "have"
}

// startsClause reports whether a phrase is the subject of a new clause, and not the list's next member.
func (f *finder) startsClause(first, member Member, at int, afterConjunction bool) bool {
	dep := f.Tokens[member.Head].Dep
	isSubject := dep == lang.DepNsubj || dep == lang.DepNsubjPass
	next := f.after(member.Phrase)
	for f.Tag(next).IsAdverb() {
		next++
	}
	if !f.Tag(next).IsFinite() {
		return isSubject && !afterConjunction && f.Word(next) != "," && f.conjunction(next) == 0
	}
	if !afterConjunction {
		return true
	}
	// A verb follows. It is the list's own only if no verb has come before in this clause.
	for i := first.First - 1; i >= 0 && !f.opensClause(i); i-- {
		if f.Tag(i).IsFinite() {
			return isSubject || f.Word(at-2) == ","
		}
	}
	return false
}

func (f *finder) opensClause(i int) bool {
	dep := f.Tokens[i].Dep
	return dep == lang.DepMark || f.Word(i) == ";" || f.Word(i) == "but" || f.Tag(i) == lang.WRB || f.Tag(i) == lang.CC && f.Word(i-1) == ","
}

// skipComplements passes "of the north" after a member, if a separator follows.
func (f *finder) skipComplements(from int) int {
	const most = 2
	i := from
	for range most {
		p, found := f.startingAt(i + 1)
		if word := f.Word(i); !found || word != "of" && word != "in" && word != "from" {
			break
		}
		if i = f.after(p); f.Word(i) == "," {
			return i
		}
	}
	return from
}

// listUpTo reads backwards the phrases that commas part, up to a token.
func (f *finder) listUpTo(end int) list {
	l := list{closed: true}
	for i := end; ; {
		if f.Word(i) == "," {
			i--
		}
		p, found := f.endingAt(i)
		if !found {
			if p, found = f.slotUpTo(i); !found {
				break
			}
		} else if slot, fits := f.slotUpTo(i); fits && slot.Start < p.First {
			p = slot
		}
		if len(l.members) > 0 && f.endsOpening(p) {
			break
		}
		l.members = append(l.members, Member{Phrase: p})
		if i = p.First - 1; f.IsQuote(i) {
			i--
		}
		if f.Word(i) != "," {
			break
		}
	}
	slices.Reverse(l.members)
	return l
}

func (f *finder) slotUpTo(end int) (phrase.Phrase, bool) {
	for start := end; start > end-maxSlot && start >= 0; start-- {
		if start == 0 || f.Word(start-1) == "," {
			slot, fits := f.slotAt(start, false)
			return slot, fits && slot.Last == end
		}
	}
	return phrase.Phrase{}, false
}

// endsOpening is true of "spring" in "In spring, herons and other birds return".
func (f *finder) endsOpening(p phrase.Phrase) bool {
	if f.Tag(p.First-1) != lang.IN || f.Tokens[p.Head].Dep == lang.DepConj {
		return false
	}
	for i := range p.First {
		if f.Tag(i).IsFinite() || f.Word(i) == "," {
			return false
		}
	}
	return f.Tag(0) == lang.IN && f.Child(p.Head, lang.DepConj) == lang.None
}
