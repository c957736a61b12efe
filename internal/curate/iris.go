package curate

import (
	"cmp"
	"fmt"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/fact/mint"
)

// naming remembers what the minter has said of each term, so that a step only asks about the terms that it brings.
type naming struct {
	// at holds, by node, one more than its index in answers.
	at      []int32
	answers []answer
	// round counts the times that the terms were named, and nodes is how many there were the last time.
	round, nodes int
}

// answer is a term's IRI, which the minter would pin again and, if isMinted, give again. It is empty if that is not known.
type answer struct {
	iri      string
	isMinted bool
	// displaced is another new term that was proposed with this IRI, or noNode.
	displaced Node
	// round is the last in which the term had this IRI.
	round int
}

var noAnswer answer

func (m *naming) of(n Node) *answer {
	if int(n) >= len(m.at) || m.at[n] == 0 {
		return &noAnswer
	}
	return &m.answers[m.at[n]-1]
}

func (m *naming) set(n Node, a answer) {
	if m.at[n] == 0 {
		m.answers = append(m.answers, a)
		m.at[n] = int32(len(m.answers))
	}
	*m.of(n) = a
}

func (m *naming) forget(nodes int) {
	m.at, m.answers, m.nodes = append(m.at[:0], make([]int32, nodes)...), m.answers[:0], nodes
}

// name settles the IRIs of the new terms. An accepted term keeps its own, and of two that were accepted with the same,
// the earlier. A term that decisions bring into the module gets one as a run would give it.
func (g *Grown) name() {
	m := &g.naming
	g.iris, g.spelled, g.clashes = make(map[Node]string, len(g.iris)), map[Node]string{}, nil
	claims := g.claims()
	isNews := func(c claim) bool { return m.of(c.term).iri != c.iri }
	if m.round++; m.nodes != g.Nodes() || len(g.lost) > 0 || slices.ContainsFunc(claims, isNews) {
		g.pin(claims)
	} else {
		for _, c := range claims {
			m.of(c.term).round = m.round
		}
	}
	waiting := g.unnamed()
	for _, c := range claims {
		if a := m.of(c.term); a.round == m.round {
			waiting = g.give(c.term, a, waiting)
		}
	}
	slices.Sort(waiting)
	for at := 0; at < len(waiting); at++ { // The list grows meanwhile.
		n := waiting[at]
		if m.of(n).round == m.round {
			continue
		}
		isSettled := m.of(n).isMinted && g.IsPlaced(n)
		if !isSettled {
			var iri string
			iri, isSettled = g.mint(n)
			m.set(n, answer{iri: iri, isMinted: isSettled, displaced: g.displacedBy(n, iri)})
		}
		a := m.of(n)
		if a.round, waiting = m.round, g.give(n, a, waiting); !isSettled {
			a.iri = ""
		}
	}
	g.respell()
	for _, lost := range g.lost {
		g.clashes = append(g.clashes,
			fmt.Sprintf("“%s” was accepted as <%s>, %s, so it is now <%s>.", g.Label(lost.term), lost.iri, lost.why, g.IRI(lost.term)))
	}
}

// give gives a term its IRI, and adds any that this displaces to those that wait for one.
func (g *Grown) give(n Node, a *answer, waiting []Node) []Node {
	if a.iri != g.described[n].IRI {
		g.iris[n] = a.iri
	}
	if a.displaced != noNode {
		waiting = append(waiting, a.displaced)
	}
	return waiting
}

func (g *Grown) displacedBy(n Node, iri string) Node {
	if iri != g.described[n].IRI {
		if other, found := g.proposedWith(iri); found && g.isNew[other] {
			return other
		}
	}
	return noNode
}

// lostIRI is one that a term was accepted with, and does not have.
type lostIRI struct {
	term     Node
	iri, why string
}

// claim is an IRI that a new term was accepted with, as the subject (0) or the object (1) of a decision.
type claim struct {
	by   *decision
	iri  string
	term Node
	end  int32
}

func (g *Grown) claims() []claim {
	claims := make([]claim, 0, len(g.decided))
	for i, d := range g.inForce {
		if d.Verdict != fact.Accept {
			continue
		}
		r := &g.proposed[i]
		for _, c := range [...]claim{{d, d.SubjectIRI, r.Subject, 0}, {d, d.ObjectIRI, r.Object, 1}} {
			if g.isNew[c.term] && g.Merged(c.term) == c.term && c.iri != "" && !mint.IsDraft(c.iri) {
				claims = append(claims, c)
			}
		}
	}
	return claims
}

// pin gives the accepted terms their IRIs, afresh.
func (g *Grown) pin(claims []claim) {
	m := &g.naming
	m.forget(g.Nodes())
	slices.SortFunc(claims, func(a, b claim) int { return cmp.Or(earlierFirst(a.by, b.by), int(a.end-b.end)) })
	holders := make(map[string]Node, len(claims))
	g.lost = nil
	for _, c := range claims {
		lost := lostIRI{c.term, c.iri, "which the ontology has retired"}
		if iri := m.of(c.term).iri; iri != "" && (iri == c.iri || !mint.IsNumbered(c.iri)) {
			continue
		} else if iri != "" {
			lost.why = "but before that with another IRI"
		} else if holder, taken := holders[c.iri]; taken {
			lost.why = "which “" + g.Label(holder) + "” was accepted with before"
		} else if g.minter.Pin(g.key(c.term), c.iri) {
			holders[c.iri] = c.term
			m.set(c.term, answer{iri: c.iri, displaced: g.displacedBy(c.term, c.iri), round: m.round})
			continue
		} else if own, found := g.Ontology().ByIRI(c.iri); found {
			lost.why = "which is the ontology's “" + g.Label(Node(own)) + "”"
		}
		if !slices.Contains(g.lost, lost) {
			g.lost = append(g.lost, lost)
		}
	}
}

// unnamed lists the new terms whose IRIs neither the run nor a claim has settled.
func (g *Grown) unnamed() (nodes []Node) {
	for _, i := range g.involved {
		r := &g.rows[i]
		if r.Status == Gone || i < g.ranked && r.Verdict != Accept && (r.Status != Added || g.isChecked(i)) {
			continue
		}
		for _, n := range [...]Node{r.Subject, r.Object} {
			if g.isNew[n] && g.naming.of(n).round != g.naming.round {
				nodes = append(nodes, n)
			}
		}
	}
	return nodes
}

// mint gives a term an IRI, which is settled if the term is in the module.
func (g *Grown) mint(n Node) (iri string, isSettled bool) {
	term, key := g.described[n], g.key(n)
	iri = g.minter.Resume(key, term.Label, term.Individual, term.IRI)
	if !g.IsPlaced(n) {
		return iri, false
	}
	settled, err := g.minter.Settle(key, iri)
	if err != nil {
		g.clashes = append(g.clashes, fmt.Sprintf("“%s” has no number, as %v.", g.Label(n), err))
		return iri, false
	}
	return settled, true
}

// respell gives each renamed term an IRI that spells its new name. A numbered one stays.
func (g *Grown) respell() {
	if len(g.renamed) == 0 {
		return
	}
	holders := make(map[string]Node, len(g.iris))
	for n, iri := range g.iris {
		holders[iri] = n
	}
	for _, n := range slices.Sorted(slices.Values(slices.DeleteFunc(slices.Clone(g.edited), func(n Node) bool { return !g.isRenamed(n) }))) {
		if g.edits[n].into != noNode || mint.IsNumbered(g.IRI(n)) {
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
