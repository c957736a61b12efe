package main

import (
	"encoding/json"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/propose"
	"espalier/internal/weigh/taxonomy"
)

// nameRow is a name with what is cheap to know of it. Weight is how many names it stands for.
type nameRow struct {
	Row      string   `json:"row"`
	Key      string   `json:"key"`
	Cut      bool     `json:"cut"`
	Weight   int      `json:"weight"`
	Features features `json:"features"`
}

// termRow is a name with its options. Weight is how many of a run's shortlist it stands for, which is none if it was not sampled.
type termRow struct {
	Weight   int             `json:"weight"`
	Row      string          `json:"row"`
	Key      string          `json:"key"`
	Name     string          `json:"name"`
	Known    *classRow       `json:"known,omitempty"`
	Cut      *cutTerm        `json:"cut,omitempty"`
	Twin     bool            `json:"twin,omitempty"`
	Short    bool            `json:"short,omitempty"`
	Evidence []fact.Evidence `json:"evidence"`
	Similar  []string        `json:"similar"`
	Vector   []float32       `json:"vector,omitempty"`
	Options  []optionRow     `json:"options"`
}

type optionRow struct {
	classRow
	Probability float64        `json:"probability"`
	Said        *fact.Evidence `json:"said,omitempty"`
	// Grade is set where it follows from how the sentence was made.
	Grade    string   `json:"grade,omitempty"`
	Features features `json:"features"`
	// Ties holds, by formula, the numbers of the ties that it is an end of.
	Ties map[string][]uint32 `json:"ties,omitempty"`
}

// tieEnds holds the Ties of each option of a run.
type tieEnds map[*propose.Option]map[string][]uint32

// tiesOf numbers a run's ties, apart from those of a run on another text.
func tiesOf(p *propose.Proposals, text string) tieEnds {
	ends, first := tieEnds{}, draw(text)
	for i, tie := range p.Ties(slices.Collect(p.AllOptions)) {
		for _, end := range [...]*propose.Option{tie.A, tie.B} {
			if ends[end] == nil {
				ends[end] = map[string][]uint32{}
			}
			ends[end][tie.Formula] = append(ends[end][tie.Formula], first+uint32(i))
		}
	}
	return ends
}

type synonymRow struct {
	Row string `json:"row"`
	classRow
	Key         string          `json:"key"`
	Name        string          `json:"name"`
	Cut         bool            `json:"cut"`
	Probability float64         `json:"probability"`
	Evidence    []fact.Evidence `json:"evidence"`
	Features    features        `json:"features"`
}

// classRow is what a labeller needs to know of a class. A new one has its key for an IRI.
type classRow struct {
	IRI        string   `json:"iri"`
	Label      string   `json:"label"`
	New        bool     `json:"new,omitempty"`
	Imported   bool     `json:"imported,omitempty"`
	Definition string   `json:"definition,omitempty"`
	Synonyms   []string `json:"synonyms,omitempty"`
	Above      []string `json:"above"`
	Below      []string `json:"below"`
}

type features map[string]float32

func featuresOf(v *logistic.Vector) features {
	all := features{}
	for name, value := range v.All() {
		all[string(name)] = float32(value)
	}
	return all
}

func writeRows(out *json.Encoder, p *propose.Proposals, cut gold, labelled map[string]bool, short []any) error {
	const worthLabelling = 0.25
	rows, ties := append(nameRows(p, cut), short...), tiesOf(p, "")
	for _, term := range p.Terms {
		key := p.Graph().Key(term.Node)
		if len(term.Options) > 0 && (isSampled(key) || cut.has(key) || labelled[key] || term.Options[0].Probability >= worthLabelling) {
			rows = append(rows, termRowOf(p, term, cut, ties))
		}
	}
	for _, synonym := range p.Synonyms {
		row := synonymRow{Row: "synonym", classRow: describeClass(p, synonym.Of), Key: lexicon.Key(synonym.Name), Name: synonym.Name}
		row.Cut, row.Probability = cut.Synonyms[row.Key] == row.IRI, synonym.Probability
		row.Evidence, row.Features = quote(p, p.WitnessesOf(synonym)), featuresOf(synonym.Features)
		rows = append(rows, row)
	}
	for _, row := range rows {
		if err := out.Encode(row); err != nil {
			return err
		}
	}
	return nil
}

// nameRows gives the names that were cut, and a sample of the others.
func nameRows(p *propose.Proposals, cut gold) (rows []any) {
	for _, name := range p.Names.Compared() {
		row := nameRow{Row: "name", Key: p.Graph().Key(name.Node), Weight: 1}
		if _, row.Cut = cut.Terms[row.Key]; !row.Cut {
			row.Weight = sampledOneIn
		}
		if p.Graph().IsName(name.Node) && (row.Cut || isSampled(row.Key)) {
			var v logistic.Vector
			p.DescribeName(name.Node, &v)
			row.Features = featuresOf(&v)
			rows = append(rows, row)
		}
	}
	return rows
}

func termRowOf(p *propose.Proposals, term *propose.Term, cut gold, ties tieEnds) termRow {
	graph := p.Graph()
	row := termRow{Row: "term", Key: graph.Key(term.Node), Name: graph.Label(term.Node)}
	_, row.Twin = cut.Synonyms[row.Key]
	if described, found := cut.Terms[row.Key]; found {
		row.Cut = &described
	}
	switch {
	case term.Forced:
	case row.Cut != nil:
		row.Weight = 1
	case isSampled(row.Key):
		row.Weight = sampledOneIn
	}
	if graph.IsTerm(term.Node) {
		row.Known = new(describeClass(p, term.Node))
	}
	if name := p.Names.Of(term.Node); name != nil {
		row.Evidence = quote(p, name.Witnesses())
	}
	if term.Answer != nil {
		row.Vector = make([]float32, len(term.Answer.Vector.Levels))
		term.Answer.Vector.AddTo(row.Vector, 1)
		for _, match := range term.Answer.SameAs {
			row.Similar = append(row.Similar, graph.Label(taxonomy.Node(match.Term)))
		}
	}
	for _, option := range term.Options {
		shown := optionRow{classRow: describeClass(p, option.Class), Probability: option.Probability, Features: featuresOf(option.Features)}
		if shown.Ties = ties[option]; option.Pair != nil {
			shown.Said = new(p.Quotes.Quote(option.Pair.Mentions[0].Witness()))
		}
		row.Options = append(row.Options, shown)
	}
	return row
}

func quote(p *propose.Proposals, witnesses []claim.Witness) (evidence []fact.Evidence) {
	for _, witness := range witnesses {
		evidence = append(evidence, p.Quotes.Quote(witness))
	}
	return evidence
}

func describeClass(p *propose.Proposals, class taxonomy.Node) classRow {
	const few = 6
	graph, ont := p.Graph(), p.Scope.Ontology
	row := classRow{IRI: graph.Key(class), Label: graph.Label(class), New: !graph.IsTerm(class)}
	if row.New {
		if term := p.TermOf(class); term != nil && len(term.Options) > 0 {
			row.Above = []string{graph.Label(term.Options[0].Class)}
		}
		return row
	}
	term := &ont.Terms[class]
	row.IRI, row.Imported, row.Definition = term.IRI, term.Source != "", ont.Definition(ontology.TermID(class))
	for _, synonym := range term.Synonyms[:min(len(term.Synonyms), few)] {
		row.Synonyms = append(row.Synonyms, synonym.Text)
	}
	ancestors := graph.Ancestors(class)
	for _, above := range ancestors[:min(len(ancestors), few)] {
		row.Above = append(row.Above, graph.Label(above))
	}
	children := p.Scope.Children()[class]
	for i := 0; i < len(children); i += 1 + len(children)/(few+1) {
		row.Below = append(row.Below, ont.Terms[children[i]].Label)
	}
	return row
}
