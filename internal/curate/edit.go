package curate

import (
	"cmp"
	"maps"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/ontology/lexicon"
)

// edit is what decisions say of a term, and so of every fact that names it.
type edit struct {
	// label is a new name, and spelling the one that it was accepted with, if the run writes that otherwise.
	label, spelling string
	kind            fact.Kind
	// into is the term that it is merged with, or noNode. source is the row whose decision says so.
	into     Node
	source   int32
	rejected bool
	// notCalled holds its rejected synonyms.
	notCalled []string
}

func (g *Grown) isEdited(n Node) bool {
	word := uint(n) / 64
	return word < uint(len(g.editedBits)) && g.editedBits[word]>>(uint(n)%64)&1 != 0
}

func (g *Grown) editOf(n Node) *edit {
	if !g.isEdited(n) {
		return nil
	}
	return g.edits[n]
}

func (g *Grown) editFor(n Node) *edit {
	if missing := int(n) + 1 - len(g.edits); missing > 0 {
		g.edits = append(g.edits, make([]*edit, missing)...)
		g.editedBits = append(g.editedBits, make([]uint64, int(n)/64+1-len(g.editedBits))...)
	}
	if g.edits[n] == nil {
		g.edits[n], g.edited = &edit{into: noNode}, append(g.edited, n)
		g.editedBits[n/64] |= 1 << (n % 64)
	}
	return g.edits[n]
}

// Merged gives the term that one was merged with in the end, or itself.
func (g *Grown) Merged(n Node) Node {
	for edit := g.editOf(n); edit != nil && edit.into != noNode; edit = g.editOf(n) {
		n = edit.into
	}
	return n
}

// gatherEdits collects what the decisions say of terms. Where they differ, the latest counts.
func (g *Grown) gatherEdits() {
	for _, n := range g.edited {
		g.edits[n] = nil
	}
	clear(g.editedBits)
	g.edited, g.mergedNames = g.edited[:0], map[int32]int32{}
	var corrected, rejected []int32
	for i, d := range g.inForce {
		subject := g.proposed[i].Subject
		if d.Verdict == fact.Accept && g.proposed[i].Places() {
			g.keepAsAccepted(i, d)
		}
		if g.isNew[subject] && (d.Correction.OfTerm() != (fact.Correction{}) || g.isReleased(subject, d.SubjectIRI)) {
			corrected = append(corrected, i)
		}
		if d.Verdict != fact.Accept {
			rejected = append(rejected, i)
		}
	}
	slices.SortFunc(corrected, func(a, b int32) int { return earlierFirst(g.last(a), g.last(b)) })
	merges := map[Node]edit{}
	for _, i := range corrected {
		g.correctTerm(i, g.last(i), merges)
	}
	for _, n := range slices.Sorted(maps.Keys(merges)) {
		g.merge(n, merges[n].into, merges[n].source)
	}
	g.renamed = map[string]Node{}
	for _, i := range corrected {
		if n := g.proposed[i].Subject; g.isRenamed(n) && g.Merged(n) == n {
			g.renamed[lexicon.Key(g.editOf(n).label)] = n
		}
	}
	slices.Sort(rejected)
	for _, i := range rejected {
		g.rejectOfTerm(i, g.last(i).Verdict)
	}
}

// keepAsAccepted keeps a run from changing the new terms of an accepted is-a: the subject's spelling, and what is a class.
// Of several decisions on one term, the earliest counts. Corrections come after this, and so prevail.
func (g *Grown) keepAsAccepted(i int32, d *decision) {
	r := &g.proposed[i]
	if class := g.described[r.Object]; r.is(recalled) && g.isNew[r.Object] && class.Individual && !class.Concept {
		g.editFor(r.Object).kind = fact.Subclass
	}
	if !g.isNew[r.Subject] {
		return
	}
	term := g.described[r.Subject]
	isSwitched := !term.Concept && term.Individual != (d.Kind == fact.Instance)
	isRespelled := d.Subject != term.Label && lexicon.Key(d.Subject) == g.key(r.Subject)
	isEarlier := func(other int32) bool {
		return g.proposed[other].Places() && g.Decision(other).Verdict == fact.Accept && earlierFirst(g.last(other), d) < 0
	}
	if !isSwitched && !isRespelled || slices.ContainsFunc(g.proposedAbout(r.Subject), isEarlier) {
		return
	}
	if isRespelled {
		g.editFor(r.Subject).spelling = d.Subject
	}
	if e := g.editFor(r.Subject); isSwitched && e.kind == "" {
		e.kind = d.Kind
	}
}

// isReleased reports whether the IRI that a new term was accepted with is the ontology's by now.
func (g *Grown) isReleased(n Node, iri string) bool {
	if iri == "" || g.naming.of(n).iri == iri {
		return false
	}
	_, found := g.released(iri)
	return found
}

// correctTerm takes a decision's corrections of its new subject. A term that turns out to exist is merged with it.
func (g *Grown) correctTerm(i int32, d *decision, merges map[Node]edit) {
	subject, c := g.proposed[i].Subject, d.Correction
	if c.Label != "" || c.Kind != "" {
		e := g.editFor(subject)
		e.label, e.kind = cmp.Or(c.Label, e.label), cmp.Or(c.Kind, e.kind)
	}
	if d.mergeTo != noNode {
		merges[subject] = edit{into: d.mergeTo, source: i}
	} else if own, found := g.released(d.SubjectIRI); found {
		merges[subject] = edit{into: own, source: i}
	} else if c.Label == "" {
		return
	} else if own, found := g.ownTerm(c.Label); found {
		merges[subject] = edit{into: own, source: i}
	} else if namesake, found := g.newTerm(c.Label); found && namesake != subject {
		if _, decided := merges[namesake]; !decided {
			merges[namesake] = edit{into: subject, source: i}
		}
	}
}

// merge makes a new term's names synonyms of another term. It leaves out a merge that would close a ring.
func (g *Grown) merge(n, into Node, source int32) {
	if g.Merged(into) == n {
		return
	}
	e := g.editFor(n)
	e.into, e.source = into, source
	for _, name := range append([]string{g.described[n].Label}, g.described[n].Synonyms...) {
		g.mergedNames[g.textRow(n, fact.Synonym, name)] = source
	}
}

func (g *Grown) rejectOfTerm(i int32, verdict fact.Verdict) {
	switch r := &g.proposed[i]; {
	case verdict == fact.RejectTerm:
		g.editFor(g.Merged(r.Subject)).rejected = true
	case verdict == fact.Reject && r.Kind == Synonym:
		e := g.editFor(g.Merged(r.Subject))
		e.notCalled = append(e.notCalled, g.texts[i])
	}
}

func (g *Grown) isRenamed(n Node) bool {
	e := g.editOf(n)
	return e != nil && e.label != ""
}

// IsRejected reports whether a curator has rejected a term.
func (g *Grown) IsRejected(n Node) bool {
	e := g.editOf(n)
	return e != nil && e.rejected
}
