package ontology

// Habits says how an ontology writes the texts of its own terms, so that additions can look the same.
// A Wording without a property means that the ontology has no such text.
type Habits struct {
	Label          Wording `json:"label"`
	Synonym        Wording `json:"synonym"`
	RelatedSynonym Wording `json:"related_synonym"`
	Abbreviation   Wording `json:"abbreviation"`
	Definition     Wording `json:"definition"`
	// AbbreviationType is the IRI of the OBO synonym type that marks abbreviations, if one does.
	AbbreviationType string `json:"abbreviation_type,omitempty"`
	// SKOSInOWL says that SKOS's links are declared as object properties. Otherwise OWL tools take them for annotations.
	SKOSInOWL bool `json:"skos_in_owl,omitempty"`
}

// Wording is the property that most texts of one kind have, and their usual language tag.
type Wording struct {
	Property string `json:"property,omitempty"`
	Language string `json:"language,omitempty"`
}
