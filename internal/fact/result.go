package fact

// Result is all that weighing concludes.
type Result struct {
	// Facts are sorted best first.
	Facts []Fact
	// Terms holds every term that a fact names and all their ancestors, sorted by IRI.
	Terms []Term
	Rules []Rule
	// Notes tells the curator what was chosen or left out: the senses of a class, how many weak facts were dropped.
	Notes []string
}

// Term is a class or individual, the ontology's or new.
type Term struct {
	IRI      string
	Label    string
	Synonyms []string
	// Parents holds IRIs: the ontology's own parents and those of added facts.
	Parents    []string
	Individual bool
	Concept    bool // a skos:Concept
	New        bool
	// Sense is the nearest WordNet sense, such as "02084071-n", if the name is one of its words.
	Sense string
}

// Rule is a clause that judged candidates.
type Rule struct {
	ID     string
	Clause string // Prolog
	// Words says the same in plain words.
	Words string
	// Positives and Negatives are what it covered when it was learned.
	Positives, Negatives int
	// Mentions is how many candidates it accepted in this run.
	Mentions int
}
