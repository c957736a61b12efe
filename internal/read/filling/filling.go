// Package filling observes what sentences say in an ontology's own properties: of named things, and in their open triples.
package filling

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/entity"
	"espalier/internal/read/habit"
	"espalier/internal/read/meaning"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
)

// Floor is the probability below which a reading is not observed.
const Floor = 0.3

// Reader holds what all threads share.
type Reader struct {
	scope *scope.Scope
	// fills reports whether a property is one for named things.
	fills func(ontology.PropertyID) bool
	// schema is nil if the ontology wants none of its properties filled. With things, it wants some for named things.
	schema *meaning.Schema
	things bool
	// sparing says that it is a large one, and settled that it also takes only relations like those that it has.
	sparing, settled bool
	// lists says that only triples of kinds are wanted, since the fillings say the rest.
	lists bool
	// Inspect, if set, is shown each filling with its sentence and what its probability rests on, for training.
	Inspect func(sentence string, f *observation.Filling, evidence *logistic.Vector)
}

// New prepares an ontology's properties.
func New(s *scope.Scope) *Reader {
	habits := habit.Of(s.Ontology)
	r := newReader(s, habits.Wanted(), habits.Fills)
	r.sparing = !habits.IsForThings()
	r.settled = r.sparing && habits.IsSettled()
	return r
}

func newReader(s *scope.Scope, wanted []ontology.PropertyID, fills func(ontology.PropertyID) bool) *Reader {
	r := &Reader{scope: s, fills: fills}
	if wanted = withoutTwins(s.Ontology, wanted); len(wanted) > 0 {
		r.schema, r.things = meaning.NewSchema(meaning.BuiltIn(), s, wanted), slices.ContainsFunc(wanted, fills)
	}
	return r
}

// Finder reads one document at a time, on one thread.
type Finder struct {
	*Reader
	entities *entity.Finder
	matcher  *meaning.Matcher
	sentence *phrase.Sentence
	mentions []entity.Mention
	entered  bool
}

// NewFinder makes a finder with its own scratch space. It looks names up in a scope of the reader's ontology.
func (r *Reader) NewFinder(names *scope.Scope) *Finder {
	f := &Finder{Reader: r, entities: entity.NewFinder(names)}
	if r.schema != nil {
		f.matcher = r.schema.NewMatcher()
		f.matcher.Lexicon = names.Lexicon
	}
	return f
}

// Observe adds a sentence's fillings to what else was found in it, and gives its triples their readings.
func (f *Finder) Observe(s *phrase.Sentence, found *observation.Sentence) {
	if f.schema == nil || !f.things && len(found.Triples) == 0 {
		return
	}
	f.sentence, f.mentions = s, f.entities.Mentions(s)
	if len(f.mentions) < 2 {
		return
	}
	f.entered = false
	for i := range found.Triples {
		f.readTriple(&found.Triples[i])
	}
	if !f.things || !slices.ContainsFunc(f.mentions, func(m entity.Mention) bool { return isThing(&m) }) {
		return
	}
	f.enter()
	var read []reading
	for pair := range Pairs(f.matcher, &s.Tree, f.mentions) {
		matters := f.fills
		if f.settled && pair.Link.IsForeign() {
			matters = f.fillsWithValue
		}
		candidates := f.matcher.Read(pair.Link, pair.Subjects, matters)
		if len(candidates) > 0 && candidates[0].Probability >= Floor && matters(candidates[0].Property) {
			read = append(read, f.reading(pair, candidates[0]))
		}
	}
	for i := range read {
		if slices.ContainsFunc(read, func(other reading) bool { return f.displaces(&other, &read[i]) }) {
			continue
		}
		made, evidence := f.filling(&read[i]), f.matcher.Evidence(read[i].link, &read[i].Candidate)
		if f.Inspect != nil {
			f.Inspect(found.Text, &made, &evidence)
		}
		if made.Probability = float32(meaning.Credit(&evidence)); made.Probability >= Floor {
			found.Fillings = append(found.Fillings, made)
		}
	}
}

// enter shows the sentence to the matcher, which most never need.
func (f *Finder) enter() {
	if !f.entered {
		f.matcher.Enter(&f.sentence.Tree, f.mentions)
		f.entered = true
	}
}

// reading is the likeliest of a link's candidates, and the mentions that it is of.
type reading struct {
	meaning.Candidate
	link            *meaning.Link
	subject, object *entity.Mention
}

// displaces reports whether a likelier reading has a better claim to an object. A value is one thing's, and a name is
// one thing's founder or birthplace, unless the things are listed together.
func (f *Finder) displaces(better, r *reading) bool {
	if better.object != r.object || better.Probability <= r.Probability || better.Property != r.Property && r.object.Form != entity.Literal {
		return false
	}
	first := func(i int) int {
		if f.sentence.Tokens[i].Dep == lang.DepConj {
			return f.sentence.Head(i)
		}
		return i
	}
	return first(better.subject.Head) != first(r.subject.Head)
}

func (f *Finder) reading(pair Pair, c meaning.Candidate) reading {
	r := reading{c, pair.Link, &f.mentions[pair.A], &f.mentions[pair.B]}
	if r.Features = slices.Clone(c.Features); c.Turned {
		r.subject, r.object = r.object, r.subject
	}
	return r
}

func (f *Finder) filling(r *reading) observation.Filling {
	made := observation.Filling{
		Reading: observation.Reading{Property: int32(r.Property) + 1, Probability: float32(r.Probability)},
		Subject: f.observed(r.subject), Object: f.observed(r.object), Phrase: f.matcher.Phrase(r.link),
	}
	made.SubjectClass, made.ObjectClass = f.matcher.Classes(r.link, &r.Candidate)
	if r.Slot != nil {
		literal, _ := r.Slot.Fill(r.object.Value, entity.Spell(&f.sentence.Tree, r.object.First, r.object.Last))
		made.Object = observation.Mention{Name: literal.Text, Start: made.Object.Start, End: made.Object.End}
		made.Datatype, made.ObjectClass = literal.Datatype, 0
	}
	return made
}

func (f *Finder) observed(m *entity.Mention) observation.Mention {
	tokens := f.sentence.Tokens
	made := observation.Mention{Start: tokens[m.First].Start - tokens[0].Start, End: tokens[m.Last].End - tokens[0].Start}
	if m.Entity != nil {
		made.Name, made.Term, made.Proper = m.Entity.Name, m.Entity.Term, m.Entity.Proper
	}
	return made
}

// mentionOf gives the index of the mention in which a name ends, or -1.
func (f *Finder) mentionOf(name *observation.Mention) int {
	tokens := f.sentence.Tokens
	end := name.End + tokens[0].Start
	return slices.IndexFunc(f.mentions, func(m entity.Mention) bool { return tokens[m.First].Start < end && end <= tokens[m.Last].End })
}

func (f *Finder) readTriple(t *observation.Triple) {
	a, b := f.mentionOf(&t.Subject), f.mentionOf(&t.Object)
	if a < 0 || b < 0 || a == b || f.mentions[a].Entity == nil || f.mentions[b].Entity == nil {
		return
	}
	// "The firm" is no class where the document has named a firm.
	if m := &f.mentions[a]; m.Form == entity.Described && t.SubjectCues&observation.Referred == 0 {
		t.Subject, t.SubjectCues = f.observed(m), t.SubjectCues|observation.Referred|observation.Named
	}
	if m := &f.mentions[b]; m.Form == entity.Described && t.ObjectCues&observation.Referred == 0 {
		t.Object, t.ObjectCues = f.observed(m), t.ObjectCues|observation.Referred|observation.Named
	}
	if t.Marks != 0 || f.staysCandidate(t) || f.lists && t.Subject.Proper && t.Object.Proper {
		return
	}
	f.enter()
	link, found := f.matcher.Link(a, b, nameSteps)
	if !found {
		return
	}
	if candidates := f.matcher.Read(link, [2]bool{true, true}, meaning.Any); len(candidates) > 0 && candidates[0].Slot == nil {
		if best := &candidates[0]; best.Probability >= Floor {
			t.Reading = observation.Reading{Property: int32(best.Property) + 1, Turned: best.Turned, Probability: float32(best.Probability)}
		}
	}
}

// staysCandidate is true of a triple that a large ontology would not take, whatever its property.
func (f *Finder) staysCandidate(t *observation.Triple) bool {
	isOfKinds := !t.Subject.Proper && !t.Object.Proper
	return f.sparing && (t.Subject.Term == 0 && t.Object.Term == 0 || isOfKinds && t.Cues.HoldOfSome())
}

// fillsWithValue is true of the properties that need no precedent in a settled ontology.
func (r *Reader) fillsWithValue(id ontology.PropertyID) bool {
	return r.scope.Ontology.Properties[id].Kind == ontology.DataProperty && r.fills(id)
}

// Finish gives each thing its fullest name throughout a document's observations, and starts on the next document.
func (f *Finder) Finish(observed *observation.Document) {
	defer f.entities.Reset()
	if !f.things {
		return
	}
	for name := range observed.Names {
		if full := f.entities.Full(name.Name); full != nil && name.Term == 0 && !strings.EqualFold(full.Name, name.Name) {
			*name = observation.Mention{Name: full.Name, Term: full.Term, Proper: true, Start: name.Start, End: name.End}
		}
	}
}
