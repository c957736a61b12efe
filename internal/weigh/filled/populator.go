// Package filled makes claims of what documents say of named things, holds all relations to the ontology's habits,
// and gives a class to each name that only its relations tell of.
package filled

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/engine/logistic"
	"espalier/internal/fact"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/entity"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Populator collects the fillings of a run.
type Populator struct {
	graph      *taxonomy.Graph
	statements []statement
	numbers    map[said]int
	// classes holds the classes that each claim, by its index, gives to its subject and object.
	classes map[int][2]int32
	// used says which of the splits have changed a mention.
	splits []Split
	used   []bool
}

// said is a filling as far as its spellings tell it from others.
type said struct {
	subject, object string
	property        int32
}

// statement is the likeliest of the fillings that say the same, with the best few sentences.
type statement struct {
	observation.Filling
	mentions  int
	witnesses []claim.Witness
}

// NewPopulator makes an empty one.
func NewPopulator(graph *taxonomy.Graph) *Populator {
	return &Populator{graph: graph, numbers: map[said]int{}, classes: map[int][2]int32{}}
}

// Add pools one sentence's fillings. Sentences must come in a fixed order.
func (p *Populator) Add(sentence claim.Sentence, fillings []observation.Filling) {
	for _, f := range fillings {
		// The strings of a stored document share one buffer.
		for _, text := range [...]*string{&f.Subject.Name, &f.Object.Name, &f.Datatype, &f.Phrase} {
			*text = strings.Clone(*text)
		}
		key := said{f.Subject.Name, f.Object.Name, f.Property}
		number, known := p.numbers[key]
		if !known {
			number, p.numbers[key], p.statements = len(p.statements), len(p.statements), append(p.statements, statement{})
		}
		s, witness := &p.statements[number], claim.NewWitness(sentence, &f.Subject, &f.Object)
		if !slices.ContainsFunc(s.witnesses, func(w claim.Witness) bool { return w.Sentence == sentence }) {
			s.mentions++
		}
		if f.Probability > s.Probability {
			s.Filling, s.witnesses = f, joined([]claim.Witness{witness}, s.witnesses)
		} else {
			s.witnesses = joined(s.witnesses, []claim.Witness{witness})
		}
	}
}

// joined keeps the first few witnesses, and of a sentence's copies one.
func joined(better, others []claim.Witness) []claim.Witness {
	for _, w := range others {
		isCopy := slices.ContainsFunc(better, func(other claim.Witness) bool { return other.Sentence.Wording == w.Sentence.Wording })
		if len(better) < claim.MaxWitnesses && !isCopy {
			better = append(better, w)
		}
	}
	return better
}

// Unify makes one thing of the names that differ by a legal suffix, in whatever documents. It must come before any weighing.
func (p *Populator) Unify() {
	var suffixed []observation.Mention
	spelled := map[string]bool{}
	for i := range p.statements {
		s := &p.statements[i]
		for _, name := range [...]observation.Mention{s.Subject, s.Object} {
			if name.Proper && !spelled[name.Name] && name.Term == 0 && entity.Core(name.Name) != name.Name {
				suffixed = append(suffixed, name)
			}
			spelled[name.Name] = spelled[name.Name] || name.Proper
		}
	}
	for _, name := range suffixed {
		core := entity.Core(name.Name)
		short, found := p.graph.Find(lexicon.Key(core))
		if !found && spelled[core] {
			short, found = p.node(observation.Mention{Name: core, Proper: true}), true
		}
		// A word that is also a place or a common noun, as in "Apple Inc.", is not the company by itself.
		if !found || !p.graph.Individual(short) || len(lexicon.WordNetSenses(core)) > 0 || p.isSplit(core) {
			continue
		}
		if long := p.node(name); p.graph.IsName(long) {
			p.graph.Merge(long, short)
		}
	}
}

// node leaves a name that is known as it is, for its label was settled before. A new one is one thing, even if it is a common noun.
func (p *Populator) node(name observation.Mention) taxonomy.Node {
	if node, found := p.graph.Find(lexicon.Key(name.Name)); found && name.Term == 0 && (p.graph.IsName(node) || !name.Proper) {
		return node
	}
	name.Proper = true
	return p.graph.Canonical(p.graph.Resolve(name))
}

// singleOut makes one thing of a name that was taken for a class and found no place as one, if a sure reading gives it a class.
// A capital is not enough, and a noun that the dictionary has stays a class.
func (p *Populator) singleOut(threshold float64) {
	for i := range p.statements {
		s := &p.statements[i]
		for side, name := range [...]observation.Mention{s.Subject, s.Object} {
			if !name.Proper || float64(s.Probability) < threshold || [...]int32{s.SubjectClass, s.ObjectClass}[side] == 0 {
				continue
			}
			senses := lexicon.WordNetSenses(name.Name)
			isCommon := len(senses) > 0 && !slices.ContainsFunc(senses, wordnet.Synset.IsInstance)
			if node := p.node(name); p.graph.IsName(node) && !p.graph.InScope(node) && !isCommon {
				p.graph.SetIndividual(node, true)
			}
		}
	}
}

// assertion is what a claim says.
type assertion struct {
	subject, object taxonomy.Node
	text            string
	property        ontology.PropertyID
}

// Claim adds to the claims of the open triples, which keep their places, the fillings and those that ByNames gave.
// It holds back all that the ontology's editors would not merge. The graph must hold the run's is-a edges by now.
func (p *Populator) Claim(claims, byNames []claim.Claim, threshold float64) []claim.Claim {
	p.singleOut(threshold)
	numbers := map[assertion]int{}
	for i := range claims {
		if c := &claims[i]; c.Property != claim.NoProperty {
			numbers[assertion{c.Subject, c.Object, "", c.Property}] = i
		}
	}
	add := func(made claim.Claim, classes [2]int32) {
		number, found := p.twin(numbers, &made)
		isNew := !found
		if isNew {
			number, claims = len(claims), append(claims, claim.Claim{})
			numbers[assertion{made.Subject, made.Object, made.Text, made.Property}] = number
		}
		if twin := &claims[number]; made.Probability > twin.Probability {
			if made.Mentions = max(made.Mentions, twin.Mentions); twin.Subject == made.Subject {
				made.Witnesses = joined(slices.Clone(made.Witnesses), twin.Witnesses)
			}
			if *twin = made; isNew || classes[0] != 0 && classes[1] != 0 {
				p.classes[number] = classes
			}
		}
	}
	for _, made := range byNames {
		made.Weight = logistic.Logit(made.Probability) - logistic.Logit(threshold)
		add(made, [2]int32{})
	}
	for i := range p.statements {
		s := &p.statements[i]
		if made, usable := p.newClaim(s, threshold); usable {
			add(made, [2]int32{s.SubjectClass, s.ObjectClass})
		}
	}
	p.statements, p.numbers = nil, nil
	newJudge(p.graph).holdBack(claims)
	return claims
}

// twin finds the claim that says the same, perhaps by an inverse property.
func (p *Populator) twin(numbers map[assertion]int, c *claim.Claim) (int, bool) {
	number, found := numbers[assertion{c.Subject, c.Object, c.Text, c.Property}]
	stated := &p.graph.Ontology().Properties[c.Property]
	inverses := stated.Inverses
	if stated.Symmetric {
		inverses = []ontology.PropertyID{c.Property}
	}
	for i := 0; i < len(inverses) && !found; i++ {
		number, found = numbers[assertion{c.Object, c.Subject, "", inverses[i]}]
	}
	return number, found
}

// creditStep, in log-odds, lets a credit of 0.76 be added by default. Of held-out graded fillings from there up, about 6% are false.
const creditStep = 0.23

func (p *Populator) newClaim(s *statement, threshold float64) (claim.Claim, bool) {
	id := ontology.PropertyID(s.Property - 1)
	made := claim.Claim{
		Subject: p.node(s.Subject), Property: id, Predicate: p.graph.Ontology().Properties[id].Label,
		Mentions: s.mentions, Witnesses: s.witnesses,
	}
	// Sentences are misread alike, so the few that are shown only multiply the odds of the best.
	made.Probability = logistic.Sigmoid(logistic.Logit(float64(s.Probability)) + creditStep + math.Log(float64(len(s.witnesses))))
	made.Weight = logistic.Logit(made.Probability) - logistic.Logit(threshold)
	if made.Object = made.Subject; s.Datatype == "" {
		made.Object = p.node(s.Object)
	} else {
		made.Text, made.Details = s.Object.Name, &claim.Details{Details: fact.Details{Datatype: s.Datatype}}
	}
	how := "The way that the two stand together"
	if s.Phrase != "" {
		how = fmt.Sprintf("%q", s.Phrase)
	}
	made.Reason = &fact.Reason{
		Summary: fmt.Sprintf("Stated in %s. %s is read as the property %q.", english.Plural(s.mentions, "sentence", ""), how, made.Predicate),
	}
	inScope := !p.graph.IsFocused() || p.graph.InScope(made.Subject) || p.graph.InScope(made.Object)
	return made, inScope && p.graph.Individual(made.Subject) && (made.Text != "" || made.Subject != made.Object)
}
