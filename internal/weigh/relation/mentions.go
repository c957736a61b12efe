// Package relation pools the triples that documents state, judges them, and hands the joint selection its claims.
package relation

import (
	"strings"

	"espalier/internal/base/chunked"
	"espalier/internal/base/intern"
	"espalier/internal/base/spool"
	"espalier/internal/language/stance"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/taxonomy"
)

// mention is one statement of a triple. It is spooled, so it must hold no pointer.
type mention struct {
	witness claim.Witness
	triple  support.Triple
	// subjectName and objectName are the words as the sentence has them, which a sense's label may not be.
	subjectName, objectName int32
	confidence              float32
	cues                    observation.ClauseCues
	subjectCues, objectCues observation.ArgumentCues
	marks                   stance.Marks
	reading                 observation.Reading
}

// Mentions collects the observed triples of a run.
type Mentions struct {
	graph *taxonomy.Graph
	// The mentions wait out of memory while the is-a candidates are weighed.
	waiting     *spool.Queue[mention]
	mentions    chunked.List[mention]
	relations   []support.Relation
	relationIDs map[string]int32
	// names holds the spellings of arguments, in the order in which they came.
	names   []intern.ID
	nameIDs intern.Map[int32]
}

// NewMentions makes an empty pool, whose arguments will be nodes of the graph.
// Its closer frees the mentions if they were never judged, and does not keep the pool in memory.
func NewMentions(graph *taxonomy.Graph, quotes *claim.Quotes) (pool *Mentions, closer func()) {
	waiting := spool.NewQueue[mention](quotes.Spool())
	return &Mentions{graph: graph, waiting: waiting, relationIDs: map[string]int32{}}, waiting.Close
}

// Add pools one sentence's triples. Sentences must come in a fixed order.
func (p *Mentions) Add(sentence claim.Sentence, triples []observation.Triple) {
	for i := range triples {
		t := &triples[i]
		if t.Marks&^stance.Negated != 0 {
			// What is doubted, reported or supposed counts neither for a fact nor against it.
			continue
		}
		subject, object := p.graph.Spell(t.Subject.Name), p.graph.Spell(t.Object.Name)
		p.waiting.Add(mention{
			witness: claim.NewWitness(sentence, &t.Subject, &t.Object),
			triple: support.Triple{
				Subject: p.resolve(t.Subject, subject, t.SubjectCues), Relation: p.relationID(t), Object: p.resolve(t.Object, object, t.ObjectCues),
			},
			subjectName: p.nameID(subject), objectName: p.nameID(object),
			confidence: t.Confidence, cues: t.Cues, subjectCues: t.SubjectCues, objectCues: t.ObjectCues, marks: t.Marks, reading: t.Reading,
		})
	}
}

// resolve keeps an organism apart from the state that it brings about, of which ontologies list its name as a synonym.
func (p *Mentions) resolve(name observation.Mention, spelling intern.ID, cues observation.ArgumentCues) int32 {
	if cues&observation.Scientific != 0 && name.Term != 0 {
		if sense, _ := p.graph.Sense(taxonomy.Node(name.Term - 1)); sense != wordnet.NoSynset && sense.Lexname() == "noun.state" {
			name.Term = 0
		}
	}
	return int32(p.graph.ResolveSpelled(name, spelling))
}

func (p *Mentions) relationID(t *observation.Triple) int32 {
	id, known := p.relationIDs[t.Relation]
	if !known {
		id = int32(len(p.relations))
		p.relations = append(p.relations, support.Relation{Phrase: strings.Clone(t.Relation), Tags: strings.Clone(t.Tags)})
		p.relationIDs[p.relations[id].Phrase] = id
	}
	return id
}

func (p *Mentions) nameID(spelling intern.ID) int32 {
	id, known := p.nameIDs.Get(spelling)
	if !known {
		id = int32(len(p.names))
		p.names = append(p.names, spelling)
		p.nameIDs.Set(spelling, id)
	}
	return id
}

func (p *Mentions) name(id int32) string { return p.graph.Text(p.names[id]) }
