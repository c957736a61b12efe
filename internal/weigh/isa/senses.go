package isa

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"espalier/internal/base/group"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/weigh/taxonomy"
)

// statement holds the mentions that say one name is one class phrase, and the senses that they mean.
type statement struct {
	member, class           int32
	mentions                []*Mention
	memberSense, classSense wordnet.Synset
	// sureness is the probability of classSense among the class's senses.
	sureness float64
}

func (p *Candidates) groupStatements() []statement {
	byMember := group.By(p.mentions.Len(), len(p.members), func(i int) int32 { return p.mentions.At(i).member })
	sorted, count := make([]*Mention, 0, p.mentions.Len()), 0
	for member := range int32(len(p.members)) {
		start := len(sorted)
		for _, i := range byMember.Of(member) {
			sorted = append(sorted, p.mentions.At(int(i)))
		}
		own := sorted[start:]
		slices.SortStableFunc(own, func(a, b *Mention) int { return int(a.class - b.class) })
		for i := range own {
			if i == 0 || own[i].class != own[i-1].class {
				count++
			}
		}
	}
	statements := make([]statement, 0, count)
	for len(sorted) > 0 {
		n := 1
		for n < len(sorted) && sorted[n].member == sorted[0].member && sorted[n].class == sorted[0].class {
			n++
		}
		statements = append(statements, statement{member: sorted[0].member, class: sorted[0].class, mentions: sorted[:n:n]})
		sorted = sorted[n:]
	}
	return statements
}

// wordSense is a noun in one of its senses.
type wordSense struct {
	word  string
	sense wordnet.Synset
}

// countSenses finds how the corpus uses each class noun, from the members that WordNet already has under a sense of it.
func (p *Candidates) countSenses(statements []statement) map[wordSense]float64 {
	usage := map[wordSense]float64{}
	for i := range statements {
		member, class := &p.members[statements[i].member], &p.classes[statements[i].class]
		if !member.mention.Whole {
			continue
		}
		for _, sense := range class.senses {
			if found := under(member.senses, sense); found != wordnet.NoSynset && found != sense {
				usage[wordSense{class.ending, sense}]++
			}
		}
	}
	return usage
}

// The weights, as log-odds, of the clues to a class's sense.
const (
	clueMember  = 6.0 // WordNet has the member under it
	clueList    = 3.0 // or the member's neighbours in a list
	clueContext = 2.0
	clueLike    = 4.0 // times the Wu-Palmer similarity to the member
	clueUsage   = 0.7 // times the logarithm of its known members in the corpus
	clueOrder   = 0.7 // times the logarithm of its rank in WordNet
)

func (p *Candidates) chooseSenses(s *statement, usage map[wordSense]float64) {
	member, class := &p.members[s.member], &p.classes[s.class]
	s.memberSense, s.sureness = s.mentions[0].memberSense, 1
	if len(class.senses) == 0 {
		return
	}
	share := 1 / float64(len(s.mentions))
	best, total, usual := math.Inf(-1), 0.0, clueUsage
	if p.onlyEnds(s) {
		usual /= 2 // a noun's sense where it has members says less of its sense at the end of a name
	}
	for rank, sense := range class.senses {
		score := usual*math.Log1p(usage[wordSense{class.ending, sense}]) - clueOrder*math.Log1p(float64(rank))
		for _, m := range s.mentions {
			if m.classSense == sense {
				score += clueContext * share
			}
			if m.listSense == sense && !p.isOwnHead(m) {
				score += clueList * share
			}
		}
		nearest := s.memberSense
		if member.mention.Whole || member.senses != nil && !slices.Contains(member.senses, sense) {
			var likeness float64
			nearest, likeness = nearestSense(member.senses, sense, s.mentions[0].memberSense)
			score += clueLike * likeness
			if nearest.IsA(sense) {
				score += clueMember
			}
		} else if member.senses != nil {
			nearest = sense // the name ends in the class's own noun, which says nothing of its sense
		}
		total += math.Exp(score)
		if score > best {
			best, s.classSense, s.memberSense = score, sense, nearest
		}
	}
	s.sureness = math.Exp(best) / total
}

// nearestSense gives the sense that fits a class best, leaning to the one that the context suggested.
func nearestSense(senses []wordnet.Synset, class, suggested wordnet.Synset) (wordnet.Synset, float64) {
	if suggested.IsA(class) && suggested != class {
		return suggested, 1
	}
	if sense := under(senses, class); sense != wordnet.NoSynset {
		return sense, 1
	}
	const lean = 0.1
	nearest, best := suggested, wordnet.WuPalmer(suggested, class)
	for _, sense := range senses {
		if likeness := wordnet.WuPalmer(sense, class); likeness > best+lean {
			nearest, best = sense, likeness
		}
	}
	return nearest, best
}

// isMany reports whether one sense's count is a fair share of the highest.
func isMany(counts []float64, i int) bool {
	const share = 0.12
	return counts[i] > 0 && counts[i] >= share*slices.Max(counts)
}

// Focus narrows the graph to the chosen classes. With a user's ontology that comes last, so that it changes no fact.
func (w *Weighing) Focus() {
	if !w.graph.LinksBySense() {
		w.chooseClasses(nil, nil)
	}
}

// chooseClasses focuses the graph. Where a class is a noun, the text chooses its senses.
func (p *Candidates) chooseClasses(statements []statement, usage map[wordSense]float64) {
	var roots []taxonomy.Node
	for _, class := range p.scope.Classes {
		if class.Noun == "" {
			roots = append(roots, taxonomy.Node(class.Terms[0]))
			continue
		}
		// A sense counts if many of the known members stand under it. With none known, the context chooses.
		members, uses := make([]float64, len(class.Terms)), make([]float64, len(class.Terms))
		for i, id := range class.Terms {
			members[i] = usage[wordSense{class.Noun, ontology.SenseOf(id)}]
		}
		for i := range statements {
			if at := slices.Index(class.Terms, ontology.TermOf(statements[i].classSense)); at >= 0 {
				uses[at]++
			}
		}
		var names []string
		for i, id := range class.Terms {
			if isMany(members, i) || slices.Max(members) == 0 && (isMany(uses, i) || i == 0 && slices.Max(uses) == 0) {
				roots = append(roots, taxonomy.Node(id))
				p.graph.Relabel(taxonomy.Node(id), class.Noun)
				sense := ontology.SenseOf(id)
				names = append(names, fmt.Sprintf("%s (a kind of %s)", sense.Name(), parentWord(sense)))
			}
		}
		p.notes = append(p.notes, fmt.Sprintf("%q was taken as %s.", class.Noun, strings.Join(names, " and ")))
	}
	p.graph.Focus(roots)
}

func parentWord(sense wordnet.Synset) string {
	if parents := sense.Parents(); len(parents) > 0 {
		return parents[0].Word()
	}
	return sense.Word()
}

// onlyEnds reports whether no sentence says it, and the name merely ends in the class.
func (p *Candidates) onlyEnds(s *statement) bool {
	return !slices.ContainsFunc(s.mentions, func(m *Mention) bool { return !p.isOwnHead(m) })
}
