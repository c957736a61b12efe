// Package isa pools what the sentences of a corpus state: that a name is a member of a class, or another name for something.
//
// Rules accept or refuse each mention. The mentions of one name are then placed under classes of the ontology,
// and a logistic model says how surely the text states each such pair. Whether a curator would want it is not asked here.
//
// Nothing is put under an individual, a thesaurus's concept for one thing, a namesake such as the pizza Mushroom, or an outside class
// for which the ontology has an equivalent. WordNet leads only to a class of the same sort, and not by a synonym that drops part of
// the label. A statement that drops the class's qualifier stays a candidate, as does one list that would place one of the ontology's
// classes, or a new one of over 15 members.
package isa

import (
	"math"
	"slices"
	"strings"

	"espalier/internal/base/chunked"
	"espalier/internal/base/intern"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/read/predicate"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Candidates gathers the candidates of a corpus.
type Candidates struct {
	// Pinned leads from the key of a word to the class that the text means by it, whatever the ontology says.
	Pinned map[string]ontology.TermID

	graph *taxonomy.Graph
	scope *scope.Scope

	mentions chunked.List[Mention]
	// latest holds those of one sentence.
	latest  []Mention
	members []member
	classes []classPhrase
	// memberOf and properOf find members by key: Turkey is not turkey. classOf finds classes by spelling.
	memberOf, properOf, classOf intern.Map[int32]
	codes                       predicate.Codes
	// aliases holds, for each other name, what it was given for.
	aliases map[string][]*Alias
	listed  []*Alias
	notes   []string
}

// Mention is one candidate, in little space.
type Mention struct {
	witness     claim.Witness
	description predicate.Coded
	denied      bool
	// counted is coverage's mark.
	counted bool
	// rule is the best rule that accepts it, or refused.
	rule          int16
	member, class int32
	// memberSense and classSense are those that the context suggests.
	memberSense, classSense wordnet.Synset
	// listSense is the sense of the class under which WordNet has most of the list, if it has any.
	listSense wordnet.Synset
	// listKnown is how many others of the list that is, and listSize how many others there are.
	listKnown, listSize uint8
}

const refused = -1

// member is a name that is said to be something.
type member struct {
	mention observation.Mention
	// node is where it stands in the graph. With WordNet, a name that has several senses is placed pair by pair.
	node taxonomy.Node
	// senses are those of its longest ending that WordNet has.
	senses []wordnet.Synset
}

// classPhrase is a way of naming a class: "rare skin disorder".
type classPhrase struct {
	key string
	// ending is the longest that WordNet has, and senses are that ending's.
	ending string
	senses []wordnet.Synset
}

// NewCandidates makes an empty pool.
func NewCandidates(graph *taxonomy.Graph, s *scope.Scope) *Candidates {
	return &Candidates{graph: graph, scope: s, aliases: map[string][]*Alias{}}
}

// Add pools a sentence's candidates and aliases.
func (p *Candidates) Add(sentence claim.Sentence, document int32, observed *observation.Sentence) {
	p.latest = p.latest[:0]
	for i := range observed.IsA {
		candidate := &observed.IsA[i]
		p.latest = append(p.latest, Mention{
			witness:     claim.NewWitness(sentence, &candidate.Member, &candidate.Class),
			description: p.codes.Encode(candidate.Description),
			denied:      candidate.Denied,
			member:      p.internMember(candidate.Member), memberSense: candidate.Member.Sense,
			class: p.internClass(candidate.Class), classSense: candidate.Class.Sense,
		})
	}
	for rest := p.latest; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].witness.Object == rest[0].witness.Object {
			n++
		}
		p.shareListSense(rest[:n])
		rest = rest[n:]
	}
	p.mentions.Append(p.latest...)
	for _, alias := range observed.Aliases {
		p.addAlias(sentence, document, observed.Text, alias)
	}
}

func (p *Candidates) internMember(mention observation.Mention) int32 {
	spelling := p.graph.Spell(mention.Name)
	node, key, ids := p.graph.ResolveSpelled(mention, spelling), p.graph.KeyOf(spelling), &p.memberOf
	if mention.Term != 0 && mention.Proper {
		ids = &p.properOf
	}
	id, found := ids.Get(key)
	if !found {
		id, mention.Name = int32(len(p.members)), p.graph.Text(spelling)
		ids.Set(key, id)
		_, senses := endingWith(mention.Name, mention.Sense)
		if !mention.Proper || !mention.Whole {
			senses = withoutInstances(senses)
		}
		p.members = append(p.members, member{mention, node, senses})
	}
	return id
}

func (p *Candidates) internClass(mention observation.Mention) int32 {
	spelling := p.graph.Spell(mention.Name)
	id, found := p.classOf.Get(spelling)
	if !found {
		name := p.graph.Text(spelling)
		id = int32(len(p.classes))
		p.classOf.Set(spelling, id)
		ending, senses := endingWith(name, mention.Sense)
		// Hearing aids are no AIDS.
		if entry := wordnet.Lookup(ending); name == strings.ToLower(name) && !strings.Contains(ending, " ") && entry != wordnet.NoEntry {
			senses = slices.DeleteFunc(slices.Clone(senses), func(sense wordnet.Synset) bool { return sense.Capitalises(entry) })
		}
		p.classes = append(p.classes, classPhrase{p.graph.Text(p.graph.KeyOf(spelling)), ending, withoutInstances(senses)})
	}
	return id
}

// endingWith finds the ending of a name that has a sense, and gives all its senses.
func endingWith(name string, sense wordnet.Synset) (string, []wordnet.Synset) {
	if sense != wordnet.NoSynset {
		for ending := range lexicon.HeadEndings(name) {
			if senses := lexicon.WordNetSenses(ending); slices.Contains(senses, sense) {
				return lexicon.Key(ending), senses
			}
		}
	}
	return "", nil
}

func withoutInstances(senses []wordnet.Synset) []wordnet.Synset {
	if !slices.ContainsFunc(senses, wordnet.Synset.IsInstance) {
		return senses
	}
	return slices.DeleteFunc(slices.Clone(senses), wordnet.Synset.IsInstance)
}

// shareListSense lets the known members of a list tell the others which sense of the class is meant.
func (p *Candidates) shareListSense(list []Mention) {
	best, most := wordnet.NoSynset, 0
	for _, sense := range p.classes[list[0].class].senses {
		count := 0
		for i := range list {
			if under(p.members[list[i].member].senses, sense) != wordnet.NoSynset {
				count++
			}
		}
		if count > most {
			best, most = sense, count
		}
	}
	for i := range list {
		others := most
		if under(p.members[list[i].member].senses, best) != wordnet.NoSynset {
			others--
		}
		list[i].listSense, list[i].listKnown, list[i].listSize = best, uint8(min(others, math.MaxUint8)), uint8(min(len(list)-1, math.MaxUint8))
	}
}

// under gives the first of the senses that lies at or below a class, or NoSynset.
func under(senses []wordnet.Synset, class wordnet.Synset) wordnet.Synset {
	for _, sense := range senses {
		if sense.IsA(class) {
			return sense
		}
	}
	return wordnet.NoSynset
}

// Candidate gives a mention as rules see it.
func (p *Candidates) Candidate(m *Mention) predicate.Candidate {
	return predicate.Candidate{
		Description: p.codes.Decode(&m.description),
		Member:      p.members[m.member].mention.Name,
		Class:       p.classes[m.class].key,
	}
}

func (p *Candidates) value(m *Mention, attribute predicate.Attribute) string {
	return p.codes.Value(&m.description, attribute)
}

// Notes tells the curator which senses of the chosen classes were taken.
func (p *Candidates) Notes() []string { return p.notes }

// Graph gives the graph whose nodes the pairs name.
func (p *Candidates) Graph() *taxonomy.Graph { return p.graph }
