package ontology

// Traits is all that sets WordNet apart from a curator's ontology, which has none of them. Code asks for the one that it depends on.
type Traits struct {
	// LinksBySense says that the terms are WordNet's noun senses, which SenseOf and TermOf convert. A name then has many terms,
	// and reading chooses one by its sense. So no index of names and no placer is needed, and the definitions are the glosses.
	LinksBySense bool
	// IsGeneral says that it covers all of English, and has no field and no editors. So it has no habits, conventions or rules
	// to learn, it lacks no definition, and the use of a name does not show that the name is wanted.
	IsGeneral bool
}
