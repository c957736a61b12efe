package curate

import (
	"fmt"
	"slices"

	"espalier/internal/ontology/lexicon"
)

// synonymNames knows which new term, if any, was proposed with the name of each synonym.
type synonymNames struct {
	list []synonymName
	// rows and nodes count those that there were when the list was made.
	rows, nodes int
}

type synonymName struct {
	row  int32
	key  string
	term Node
}

func (g *Grown) nameOfSynonym(i int32, text string) synonymName {
	name := synonymName{i, lexicon.Key(text), noNode}
	if n, found := g.newTerm(text); found {
		name.term = n
	}
	return name
}

func (g *Grown) listSynonymNames() []synonymName {
	names := &g.synonymNames
	if names.nodes != g.Nodes() {
		*names = synonymNames{nodes: g.Nodes()}
	}
	for ; names.rows < len(g.proposed); names.rows++ {
		if i := int32(names.rows); g.proposed[i].Kind == Synonym {
			names.list = append(names.list, g.nameOfSynonym(i, g.texts[i]))
		}
	}
	return names.list
}

// termNamed gives the new term of the module that has a synonym's name as its label now, or noNode.
func (g *Grown) termNamed(name synonymName) Node {
	n, isRenamed := g.renamed[name.key]
	if !isRenamed {
		if n = name.term; n == noNode || g.isRenamed(n) {
			return noNode
		}
	}
	if g.Merged(n) != n || len(g.AddedParents(n)) == 0 {
		return noNode
	}
	return n
}

// checkNames holds a name to being a synonym or a new term, never both. The less sure gives way.
func (g *Grown) checkNames() {
	const rule = "a name is a synonym or a new term, never both"
	rivals, named := g.rivalsForNames()
	g.sortSurestFirst(rivals)
	asTerm, asSynonym := map[Node]int32{}, map[Node]int32{}
	for _, i := range rivals {
		r := &g.rows[i]
		synonym, isSynonym := asSynonym[r.Subject]
		switch place, isTerm := asTerm[named[i]]; {
		case r.Places() && isSynonym:
			g.giveWay(i, fmt.Sprintf("%s, and %s", g.Quote(synonym), rule), append(g.renamers(r.Subject), int(synonym))...)
		case r.Places():
			asTerm[r.Subject] = i
		case isTerm:
			g.giveWay(i, fmt.Sprintf("%s, and %s", g.Quote(place), rule), int(place))
		case r.Status == Added && !isSynonym: // Of two terms that have each other's names, one stays.
			asSynonym[named[i]] = i
		}
	}
}

// renamers lists the rows whose decisions give a term its new name.
func (g *Grown) renamers(n Node) (rows []int) {
	for _, i := range g.proposedAbout(n) {
		if g.Decision(i).Correction.Label != "" {
			rows = append(rows, int(i))
		}
	}
	return rows
}

// rivalsForNames lists the synonyms that name another new term, with that term's places, where a decision has a part in that.
func (g *Grown) rivalsForNames() (rivals []int32, named map[int32]Node) {
	named, g.contested = map[int32]Node{}, map[int32]bool{}
	isOwnDoing := func(i int32) bool {
		r := &g.rows[i]
		return r.Verdict == Accept || r.Status == Added && !g.isChecked(i)
	}
	for _, name := range g.listSynonymNames() {
		if int(name.row) >= len(g.rows) || !g.rows[name.row].IsShown() {
			continue
		}
		r := &g.rows[name.row]
		if r.is(changed) {
			name = g.nameOfSynonym(name.row, g.ObjectText(name.row))
		}
		term := g.termNamed(name)
		if term == noNode || term == r.Subject {
			continue
		}
		rows := append(g.rowsAbout(term, (*Row).Links), name.row)
		for _, i := range rows {
			g.contested[i] = true
		}
		if _, isRenamed := g.renamed[name.key]; isRenamed || slices.ContainsFunc(rows, isOwnDoing) {
			rivals, named[name.row] = append(rivals, rows...), term
		}
	}
	slices.Sort(rivals)
	return slices.Compact(rivals), named
}
