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

func (l line) value() string {
	if l.Target != nil {
		return l.Target.IRI
	}
	return l.Literal.Text
}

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
	customs *customs
	byIRI   map[string]*entry
	notes   []string
}

func newEditor(file *source, habits *customs, set *change.Set, options Options) *editor {
	return &editor{source: file, set: set, options: options, customs: habits, byIRI: map[string]*entry{}}
}

func (ed *editor) entries() []*entry {
	for _, term := range ed.set.Terms {
		ed.byIRI[term.IRI] = &entry{Term: term}
	}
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
		}
		ed.repeat(e)
	}
	ed.noteGaps()
	entries := slices.SortedFunc(maps.Values(ed.byIRI), func(a, b *entry) int { return strings.Compare(a.IRI, b.IRI) })
	return slices.DeleteFunc(entries, func(e *entry) bool { return len(e.lines) == 0 })
}

// repeat says again, with another property, what the file always says twice.
func (ed *editor) repeat(e *entry) {
	for _, l := range e.lines {
		for _, twin := range ed.customs.twins[l.Property] {
			again := textLine(twin, l.Literal)
			if again.Target = l.Target; !l.Form.IsRestriction() && twin != change.TypeIRI && !e.says(again) {
				e.lines = append(e.lines, again)
			}
		}
	}
}

func (e *entry) says(other line) bool {
	return slices.ContainsFunc(e.lines, func(l line) bool {
		return l.Property == other.Property && l.value() == other.value()
	})
}

// noteGaps names what the file's terms have and new ones lack, as nothing is made up.
func (ed *editor) noteGaps() {
	undefined, lacked := 0, map[string]bool{}
	for _, e := range ed.byIRI {
		if !e.New || e.Individual {
			continue
		}
		undefined += count(!isDefined(e.Term))
		for _, property := range ed.customs.properties {
			isNoted := property == ed.set.Habits.Definition.Property || roleOf(property) == signs && len(ed.customs.contributors) > 0 ||
				slices.Contains(ed.customs.twins[ed.set.Habits.Definition.Property], property)
			if property != change.TypeIRI && !isNoted && !slices.ContainsFunc(e.lines, func(l line) bool { return l.Predicate() == property }) {
				lacked[change.OBOID(property)] = true
			}
		}
	}
	if undefined > 0 && 2*ed.customs.defined > ed.customs.classes {
		ed.note(fmt.Sprintf("New terms without a definition, which most of the ontology's have: %d. %s.", undefined, howToDefine))
	}
	if len(lacked) > 0 && ed.syntax != load.Table {
		ed.note("Nearly all of the ontology's terms have these, and new ones lack them: " + strings.Join(slices.Sorted(maps.Keys(lacked)), ", "))
	}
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
		var evidence []fact.Evidence
		for _, s := range e.Statements {
			evidence = append(evidence, ed.set.Evidence(s)...)
		}
		e.Label = ed.customs.asLabel(e.Term, evidence)
	}
	property, label := ed.set.Label(e.Term)
	e.lines = append(e.lines, textLine(property, ed.customs.typed(label)))
	for _, id := range ed.customs.identifiers {
		if name := ed.Name(id.example.Predicate); name != property && !slices.Contains(ed.customs.twins[property], name) && !e.Individual {
			e.lines = append(e.lines, ed.lineLike(id.example, id.spell(e.IRI)))
		}
	}
	for _, property := range ed.customs.shared {
		values := ed.values(e.under, property)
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
		name := ed.Name(pair.Object)
		isUsual := !e.Individual && slices.Contains(ed.customs.types, name)
		if pair.Predicate == rdf.Type && (e.IsClass() && isClass || e.Concept && isConcept || isUsual) && !slices.Contains(types, name) {
			types = append(types, name)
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
	for term := range sampleOf(ed.own) {
		for _, pair := range ed.values(term.IRI, property) {
			counts[ed.textOf(pair.Object)]++
			pairs[ed.textOf(pair.Object)] = pair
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
	citesOnAxioms := ed.syntax == load.OBO || ed.customs.citesOnAxioms || ed.isOBO && ed.customs.source == nil
	if isText && citesOnAxioms {
		next.references = references
	}
	// Classes that are concepts too may be linked as concepts.
	if s.Form == change.SubclassOf && e.New && slices.Contains(ed.customs.properties, change.BroaderIRI) {
		e.lines = append(e.lines, linkLine(change.BroaderIRI, s.Target.IRI))
		if len(ed.values(e.under, fact.SubclassIRI)) == 0 {
			return
		}
	}
	e.lines = append(e.lines, next)
	if s.Kind == fact.Definition && !citesOnAxioms && ed.customs.source != nil {
		for _, reference := range references {
			if !change.IsWebAddress(ed.textOf(ed.customs.source.Object)) && ed.customs.source.Object.IsLiteral() {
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

// undeclared lists the annotation properties that entries use and an OWL file never names.
// One that leaves its own undeclared gets none, unless there are notes, which OWL tools would drop.
func undeclared(file *source, entries []*entry) []string {
	used, hasNotes := map[string]bool{}, false
	for _, e := range entries {
		for _, l := range e.lines {
			if l.Kind == fact.Synonym || l.Kind == fact.Definition {
				used[l.Property], hasNotes = true, hasNotes || l.hasNotes()
				used[change.ReferenceIRI] = used[change.ReferenceIRI] || len(l.references) > 0
			}
		}
	}
	has := func(kind rdf.Node) bool {
		return slices.ContainsFunc(file.Triples, func(t rdf.Triple) bool { return t.Object == kind })
	}
	isLax := !has(rdf.AnnotationProperty) && slices.ContainsFunc(file.Triples, func(t rdf.Triple) bool {
		return t.Object.IsLiteral() && strings.HasPrefix(file.Name(t.Predicate), rdf.SKOSNamespace)
	})
	declares := has(rdf.Class) && (hasNotes || !isLax)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(used)), func(iri string) bool {
		namespace, local := rdf.Split(iri)
		return !declares || !used[iri] || namespace == rdf.RDFSNamespace || strings.Contains(file.text, cmp.Or(local, iri))
	})
}
