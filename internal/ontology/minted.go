package ontology

// The namespaces of what Espalier names itself. They lie in a domain that is reserved, and so is no one's.
const (
	// VocabularyNamespace holds the annotation properties of a module, such as confidence.
	VocabularyNamespace = "https://espalier.example/vocabulary#"
	// DraftNamespace holds new terms that wait for a number.
	DraftNamespace = "https://espalier.example/draft/"
	// TableNamespace holds the terms of a table that gives them no IRIs.
	TableNamespace = "https://espalier.example/terms/"
	// LocalNamespace stands for the first file's folder in IRIs that the files write as relative, and give no base for.
	LocalNamespace = "https://espalier.example/local/"
	// RelationNamespace holds the relations that the ontology has no property for.
	RelationNamespace = "https://espalier.example/relation/"
)
