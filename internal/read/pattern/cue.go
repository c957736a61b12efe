package pattern

import (
	lang "espalier/internal/language"
	"espalier/internal/language/stance"
	"espalier/internal/read/phrase"
	bg "espalier/internal/read/predicate"
)

// findCue tries the patterns that a word announces.
func (f *finder) findCue(i int) {
	switch word := f.Word(i); {
	case f.says(i, "such", "as"):
		f.listAfter(bg.SuchAs, i, i+2)
	case word == "such":
		if p, found := f.nounFrom(i + 1); found {
			if class := f.classOf(p); f.Word(f.after(class.Phrase)) == "as" || f.says(class.Last+2, "as") && class.Carrier != "" {
				f.addList(bg.SuchCAs, f.listFrom(max(f.after(class.Phrase), p.Last+1)+1), class)
			}
		}
	case word == "including":
		f.listAfter(bg.Including, i, i+1)
	case f.says(i, "among", "them"), f.says(i, "among", "which"):
		f.listAfter(bg.Including, i, i+2)
	case isEspecially(word) && (isPause(f.Word(i-1)) || f.Word(i-1) == "most" || f.Word(i-1) == "and"):
		f.listAfter(bg.Especially, i, i+1)
	case isForExample(word):
		f.listAfter(bg.ForExample, i, i+1)
	case word == "for" && (f.Word(i+1) == "example" || f.Word(i+1) == "instance") && isPause(f.Word(i-1)) && i > 2:
		f.listAfter(bg.ForExample, i, i+2)
	case word == "like" || word == "unlike" || f.says(i-1, "as", "with") || f.says(i-1, "as", "in"):
		f.findLike(i)
	case word == "except" || f.says(i, "other", "than"):
		f.findExcept(i)
	case word == ":" || isDash(word):
		f.findBareList(bg.Colon, i)
	case word == "(":
		f.findBareList(bg.Brackets, i)
	case word == "other":
		f.findAndOther(i)
	case f.Tokens[i].Lemma == "include" && f.Tag(i) != lang.VBG && f.Tag(i) != lang.VBN:
		f.findInclude(i)
	case isNaming(word):
		f.findCalled(i)
	case f.says(i, "refers", "to"):
		f.statement(bg.ClassedAs, i, i+2)
	case isBelonging(word) && f.Tag(i).IsFinite():
		f.findBelonging(i)
	case word == "among" && i == 0:
		f.findAmong()
	}
}

// findBelonging reads "X belongs to a group of Cs", "X ranks among the Cs" and "X remains a C".
func (f *finder) findBelonging(verb int) {
	switch lemma, next := f.Tokens[verb].Lemma, f.Word(verb+1); {
	case lemma == "remain" && (next == "a" || next == "an" || next == "one"), lemma == "rank" && next == "among":
		f.statement(bg.ClassedAs, verb, verb+1)
	case lemma == "belong" && next == "to", lemma == "fall" && next == "into":
		// Without such a word, what belongs to the monks is theirs.
		if p, found := f.nounFrom(verb + 2); found && f.classOf(p).Carrier != "" && f.Tag(f.classOf(p).Head) == lang.NNS {
			f.statement(bg.ClassedAs, verb, verb+2)
		}
	}
}

// findAmong reads "Among the Cs found here are X and Y".
func (f *finder) findAmong() {
	p, found := f.nounFrom(1)
	if !found || f.Tag(p.Head) != lang.NNS {
		return
	}
	if verb := f.mainVerb(p.Last+1, p.Last+maxReach); verb != lang.None && f.Tokens[verb].Lemma == "be" {
		members := f.listFrom(verb + 1)
		f.add(Match{Pattern: bg.Include, Members: members.members, Closed: members.closed, Classes: []Class{f.classOf(p)}, Verb: verb, Cue: verb})
	}
}

func (f *finder) listAfter(pattern string, cue, start int) {
	if f.says(start, ",", "but", "not", "limited", "to") {
		start += 5
	} else if f.says(start, "but", "not", "limited", "to") {
		start += 4
	}
	if f.Word(start) == "," || f.Word(start) == ":" {
		start++
	}
	members := f.listFrom(start)
	f.addCued(pattern, cue, members)
}

// findLike tells "birds like the kea" from "birds like seeds" and "looks like a fish".
func (f *finder) findLike(i int) {
	if f.Tag(i).IsVerb() {
		return
	}
	if p, found := f.nounFrom(i + 1); found && f.Has(p, isQuantifying) {
		f.findLikeOther(i, f.classOf(p))
		return
	}
	before := i - 1
	if f.Word(before) == "," || f.Word(before) == "(" {
		before--
	}
	if _, found := f.endingAt(before); found && f.Word(i) == "like" && f.hasVerb() {
		f.listAfter(bg.Like, i, i+1)
	}
}

func (f *finder) hasVerb() bool {
	for i := range f.Tokens {
		if f.Tag(i).IsFinite() {
			return true
		}
	}
	return false
}

// findLikeOther reads "Like other owls, the boobook ..." and "The boobook, like most owls, ...".
func (f *finder) findLikeOther(cue int, class Class) {
	if f.Word(cue) == "unlike" && !f.Has(class.Outer, isOther) {
		return
	}
	if next := f.after(class.Phrase); cue <= 1 && f.Word(next) == "," {
		if member, found := f.subjectAt(next + 1); found {
			f.addList(bg.LikeOther, list{members: []Member{member}}, class)
		}
	} else if p, found := f.endingAt(cue - 2); found && f.Word(cue-1) == "," && p.First == 0 {
		f.addList(bg.LikeOther, one(p), class)
	}
}

func (f *finder) findExcept(cue int) {
	start := cue + 1
	if f.Word(start) == "for" || f.Word(start) == "than" {
		start++
	}
	members := f.listFrom(start)
	f.addCued(bg.Except, cue, members)
}

// findBareList reads a list that only a colon, dash or bracket ties to its class.
func (f *finder) findBareList(pattern string, mark int) {
	members := f.listFrom(mark + 1)
	if len(members.members) < 2 || f.Tag(members.end).IsFinite() {
		return
	}
	if p, found := f.endingAt(mark - 1); pattern == bg.Colon && !isDash(f.Word(mark)) || found && f.Tag(p.Head).IsPlural() {
		before := f.Tokens[max(mark-1, 0)].Lemma
		if before != "include" && before != "be" && !f.says(mark-2, "such", "as") && f.Word(mark-1) != "including" {
			f.addCued(pattern, mark, members)
		}
	}
}

func (f *finder) findAndOther(other int) {
	p, found := f.At(other)
	if !found {
		if p, found = f.nounFrom(other); !found {
			return
		}
	}
	joint := min(p.First, other) - 1
	for isQuantifying(f.Word(joint)) || f.Tag(joint) == lang.DT || f.Tag(joint).IsAdverb() && f.Word(joint) != "as" {
		joint--
	}
	switch {
	case f.says(joint-2, "as", "well", "as"):
		joint -= 2
	case f.says(joint-1, "along", "with"):
		joint--
	case f.conjunction(joint) == 0 && f.Word(joint) != "among":
		return
	}
	f.addList(bg.AndOther, f.listUpTo(joint-1), f.classOf(p))
}

func (f *finder) findInclude(verb int) {
	subject, found := f.subjectOf(verb, verb)
	if !found {
		return
	}
	class := f.classOf(subject.Phrase)
	// "The order includes lemurs" lists what the order holds, not orders. "Kinds of lemur include" is plural too.
	if !f.Tag(class.Outer.Head).IsPlural() && (class.Carrier == "" || f.Tag(verb) == lang.VBZ && !f.Tag(class.Head).IsPlural()) {
		return
	}
	start := verb + 1
	if f.Word(start) == ":" {
		start++
	}
	// "May include" lists members as surely as "include".
	members := f.listFrom(start)
	marks := stance.Of(&f.Tree, verb) &^ stance.Modal
	f.add(Match{
		Pattern: bg.Include, Members: members.members, Closed: members.closed, Classes: []Class{class}, Marks: marks, Verb: verb, Cue: verb,
	})
}

// findCalled tells a member ("a disease called kuru") from another name ("kuru, also called laughing sickness").
func (f *finder) findCalled(verb int) {
	start := verb + 1
	if f.says(start, "to", "as") {
		start++
	}
	if f.Word(start) == "as" {
		start++
	} else if word := f.Word(verb); word == "known" || word == "referred" {
		return
	}
	members := f.listFrom(start)
	end, also := verb-1, false
	for ; isAlsoKnown(f.Word(end)) || f.Word(end) == "more" || f.Word(end) == "," || f.Word(end) == "("; end-- {
		also = also || isAlsoKnown(f.Word(end)) || f.Word(end) == "("
	}
	before, found := f.endingAt(end)
	// In "the Greeks called the planet Ares" the phrase before is who does the naming.
	if !found || len(members.members) == 0 || f.Tag(before.Head) == lang.NNPS && f.Head(before.Head) == verb && f.Word(end+1) != "," {
		return
	}
	if (also || before.First == 0 && f.Word(end+1) == ",") && !f.isIndefinite(before) {
		for _, member := range members.members {
			f.addAlias(before, member)
		}
		return
	}
	// One thing has one name, or several with "or". After "a disorder called X," another item of a list begins.
	last := members.members[len(members.members)-1]
	if f.isIndefinite(before) && f.classOf(before).Carrier == "" && f.Word(last.First-1) != "or" && !also {
		members = list{members: members.members[:1]}
	}
	f.addCued(bg.Called, end+1, members)
}

// addAlias keeps a pair only if both phrases are whole names.
func (f *finder) addAlias(of phrase.Phrase, other Member) {
	next := f.after(other.Phrase)
	if other.Carrier == "" && !other.Detached && f.Tag(next) != lang.IN && f.Tag(of.First-1) != lang.IN && !f.Has(other.Phrase, isOther) {
		f.aliases = append(f.aliases, Alias{of, other.Phrase})
	}
}
