package scoretriples

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/ontology/scope"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/taxonomy"
)

// pool holds the triples of the scored table and of those that only lend support.
type pool struct {
	support.Pool
	graph *taxonomy.Graph
	// arguments is indexed by node.
	arguments []*argument
	// rows holds the place of each scored row's triple.
	rows []int32
	// opposite holds, for each relation, the one that negates it or that it negates, or -1.
	opposite []int32
	negated  []bool

	terms       *terms
	places      map[support.Triple]int32
	relationIDs map[string]int32
	byKey       map[relationKey]int32
}

type relationKey struct {
	property.Key
	negated bool
}

func newPool(s *scope.Scope, rows int) *pool {
	return &pool{
		graph: taxonomy.New(s), terms: newTerms(s), places: make(map[support.Triple]int32, rows),
		relationIDs: map[string]int32{}, byKey: map[relationKey]int32{},
	}
}

// add pools a table, and gives the place of each row.
func (p *pool) add(ctx context.Context, s *sheet) ([]int32, error) {
	places := make([]int32, len(s.Rows))
	for i, row := range s.Rows {
		if err := s.checkFilled(row); err != nil {
			return nil, err
		}
		count, err := s.countOf(row)
		if err != nil {
			return nil, err
		}
		if i%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		triple := support.Triple{
			Subject: p.terms.number(row.Get(s.subject)), Relation: p.relationID(row.Get(s.relation)), Object: p.terms.number(row.Get(s.object)),
		}
		places[i] = p.Add(p.places, triple, count)
	}
	return places, nil
}

// relationID gives one number to the forms of a phrase: "contain", "contains".
func (p *pool) relationID(cell string) int32 {
	id, known := p.relationIDs[cell]
	if known {
		return id
	}
	words := spaced(cell)
	key, negated := property.Fold(words)
	if id, known = p.byKey[relationKey{key, negated}]; !known {
		id = int32(len(p.Relations))
		p.Relations, p.negated, p.opposite = append(p.Relations, support.Relation{Phrase: words}), append(p.negated, negated),
			append(p.opposite, -1)
		p.byKey[relationKey{key, negated}] = id
		if other, found := p.byKey[relationKey{key, !negated}]; found {
			p.opposite[id], p.opposite[other] = other, id
		}
	}
	p.relationIDs[cell] = id
	return id
}

// spaced makes words of "has_part" and "HasPart".
func spaced(cell string) string {
	var words strings.Builder
	for i, r := range cell {
		if r >= 'A' && r <= 'Z' && i > 0 && cell[i-1] >= 'a' && cell[i-1] <= 'z' {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
	}
	return table.Fold(strings.ReplaceAll(words.String(), "_", " "))
}

// settle gives each name a sense and a node, and merges the triples of names that turn out to be synonyms.
func (p *pool) settle() {
	names := p.terms.names
	p.terms.chooseSenses(p.Triples)
	nodes := make([]int32, len(names))
	for i := range names {
		nodes[i] = int32(p.graph.Resolve(names[i].Mention))
	}
	p.arguments = make([]*argument, p.graph.Len())
	for i := len(names) - 1; i >= 0; i-- {
		p.arguments[nodes[i]] = newArgument(&names[i])
	}
	p.places, p.terms = nil, nil
	p.renumber(nodes)
}

// renumber puts nodes in place of names. It sorts the triples too, so that neighbours read the same parts of the indexes.
func (p *pool) renumber(nodes []int32) {
	type placed struct {
		support.Triple
		place int32
	}
	sorted := make([]placed, len(p.Triples))
	for place, t := range p.Triples {
		sorted[place] = placed{support.Triple{Subject: nodes[t.Subject], Relation: t.Relation, Object: nodes[t.Object]}, int32(place)}
	}
	slices.SortFunc(sorted, func(a, b placed) int {
		return int(cmp.Or(a.Subject-b.Subject, a.Object-b.Object, a.Relation-b.Relation))
	})
	counts, moved := p.Counts, make([]int32, len(sorted))
	p.Triples, p.Counts = p.Triples[:0], make([]int32, 0, len(sorted))
	for i, t := range sorted {
		if i == 0 || t.Triple != sorted[i-1].Triple {
			p.Triples, p.Counts = append(p.Triples, t.Triple), append(p.Counts, 0)
		}
		moved[t.place] = int32(len(p.Triples) - 1)
		p.Count(moved[t.place], counts[t.place])
	}
	for i, place := range p.rows {
		p.rows[i] = moved[place]
	}
}

// tagRelations tags each phrase between two nouns, as a table gives no tags.
func (p *pool) tagRelations(ctx context.Context) error {
	const maxBytes = 200
	analyzer := pipeline.New()
	var tags []string
	for i := range p.Relations {
		relation := &p.Relations[i]
		words := strings.ToValidUTF8(relation.Phrase[:min(len(relation.Phrase), maxBytes)], "")
		subject := "People "
		if first, _, _ := strings.Cut(words, " "); strings.HasSuffix(first, "s") {
			subject = "It "
		}
		sentence := &analyzer.SplitLines(subject + words + " things .").Sentences[0]
		analyzer.Annotate(sentence, language.Tags)
		tags = tags[:0]
		for _, token := range sentence.Tokens[1:max(len(sentence.Tokens)-2, 1)] {
			tags = append(tags, token.Tag.String())
		}
		relation.Tags = strings.Join(tags, " ")
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}
