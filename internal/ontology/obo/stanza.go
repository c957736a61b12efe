package obo

import (
	"slices"
	"strings"

	"espalier/internal/ontology/rdf"
)

// stanza gives its subject, or None if it is of an unknown kind.
func (p *parser) stanza(kind string, clauses []clause) rdf.Node {
	var declaration rdf.Node
	switch strings.ToLower(kind) {
	case "term":
		declaration = rdf.Class
	case "instance":
		declaration = rdf.NamedIndividual
	case "typedef":
		declaration = rdf.ObjectProperty
		if slices.ContainsFunc(clauses, func(c clause) bool { return c.tag == "is_metadata_tag" && isTrue(c) }) {
			declaration = rdf.AnnotationProperty
		}
	default:
		return rdf.None
	}
	subject := p.subject(kind, clauses)
	p.graph.Add(subject, rdf.Type, declaration)
	var intersection, union []rdf.Node
	for _, c := range clauses {
		p.Pos = c.position
		switch {
		case p.naming(subject, c):
		case kind == "Typedef":
			p.relationClause(subject, c)
		case c.tag == "intersection_of":
			intersection = append(intersection, p.expression(c.value))
		case c.tag == "union_of":
			union = append(union, p.expression(c.value))
		default:
			p.termClause(subject, c, declaration == rdf.NamedIndividual)
		}
	}
	p.define(subject, rdf.IntersectionOf, intersection)
	p.define(subject, rdf.UnionOf, union)
	return subject
}

func (p *parser) subject(kind string, clauses []clause) rdf.Node {
	var subject rdf.Node
	for _, c := range clauses {
		if c.tag == "id" {
			if p.Pos = c.position; subject != rdf.None {
				p.Fail("a second id in one stanza; put a line [%s] before it", kind)
			}
			subject = p.first(c.value)
		}
	}
	if subject == rdf.None {
		p.Fail(`this [%s] has no id; add a line such as "id: EX:0000001"`, kind)
	}
	return subject
}

func (p *parser) first(value string) rdf.Node {
	id, _ := word(value)
	return p.node(id)
}

func isTrue(c clause) bool {
	value, _ := word(c.value)
	return strings.EqualFold(value, "true")
}

// naming takes the clauses that all kinds of stanza share, and says whether this was one.
func (p *parser) naming(subject rdf.Node, c clause) bool {
	switch c.tag {
	case "name":
		p.graph.AddText(subject, rdf.Label, unquoted(c.value))
	case "synonym", "exact_synonym", "narrow_synonym", "broad_synonym", "related_synonym":
		text, rest := p.quoted(c.value)
		scope, old := strings.CutSuffix(c.tag, "_synonym")
		if !old {
			scope, rest = word(rest)
		}
		literal := p.graph.NewLiteral(rdf.Literal{Text: text})
		p.graph.Add(subject, synonymProperty(scope), literal)
		if kind, _ := word(rest); kind != "" && kind[0] != '[' && !strings.HasPrefix(scope, "[") {
			p.graph.TypeSynonym(subject, literal, p.node(kind))
		}
	case "def":
		p.graph.AddText(subject, rdf.Definition, definition(c.value))
	case "alt_id":
		id, _ := word(c.value)
		p.graph.AddText(subject, rdf.AlternativeID, id)
	case "namespace", "created_by", "creation_date":
		// Only who edits the file needs these.
		if p.graph.Passages != nil {
			local := strings.Replace(c.tag, "namespace", "hasOBONamespace", 1)
			p.graph.AddText(subject, p.graph.Joined(rdf.OBOInOWLNamespace, local), unquoted(c.value))
		}
	case "comment":
		p.graph.AddText(subject, rdf.Comment, unquoted(c.value))
	case "is_obsolete":
		if isTrue(c) {
			p.graph.AddText(subject, rdf.Deprecated, "true")
		}
	case "replaced_by":
		p.graph.Add(subject, rdf.TermReplacedBy, p.first(c.value))
	default:
		return false
	}
	return true
}

func synonymProperty(scope string) rdf.Node {
	switch scope {
	case "EXACT", "exact":
		return rdf.ExactSynonym
	case "NARROW", "narrow":
		return rdf.NarrowSynonym
	case "BROAD", "broad":
		return rdf.BroadSynonym
	}
	return rdf.RelatedSynonym
}

func (p *parser) termClause(subject rdf.Node, c clause, individual bool) {
	switch c.tag {
	case "is_a":
		if !isGeneral(c.value) {
			p.graph.Add(subject, rdf.SubClassOf, p.first(c.value))
		}
	case "instance_of":
		p.graph.Add(subject, rdf.Type, p.first(c.value))
	case "equivalent_to":
		p.graph.Add(subject, rdf.EquivalentClass, p.first(c.value))
	case "disjoint_from":
		p.graph.Add(subject, rdf.DisjointWith, p.first(c.value))
	case "relationship":
		relation, rest := word(c.value)
		switch {
		case isGeneral(rest):
		case individual:
			p.graph.Add(subject, p.node(relation), p.first(rest))
		default:
			p.graph.Add(subject, rdf.SubClassOf, p.graph.Restrict(p.node(relation), quantifier(rest), p.first(rest)))
		}
	case "property_value":
		property, rest := word(c.value)
		if strings.HasPrefix(rest, `"`) {
			var literal rdf.Literal
			literal.Text, rest = p.quoted(rest)
			if datatype, _ := word(rest); strings.HasPrefix(datatype, "xsd:") {
				literal.Datatype = p.node(datatype)
			}
			p.graph.Add(subject, p.node(property), p.graph.NewLiteral(literal))
		} else if rest != "" {
			p.graph.Add(subject, p.node(property), p.first(rest))
		}
	}
}

// isGeneral says that a clause holds only for those members of the class that have some relation.
func isGeneral(value string) bool { return strings.Contains(value, "gci_relation=") }

func quantifier(qualifiers string) rdf.Node {
	if strings.Contains(qualifiers, `all_only="true"`) && !strings.Contains(qualifiers, `all_some="true"`) {
		return rdf.AllValuesFrom
	}
	return rdf.SomeValuesFrom
}

// expression reads a class, or a relation and a class.
func (p *parser) expression(value string) rdf.Node {
	first, rest := word(value)
	if second, _ := word(rest); second != "" {
		return p.graph.Restrict(p.node(first), quantifier(rest), p.node(second))
	}
	return p.node(first)
}

func (p *parser) define(class, operator rdf.Node, operands []rdf.Node) {
	if len(operands) > 0 {
		definition := p.graph.Blank()
		p.graph.Add(definition, operator, p.graph.List(operands))
		p.graph.Add(class, rdf.EquivalentClass, definition)
	}
}

var relationLinks = [...]struct {
	tag       string
	predicate rdf.Node
}{
	{"is_a", rdf.SubPropertyOf}, {"domain", rdf.Domain}, {"range", rdf.Range}, {"inverse_of", rdf.InverseOf},
	{"equivalent_to", rdf.EquivalentProperty}, {"disjoint_from", rdf.PropertyDisjointWith},
}

var relationTraits = [...]struct {
	tag   string
	class rdf.Node
}{
	{"is_functional", rdf.FunctionalProperty}, {"is_inverse_functional", rdf.InverseFunctionalProperty},
	{"is_symmetric", rdf.SymmetricProperty}, {"is_asymmetric", rdf.AsymmetricProperty}, {"is_transitive", rdf.TransitiveProperty},
}

func (p *parser) relationClause(subject rdf.Node, c clause) {
	for _, link := range relationLinks {
		if c.tag == link.tag {
			p.graph.Add(subject, link.predicate, p.first(c.value))
		}
	}
	for _, trait := range relationTraits {
		if c.tag == trait.tag && isTrue(c) {
			p.graph.Add(subject, rdf.Type, trait.class)
		}
	}
	switch first, rest := word(c.value); c.tag {
	case "transitive_over":
		p.graph.Add(subject, rdf.PropertyChainAxiom, p.graph.List([]rdf.Node{subject, p.node(first)}))
	case "holds_over_chain", "equivalent_to_chain":
		p.graph.Add(subject, rdf.PropertyChainAxiom, p.graph.List([]rdf.Node{p.node(first), p.first(rest)}))
	}
}
