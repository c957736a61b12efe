package rdf

// The namespaces of the standard vocabularies.
const (
	RDFNamespace      = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
	RDFSNamespace     = "http://www.w3.org/2000/01/rdf-schema#"
	OWLNamespace      = "http://www.w3.org/2002/07/owl#"
	XSDNamespace      = "http://www.w3.org/2001/XMLSchema#"
	SKOSNamespace     = "http://www.w3.org/2004/02/skos/core#"
	OBOInOWLNamespace = "http://www.geneontology.org/formats/oboInOwl#"
	OBONamespace      = "http://purl.obolibrary.org/obo/"

	skosXL  = "http://www.w3.org/2008/05/skos-xl#"
	dcTerms = "http://purl.org/dc/terms/"
	schema  = "https://schema.org/"
	// schemaHTTP is in as wide use as the other spelling.
	schemaHTTP = "http://schema.org/"
)

// The IRIs that carry meaning have the same node in every graph.
const (
	None Node = iota

	Type
	First
	Rest
	Nil
	Property
	Statement
	Subject
	Predicate
	Object
	Value
	XMLLiteral
	PlainLiteral

	RDFSClass
	SubClassOf
	SubPropertyOf
	Domain
	Range
	Label
	Comment
	IsDefinedBy
	Datatype

	Ontology
	Imports
	VersionIRI
	Class
	Thing
	Nothing
	NamedIndividual
	ObjectProperty
	DatatypeProperty
	AnnotationProperty
	FunctionalProperty
	InverseFunctionalProperty
	SymmetricProperty
	AsymmetricProperty
	TransitiveProperty
	ReflexiveProperty
	IrreflexiveProperty
	Deprecated
	DeprecatedClass
	DeprecatedProperty
	EquivalentClass
	EquivalentProperty
	InverseOf
	PropertyChainAxiom
	PropertyDisjointWith
	AllDisjointProperties
	DisjointWith
	DisjointUnionOf
	AllDisjointClasses
	Members
	OnDatatype
	WithRestrictions
	SameAs
	IntersectionOf
	UnionOf
	ComplementOf
	OneOf
	Restriction
	OnProperty
	OnClass
	SomeValuesFrom
	AllValuesFrom
	HasValue
	HasSelf
	Cardinality
	MinCardinality
	MaxCardinality
	QualifiedCardinality
	MinQualifiedCardinality
	MaxQualifiedCardinality
	SourceIndividual
	AssertionProperty
	TargetIndividual
	Axiom
	AnnotatedSource
	AnnotatedProperty
	AnnotatedTarget

	String
	Boolean
	Integer
	Decimal
	Double

	Concept
	ConceptScheme
	InScheme
	Broader
	Narrower
	BroaderTransitive
	NarrowerTransitive
	Related
	PrefLabel
	AltLabel
	HiddenLabel
	SKOSDefinition

	XLPrefLabel
	XLAltLabel
	XLHiddenLabel
	XLLiteralForm

	ExactSynonym
	NarrowSynonym
	BroadSynonym
	RelatedSynonym
	ObsoleteClass
	SynonymType
	CrossReference
	AlternativeID

	Definition
	Abbreviation
	AlternativeTerm
	TermReplacedBy

	IsReplacedBy

	SchemaName
	AlternateName
	DomainIncludes
	RangeIncludes
	SchemaInverseOf
	SupersededBy
	SchemaDataType

	vocabularySize
)

var vocabulary = [vocabularySize]string{
	Type:                      RDFNamespace + "type",
	First:                     RDFNamespace + "first",
	Rest:                      RDFNamespace + "rest",
	Nil:                       RDFNamespace + "nil",
	Property:                  RDFNamespace + "Property",
	Statement:                 RDFNamespace + "Statement",
	Subject:                   RDFNamespace + "subject",
	Predicate:                 RDFNamespace + "predicate",
	Object:                    RDFNamespace + "object",
	Value:                     RDFNamespace + "value",
	XMLLiteral:                RDFNamespace + "XMLLiteral",
	PlainLiteral:              RDFNamespace + "PlainLiteral",
	RDFSClass:                 RDFSNamespace + "Class",
	SubClassOf:                RDFSNamespace + "subClassOf",
	SubPropertyOf:             RDFSNamespace + "subPropertyOf",
	Domain:                    RDFSNamespace + "domain",
	Range:                     RDFSNamespace + "range",
	Label:                     RDFSNamespace + "label",
	Datatype:                  RDFSNamespace + "Datatype",
	Ontology:                  OWLNamespace + "Ontology",
	Imports:                   OWLNamespace + "imports",
	VersionIRI:                OWLNamespace + "versionIRI",
	Class:                     OWLNamespace + "Class",
	Thing:                     OWLNamespace + "Thing",
	Nothing:                   OWLNamespace + "Nothing",
	NamedIndividual:           OWLNamespace + "NamedIndividual",
	ObjectProperty:            OWLNamespace + "ObjectProperty",
	DatatypeProperty:          OWLNamespace + "DatatypeProperty",
	AnnotationProperty:        OWLNamespace + "AnnotationProperty",
	FunctionalProperty:        OWLNamespace + "FunctionalProperty",
	InverseFunctionalProperty: OWLNamespace + "InverseFunctionalProperty",
	SymmetricProperty:         OWLNamespace + "SymmetricProperty",
	AsymmetricProperty:        OWLNamespace + "AsymmetricProperty",
	TransitiveProperty:        OWLNamespace + "TransitiveProperty",
	ReflexiveProperty:         OWLNamespace + "ReflexiveProperty",
	IrreflexiveProperty:       OWLNamespace + "IrreflexiveProperty",
	Deprecated:                OWLNamespace + "deprecated",
	DeprecatedClass:           OWLNamespace + "DeprecatedClass",
	DeprecatedProperty:        OWLNamespace + "DeprecatedProperty",
	EquivalentClass:           OWLNamespace + "equivalentClass",
	EquivalentProperty:        OWLNamespace + "equivalentProperty",
	InverseOf:                 OWLNamespace + "inverseOf",
	PropertyChainAxiom:        OWLNamespace + "propertyChainAxiom",
	PropertyDisjointWith:      OWLNamespace + "propertyDisjointWith",
	AllDisjointProperties:     OWLNamespace + "AllDisjointProperties",
	DisjointWith:              OWLNamespace + "disjointWith",
	DisjointUnionOf:           OWLNamespace + "disjointUnionOf",
	AllDisjointClasses:        OWLNamespace + "AllDisjointClasses",
	Members:                   OWLNamespace + "members",
	SameAs:                    OWLNamespace + "sameAs",
	IntersectionOf:            OWLNamespace + "intersectionOf",
	UnionOf:                   OWLNamespace + "unionOf",
	ComplementOf:              OWLNamespace + "complementOf",
	OneOf:                     OWLNamespace + "oneOf",
	Restriction:               OWLNamespace + "Restriction",
	OnProperty:                OWLNamespace + "onProperty",
	OnClass:                   OWLNamespace + "onClass",
	SomeValuesFrom:            OWLNamespace + "someValuesFrom",
	AllValuesFrom:             OWLNamespace + "allValuesFrom",
	HasValue:                  OWLNamespace + "hasValue",
	HasSelf:                   OWLNamespace + "hasSelf",
	Cardinality:               OWLNamespace + "cardinality",
	MinCardinality:            OWLNamespace + "minCardinality",
	MaxCardinality:            OWLNamespace + "maxCardinality",
	QualifiedCardinality:      OWLNamespace + "qualifiedCardinality",
	MinQualifiedCardinality:   OWLNamespace + "minQualifiedCardinality",
	MaxQualifiedCardinality:   OWLNamespace + "maxQualifiedCardinality",
	SourceIndividual:          OWLNamespace + "sourceIndividual",
	AssertionProperty:         OWLNamespace + "assertionProperty",
	TargetIndividual:          OWLNamespace + "targetIndividual",
	Axiom:                     OWLNamespace + "Axiom",
	AnnotatedSource:           OWLNamespace + "annotatedSource",
	AnnotatedProperty:         OWLNamespace + "annotatedProperty",
	AnnotatedTarget:           OWLNamespace + "annotatedTarget",
	String:                    XSDNamespace + "string",
	Boolean:                   XSDNamespace + "boolean",
	Integer:                   XSDNamespace + "integer",
	Decimal:                   XSDNamespace + "decimal",
	Double:                    XSDNamespace + "double",
	Concept:                   SKOSNamespace + "Concept",
	ConceptScheme:             SKOSNamespace + "ConceptScheme",
	InScheme:                  SKOSNamespace + "inScheme",
	Broader:                   SKOSNamespace + "broader",
	Narrower:                  SKOSNamespace + "narrower",
	BroaderTransitive:         SKOSNamespace + "broaderTransitive",
	NarrowerTransitive:        SKOSNamespace + "narrowerTransitive",
	Related:                   SKOSNamespace + "related",
	PrefLabel:                 SKOSNamespace + "prefLabel",
	AltLabel:                  SKOSNamespace + "altLabel",
	HiddenLabel:               SKOSNamespace + "hiddenLabel",
	XLPrefLabel:               skosXL + "prefLabel",
	XLAltLabel:                skosXL + "altLabel",
	XLHiddenLabel:             skosXL + "hiddenLabel",
	XLLiteralForm:             skosXL + "literalForm",
	ExactSynonym:              OBOInOWLNamespace + "hasExactSynonym",
	NarrowSynonym:             OBOInOWLNamespace + "hasNarrowSynonym",
	BroadSynonym:              OBOInOWLNamespace + "hasBroadSynonym",
	RelatedSynonym:            OBOInOWLNamespace + "hasRelatedSynonym",
	ObsoleteClass:             OBOInOWLNamespace + "ObsoleteClass",
	AlternativeTerm:           OBONamespace + "IAO_0000118",
	TermReplacedBy:            OBONamespace + "IAO_0100001",
	IsReplacedBy:              dcTerms + "isReplacedBy",
	Comment:                   RDFSNamespace + "comment",
	IsDefinedBy:               RDFSNamespace + "isDefinedBy",
	OnDatatype:                OWLNamespace + "onDatatype",
	SKOSDefinition:            SKOSNamespace + "definition",
	SynonymType:               OBOInOWLNamespace + "hasSynonymType",
	CrossReference:            OBOInOWLNamespace + "hasDbXref",
	Definition:                OBONamespace + "IAO_0000115",
	Abbreviation:              OBONamespace + "OMO_0003000",
	AlternativeID:             OBOInOWLNamespace + "hasAlternativeId",
	WithRestrictions:          OWLNamespace + "withRestrictions",
	SchemaName:                schema + "name",
	AlternateName:             schema + "alternateName",
	DomainIncludes:            schema + "domainIncludes",
	RangeIncludes:             schema + "rangeIncludes",
	SchemaInverseOf:           schema + "inverseOf",
	SupersededBy:              schema + "supersededBy",
	SchemaDataType:            schema + "DataType",
}
