// Package ontology is the one model that every ontology syntax is read into: terms, hierarchy and axioms.
package ontology

// TermID is an index into Ontology.Terms.
type TermID int32

// PropertyID is an index into Ontology.Properties.
type PropertyID int32

// Ontology is read-only once loaded. Terms and properties are sorted by IRI, so ids depend on content alone.
type Ontology struct {
	// IRIs names the ontologies that the user gave, for a module to import.
	IRIs       []string
	Terms      []Term
	Properties []Property
	// Assertions are sorted by subject, property and object.
	Assertions []Assertion
	// Puns holds those that are plain triples of an object property and a class. OWL reads nothing in them of its members.
	Puns map[Assertion]bool
	// Axioms holds the class axioms that Parents, Disjoint and Assertions cannot.
	Axioms []Axiom
	// Namespace is where the first file keeps most of its own terms.
	Namespace string
	// Schemes holds the IRIs of the SKOS concept schemes.
	Schemes []string
	// StatesNarrower says that the SKOS hierarchy is written downwards too.
	StatesNarrower bool
	// Files lists what was read, imports included.
	Files []File
	// Prefixes maps each declared prefix to its namespace.
	Prefixes map[string]string
	// MissingImports lists the imports that no local file supplies.
	MissingImports []string
	// MergedIDs holds, sorted, the IRIs of terms that were merged into others, as OBO's alt_id gives them.
	MergedIDs []string
	// Untranslated counts the terms that have labels, but none in English, unless their IRIs are English words.
	Untranslated int
	// Habits says how the ontology writes names and definitions.
	Habits Habits
	// License is the IRI or text of the first file's licence, if it states one.
	License string
	Traits
}

// File is a file that was read.
type File struct {
	Path   string `json:"path"`
	Syntax string `json:"syntax"`
	// IRIs holds what it is imported by: the IRIs of the ontologies that it declares, and those that an import found it for.
	IRIs []string `json:"iris,omitempty"`
}

// Term is a named class, SKOS concept or individual.
type Term struct {
	IRI string
	// Label is the English label, or else words made from the IRI.
	Label    string
	Synonyms []Synonym
	// Definition is in English, on one line. WordNet's are left empty: Ontology.Definition gives those too.
	Definition string
	// Parents are the direct superclasses, or an individual's types. Equivalent classes are parents of each other.
	Parents []TermID
	// Disjoint is symmetric, and holds what is stated, not what is inherited.
	Disjoint   []TermID
	ReplacedBy []TermID
	// Related holds the concepts that are skos:related, either way. SKOS forbids one of them to be above the other.
	Related    []TermID
	Individual bool
	Concept    bool // a skos:Concept
	Obsolete   bool
	// Foreign marks a class that the ontology only mentions, with no declaration, label or parent: another's, or a misspelling.
	Foreign bool
	// Unlabelled says that Label is made from the IRI, as there is no English one.
	Unlabelled bool
	// Source is empty for the ontology's own terms. For an imported one it names its home, by a prefix such as CHEBI or else a namespace.
	Source string
}

// IsOwn reports whether a term is a live one of the ontology itself, and not imported or only mentioned.
func (t *Term) IsOwn() bool { return t.Source == "" && !t.Foreign && !t.Obsolete }

// Synonym is another name for a term.
type Synonym struct {
	Text  string
	Scope Scope
	// Abbreviation says that the ontology marks the name as an abbreviation or acronym, whatever its scope.
	Abbreviation bool
}

// Scope says how a synonym's meaning relates to its term's. An alternative label with no scope is exact.
type Scope uint8

// The scopes of OBO.
const (
	Exact Scope = iota
	Narrow
	Broad
	Related
)

// Property is a named property. An annotation property is here only if it links two terms.
type Property struct {
	IRI        string
	Label      string
	Synonyms   []string
	Definition string
	Kind       PropertyKind
	// Plain says that it has no OWL declaration and no rdfs:range, as schema.org's have not. OWL tools take it for an annotation.
	Plain    bool
	Parents  []PropertyID
	Inverses []PropertyID
	// Domain and Range must all hold; each is a union of one or more classes.
	Domain, Range [][]TermID
	// Datatypes holds the IRIs of the datatypes that a data property's values may have, sorted. None means any.
	Datatypes         []string
	Functional        bool
	InverseFunctional bool
	Symmetric         bool
	Transitive        bool
	// Asymmetric and Irreflexive forbid a link back, and a link to itself.
	Asymmetric, Irreflexive bool
	Disjoint                []PropertyID
	// Chains holds the paths of properties that imply this one.
	Chains   [][]PropertyID
	Obsolete bool
}

// PropertyKind says what a property's values are.
type PropertyKind uint8

// The kinds of property.
const (
	ObjectProperty PropertyKind = iota
	DataProperty
	AnnotationProperty
)

// Assertion is a relation that the ontology states: a plain triple, or an existential or value restriction on a class.
type Assertion struct {
	Subject  TermID
	Property PropertyID
	Object   TermID
}
