package fact

import "math"

// Result is all that weighing concludes.
type Result struct {
	// Facts are sorted best first.
	Facts []Fact
	// Terms holds every term that a fact names and all their ancestors, sorted by IRI.
	Terms []Term
	Rules []Rule
	// Notes tells the curator what was chosen or left out: the senses of a class, how many weak facts were dropped.
	Notes []string
	// EvidenceSource, if it is set, holds the evidence of the facts that have none. That is most of a large result.
	EvidenceSource EvidenceSource
}

// EvidenceSource keeps evidence out of memory. Threads may share it.
type EvidenceSource interface {
	// Evidence gives at most so many of a fact's sentences.
	Evidence(key int32, most int) []Evidence
	// Err gives the first failure to fetch any.
	Err() error
}

// Evidence gives a fact's sentences, best first, wherever they are kept. Check Err before trusting what was made of them.
func (r *Result) Evidence(f *Fact) []Evidence { return r.BestEvidence(f, math.MaxInt) }

// BestEvidence is Evidence for those who need only the first few.
func (r *Result) BestEvidence(f *Fact, most int) []Evidence {
	if r.EvidenceSource != nil && f.Evidence == nil {
		return r.EvidenceSource.Evidence(f.EvidenceKey, most)
	}
	return f.Evidence[:min(len(f.Evidence), most)]
}

// Whole gives a copy of a fact that holds its evidence.
func (r *Result) Whole(f *Fact) Fact {
	whole := *f
	whole.Evidence = r.Evidence(f)
	return whole
}

// Err gives the first failure to fetch evidence.
func (r *Result) Err() error {
	if r.EvidenceSource == nil {
		return nil
	}
	return r.EvidenceSource.Err()
}

// Term is a class or individual, the ontology's or new.
type Term struct {
	IRI   string
	Label string
	// Synonyms are those that came with the term. Facts of the kind Synonym give it more.
	Synonyms []string
	// Definition is the ontology's own. Facts of the kind Definition give one to a term that lacks it.
	Definition string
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
