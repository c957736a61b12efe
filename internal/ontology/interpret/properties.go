package interpret

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

func (n *interpreter) describeProperty(p *ontology.Property, node rdf.Node) {
	label, synonyms := n.chooseNames(p.IRI, n.names(node, nil), false)
	if p.Label = label; !strings.ContainsAny(label, "0123456789") {
		p.Label = strings.ReplaceAll(label, "_", " ")
	}
	for _, synonym := range synonyms {
		if synonym.Scope == ontology.Exact && strings.ReplaceAll(synonym.Text, "_", " ") != p.Label {
			p.Synonyms = append(p.Synonyms, synonym.Text)
		}
	}
	p.Kind, p.Obsolete = n.propertyKind(node), n.roles[node].has(obsolete)
	p.Definition = n.definitionOf(node)
	p.Plain = !n.roles[node].has(objectProperty|dataProperty|restricted) && n.Value(node, rdf.Range) == rdf.None
	var mayDescribe, mayName []ontology.TermID
	for _, pair := range n.About(node) {
		switch pair.Predicate {
		case rdf.Type:
			setTrait(p, pair.Object)
		case rdf.Domain:
			p.Domain = n.appendBounds(p.Domain, node, pair)
		case rdf.Range:
			p.Range = n.appendBounds(p.Range, node, pair)
			p.Datatypes = n.appendDatatypes(p, pair.Object)
		case rdf.DomainIncludes:
			mayDescribe = n.appendTerm(mayDescribe, pair.Object)
		case rdf.RangeIncludes:
			mayName = n.appendTerm(mayName, pair.Object)
			p.Datatypes = n.appendDatatypes(p, pair.Object)
		case rdf.PropertyChainAxiom:
			var chain []ontology.PropertyID
			for link := range n.Items(pair.Object) {
				n.spendPart()
				chain = append(chain, n.property(link))
			}
			if len(chain) > 0 && !slices.Contains(chain, absent) {
				p.Chains = append(p.Chains, chain)
			}
		}
	}
	p.Datatypes = sortedSet(p.Datatypes)
	if mayDescribe != nil {
		p.Domain = append(p.Domain, sortedSet(mayDescribe))
	}
	if mayName != nil {
		p.Range = append(p.Range, sortedSet(mayName))
	}
}

func setTrait(p *ontology.Property, trait rdf.Node) {
	switch trait {
	case rdf.FunctionalProperty:
		p.Functional = true
	case rdf.InverseFunctionalProperty:
		p.InverseFunctional = true
	case rdf.SymmetricProperty:
		p.Symmetric = true
	case rdf.TransitiveProperty:
		p.Transitive = true
	case rdf.AsymmetricProperty:
		p.Asymmetric = true
	case rdf.IrreflexiveProperty:
		p.Irreflexive = true
	}
}

func (n *interpreter) propertyKind(node rdf.Node) ontology.PropertyKind {
	switch r := n.roles[node]; {
	case r.has(objectProperty):
		return ontology.ObjectProperty
	case r.has(dataProperty):
		return ontology.DataProperty
	case r.has(annotationProperty) || !r.has(property):
		return ontology.AnnotationProperty
	}
	// RDFS has one kind of property, so its range must tell.
	kind := ontology.ObjectProperty
	for _, pair := range n.About(node) {
		if pair.Predicate == rdf.Range || pair.Predicate == rdf.RangeIncludes {
			if !n.isDatatype(pair.Object) {
				return ontology.ObjectProperty
			}
			kind = ontology.DataProperty
		}
	}
	return kind
}

// isDatatype knows schema.org's data types too, such as Text and its subclass URL.
func (n *interpreter) isDatatype(node rdf.Node) bool {
	if iri := n.Name(node); iri == "" || rdf.IsStandard(iri) {
		return strings.HasPrefix(iri, rdf.XSDNamespace) || strings.HasSuffix(iri, "Literal") || strings.HasSuffix(iri, "#langString")
	}
	typed := rdf.Pair{Predicate: rdf.Type, Object: rdf.SchemaDataType}
	return n.roles[node].has(datatype) || slices.Contains(n.About(node), typed) ||
		slices.Contains(n.About(n.Value(node, rdf.SubClassOf)), typed)
}

// appendDatatypes adds the named datatypes of a data property's range, which may restrict one or join several.
func (n *interpreter) appendDatatypes(p *ontology.Property, node rdf.Node) []string {
	datatypes := p.Datatypes
	if p.Kind != ontology.DataProperty {
		return nil
	}
	for _, part := range append(slices.Collect(n.Items(n.Value(node, rdf.UnionOf))), node) {
		n.spendPart()
		if iri := n.Name(cmp.Or(n.Value(part, rdf.OnDatatype), part)); iri != "" && iri != rdf.RDFSNamespace+"Literal" {
			datatypes = append(datatypes, iri)
		}
	}
	return datatypes
}

// appendBounds adds the named classes and unions of them that a domain or range is made of. The rest become axioms.
func (n *interpreter) appendBounds(bounds [][]ontology.TermID, node rdf.Node, pair rdf.Pair) [][]ontology.TermID {
	for _, part := range conjuncts(n.expression(pair.Object)) {
		if union := namedUnion(part); union != nil {
			bounds = append(bounds, union)
		} else if part.Operator != ontology.Opaque && n.propertyKind(node) == ontology.ObjectProperty {
			linked := restriction(ontology.AtLeast, n.properties[node], pair.Predicate == rdf.Range, 1, thing())
			n.addAxiom(linked, part)
		}
	}
	return bounds
}

func (n *interpreter) appendTerm(ids []ontology.TermID, node rdf.Node) []ontology.TermID {
	if id := n.term(node); id != absent {
		return append(ids, id)
	}
	return ids
}

// linkProperties takes a triple between two properties.
func (n *interpreter) linkProperties(subject, predicate, object rdf.Node) {
	a, b := n.property(subject), n.property(object)
	if a == absent || b == absent {
		return
	}
	first, second := &n.model.Properties[a], &n.model.Properties[b]
	switch predicate {
	case rdf.InverseOf, rdf.SchemaInverseOf:
		first.Inverses, second.Inverses = append(first.Inverses, b), append(second.Inverses, a)
	case rdf.PropertyDisjointWith:
		first.Disjoint, second.Disjoint = append(first.Disjoint, b), append(second.Disjoint, a)
	case rdf.EquivalentProperty:
		second.Parents = append(second.Parents, a)
		fallthrough
	case rdf.SubPropertyOf:
		if a != b {
			first.Parents = append(first.Parents, b)
		}
	}
}
