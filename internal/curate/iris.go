package curate

import (
	"cmp"
	"fmt"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/fact/mint"
)

// name settles the IRIs of the new terms. An accepted term keeps its own, and of two that were accepted with the same,
// the earlier. A term that decisions bring into the module gets one as a run would give it.
func (g *Grown) name() {
	g.iris, g.spelled, g.clashes = map[Node]string{}, map[Node]string{}, nil
	holders := g.pin()
	waiting := g.unnamed()
	for iri := range holders {
		if n, found := g.proposedWith(iri); found && g.isNew[n] {
			waiting = append(waiting, n)
		}
	}
	slices.Sort(waiting)
	done := map[Node]bool{}
	for at := 0; at < len(waiting); at++ { // The list grows meanwhile.
		n := waiting[at]
		if _, pinned := g.iris[n]; pinned || done[n] {
			continue
		}
		done[n] = true
		iri := g.mint(n)
		if other, found := g.proposedWith(iri); found && g.isNew[other] {
			waiting = append(waiting, other)
		}
		g.iris[n], holders[iri] = iri, n
	}
	g.respell(holders)
	for _, lost := range g.lost {
		g.clashes = append(g.clashes,
			fmt.Sprintf("“%s” was accepted as <%s>, %s, so it is now <%s>.", g.Label(lost.term), lost.iri, lost.why, g.IRI(lost.term)))
	}
	for n, iri := range g.iris {
		if iri == g.described[n].IRI {
			delete(g.iris, n)
		}
	}
}

// lostIRI is one that a term was accepted with, and does not have.
type lostIRI struct {
	term     Node
	iri, why string
}

// pin gives the accepted terms their IRIs.
func (g *Grown) pin() (holders map[string]Node) {
	type claim struct {
		by   *decision
		term Node
		iri  string
		end  int
	}
	var claims []claim
	for i, d := range g.inForce {
		r := &g.proposed[i]
		for _, c := range [...]claim{{d, r.Subject, d.SubjectIRI, 0}, {d, r.Object, d.ObjectIRI, 1}} {
			if d.Verdict == fact.Accept && g.isNew[c.term] && g.Merged(c.term) == c.term && c.iri != "" && !mint.IsDraft(c.iri) {
				claims = append(claims, c)
			}
		}
	}
	slices.SortFunc(claims, func(a, b claim) int { return cmp.Or(earlierFirst(a.by, b.by), a.end-b.end) })
	holders = make(map[string]Node, len(claims))
	g.lost = nil
	for _, c := range claims {
		lost := lostIRI{c.term, c.iri, "which the ontology has retired"}
		if iri, pinned := g.iris[c.term]; pinned && (iri == c.iri || !mint.IsNumbered(c.iri)) {
			continue
		} else if pinned {
			lost.why = "but before that with another IRI"
		} else if holder, taken := holders[c.iri]; taken {
			lost.why = "which “" + g.Label(holder) + "” was accepted with before"
		} else if g.minter.Pin(g.key(c.term), c.iri) {
			g.iris[c.term], holders[c.iri] = c.iri, c.term
			continue
		} else if own, found := g.Ontology().ByIRI(c.iri); found {
			lost.why = "which is the ontology's “" + g.Label(Node(own)) + "”"
		}
		if !slices.Contains(g.lost, lost) {
			g.lost = append(g.lost, lost)
		}
	}
	return holders
}

// unnamed lists the new terms whose IRIs the run did not settle.
func (g *Grown) unnamed() (nodes []Node) {
	for i := range g.rows {
		r := &g.rows[i]
		if r.Status == Gone || int32(i) < g.ranked && r.Verdict != Accept && (r.Status != Added || g.isChecked(int32(i))) {
			continue
		}
		for _, n := range [...]Node{r.Subject, r.Object} {
			if g.isNew[n] {
				nodes = append(nodes, n)
			}
		}
	}
	return nodes
}

func (g *Grown) mint(n Node) string {
	term, key := g.described[n], g.key(n)
	iri := g.minter.Resume(key, term.Label, term.Individual, term.IRI)
	if !g.IsPlaced(n) {
		return iri
	}
	settled, err := g.minter.Settle(key, iri)
	if err != nil {
		g.clashes = append(g.clashes, fmt.Sprintf("“%s” has no number, as %v.", g.Label(n), err))
		return iri
	}
	return settled
}

// respell gives each renamed term an IRI that spells its new name. A numbered one stays.
func (g *Grown) respell(holders map[string]Node) {
	for _, n := range slices.Sorted(slices.Values(g.edited)) {
		if e := g.edits[n]; e.label == "" || e.into != noNode || mint.IsNumbered(g.IRI(n)) {
			continue
		}
		iri := g.minter.Spell(g.Label(n), g.Individual(n), g.IRI(n))
		other, taken := holders[iri]
		if !taken {
			other, taken = g.proposedWith(iri)
		}
		if iri != "" && (!taken || g.Merged(other) == n) {
			g.spelled[n], holders[iri] = iri, n
		}
	}
}
