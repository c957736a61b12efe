package patch

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"espalier/internal/fact"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// entry is all that is added about one term.
type entry struct {
	*change.Term
	// under is the IRI of the nearest term above a new one that the ontology has.
	under string
	// types holds the IRIs that a new term is declared by.
	types []string
	lines []line
}

// line is a statement, and the cross-references that annotate it.
type line struct {
	change.Statement
	references []string
}

func (l line) hasNotes() bool { return len(l.references) > 0 || l.SynonymType != "" }

func textLine(property string, literal change.Literal) line {
	return line{Statement: change.Statement{Fact: &fact.Fact{}, Form: change.Annotation, Property: property, Literal: literal}}
}

func linkLine(property, iri string) line {
	l := textLine(property, change.Literal{})
	l.Target = &change.Term{Term: fact.Term{IRI: iri}}
	return l
}

// editor makes entries of statements, and adds what the file's editors add to a term.
type editor struct {
	*source
	set     *change.Set
	options Options
	customs customs
	byIRI   map[string]*entry
	notes   []string
}

func newEditor(file *source, set *change.Set, options Options) *editor {
	return &editor{source: file, set: set, options: options, customs: customsOf(file), byIRI: map[string]*entry{}}
}

func (ed *editor) entries() []*entry {
	for _, term := range ed.set.Terms {
		ed.byIRI[term.IRI] = &entry{Term: term}
	}
	undefined := 0
	for _, term := range ed.set.Terms {
		e := ed.byIRI[term.IRI]
		if term.New {
			ed.introduce(e)
		}
		for _, s := range term.Statements {
			ed.state(e, s)
		}
		if term.New {
			ed.sign(e)
			if term.IsClass() && !slices.ContainsFunc(term.Statements, func(s change.Statement) bool { return s.Kind == fact.Definition }) {
				undefined++
			}
		}
	}
	if undefined > 0 && ed.customs.defines {
		ed.note(fmt.Sprintf("New terms without a definition, which most of the ontology's have: %d. "+
			"Write them into the column \"definition\" of terms.tsv, and run 'espalier decide' on it.", undefined))
	}
	entries := slices.SortedFunc(maps.Values(ed.byIRI), func(a, b *entry) int { return strings.Compare(a.IRI, b.IRI) })
	return slices.DeleteFunc(entries, func(e *entry) bool { return len(e.lines) == 0 })
}

func (ed *editor) note(text string) {
	if !slices.Contains(ed.notes, text) {
		ed.notes = append(ed.notes, text)
	}
}

// introduce declares and names a new term, and gives it what all terms in its part of the ontology have.
func (ed *editor) introduce(e *entry) {
	e.under = ed.oldAncestor(e.Term)
	e.types = ed.typesLike(e)
	if !e.Individual {
		e.Label = ed.customs.asLabel(e.Label)
	}
	property, label := ed.set.Label(e.Term)
	e.lines = append(e.lines, textLine(property, ed.customs.typed(label)))
	if ed.customs.repeatsID {
		e.lines = append(e.lines, textLine(idProperty, ed.customs.typed(change.Literal{Text: change.OBOID(e.IRI)})))
	}
	for _, property := range ed.customs.shared {
		values := slices.DeleteFunc(slices.Clone(ed.about(e.under)), func(p rdf.Pair) bool { return ed.Name(p.Predicate) != property })
		if id, _ := ed.ontology.ByIRI(e.under); len(values) == 0 || ed.ontology.Terms[id].Source != "" {
			values = ed.usualValue(property)
		}
		for _, value := range values {
			e.lines = append(e.lines, ed.lineLike(value, ed.textOf(value.Object)))
		}
	}
}

func (ed *editor) oldAncestor(term *change.Term) string {
	for range len(ed.set.Terms) {
		at := slices.IndexFunc(term.Statements, func(s change.Statement) bool { return s.Kind.Places() })
		if !term.New || at < 0 {
			break
		}
		term = term.Statements[at].Target
	}
	return term.IRI
}

// typesLike declares a class or concept as its parent is declared, which may be by rdfs:Class.
func (ed *editor) typesLike(e *entry) []string {
	var types []string
	for _, pair := range ed.about(e.under) {
		isClass := pair.Object == rdf.Class || pair.Object == rdf.RDFSClass
		isConcept := pair.Object == rdf.Concept || pair.Object == rdf.NamedIndividual
		if pair.Predicate == rdf.Type && (e.IsClass() && isClass || e.Concept && isConcept) && !slices.Contains(types, ed.Name(pair.Object)) {
			types = append(types, ed.Name(pair.Object))
		}
	}
	if concept := rdf.SKOSNamespace + "Concept"; e.Concept && !slices.Contains(types, concept) {
		return append(types, concept)
	}
	if len(types) == 0 {
		return []string{rdf.OWLNamespace + e.Kind()}
	}
	return types
}

// usualValue gives the commonest value that own terms have for a property.
func (ed *editor) usualValue(property string) []rdf.Pair {
	counts, pairs := map[string]int{}, map[string]rdf.Pair{}
	for _, term := range ed.own {
		for _, pair := range ed.about(term.IRI) {
			if ed.Name(pair.Predicate) == property {
				counts[ed.textOf(pair.Object)]++
				pairs[ed.textOf(pair.Object)] = pair
			}
		}
	}
	return []rdf.Pair{pairs[commonest(counts)]}
}

// lineLike makes a line with the property of a pair, and a value of its kind.
func (ed *editor) lineLike(model rdf.Pair, value string) line {
	if !model.Object.IsLiteral() {
		return linkLine(ed.Name(model.Predicate), value)
	}
	like := ed.Literal(model.Object)
	return textLine(ed.Name(model.Predicate), change.Literal{Text: value, Language: like.Language, Datatype: ed.Name(like.Datatype)})
}

func (ed *editor) state(e *entry, s change.Statement) {
	next := line{Statement: s}
	if s.Kind == fact.Definition {
		next.Literal.Text = ed.customs.asDefinition(s.Literal.Text)
	}
	isText := s.Kind == fact.Definition || s.Kind == fact.Synonym
	if isText {
		next.Literal = ed.customs.typed(next.Literal)
	}
	references := ed.customs.asReferences(ed.set.References(s))
	citesOnAxioms := ed.syntax == load.OBO || ed.customs.citesOnAxioms || change.IsOBO(ed.set.Header) && ed.customs.source == nil
	if isText && citesOnAxioms {
		next.references = references
	}
	e.lines = append(e.lines, next)
	if s.Kind == fact.Definition && !citesOnAxioms && ed.customs.source != nil {
		for _, reference := range references {
			if ed.customs.source.Object.IsLiteral() {
				e.lines = append(e.lines, ed.lineLike(*ed.customs.source, reference))
			} else if address := change.AddressOf(reference); address != "" {
				e.lines = append(e.lines, ed.lineLike(*ed.customs.source, address))
			}
		}
	}
	if s.Form == change.Broader && ed.set.StatesNarrower {
		parent := ed.byIRI[s.Target.IRI]
		parent.lines = append(parent.lines, linkLine(rdf.SKOSNamespace+"narrower", e.IRI))
	}
}

// sign adds who made a new term and when, if the file's terms say so.
func (ed *editor) sign(e *entry) {
	contributor := ed.options.Contributor
	isIRI := change.IsWebAddress(contributor)
	at := slices.IndexFunc(ed.customs.contributors, func(p rdf.Pair) bool { return change.IsWebAddress(ed.textOf(p.Object)) == isIRI })
	if at < 0 {
		at = slices.IndexFunc(ed.customs.contributors, func(p rdf.Pair) bool { return p.Object.IsLiteral() })
	}
	switch {
	case contributor != "" && at >= 0:
		e.lines = append(e.lines, ed.lineLike(ed.customs.contributors[at], contributor))
	case len(ed.customs.contributors) > 0:
		example := ed.textOf(ed.customs.contributors[0].Object)
		ed.note(fmt.Sprintf("The ontology's terms name who added them, as in %s, and the new ones do not. Give --contributor.", example))
	}
	if model := ed.customs.date; model != nil && !ed.options.Date.IsZero() {
		layout := time.DateOnly
		if like := ed.Literal(model.Object); strings.Contains(like.Text, "T") || strings.HasSuffix(ed.Name(like.Datatype), "dateTime") {
			layout = time.RFC3339
		}
		e.lines = append(e.lines, ed.lineLike(*model, ed.options.Date.UTC().Format(layout)))
	}
}

// undeclared lists the annotation properties that entries use and the file never names. OWL tools drop notes made with those.
func undeclared(file *source, entries []*entry) []string {
	used := map[string]bool{}
	for _, e := range entries {
		for _, l := range e.lines {
			if l.Kind == fact.Synonym || l.Kind == fact.Definition {
				used[l.Property] = true
				used[change.ReferenceIRI] = used[change.ReferenceIRI] || len(l.references) > 0
			}
		}
	}
	isOWL := slices.ContainsFunc(file.Triples, func(t rdf.Triple) bool { return t.Object == rdf.Class })
	return slices.DeleteFunc(slices.Sorted(maps.Keys(used)), func(iri string) bool {
		namespace, local := rdf.Split(iri)
		return !isOWL || !used[iri] || namespace == rdf.RDFSNamespace || strings.Contains(file.text, cmp.Or(local, iri))
	})
}
