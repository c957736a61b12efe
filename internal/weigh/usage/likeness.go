package usage

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/sign"
	"espalier/internal/weigh/taxonomy"
)

// likeness is how much a name is like the ontology's own terms.
type likeness struct {
	vector encoder.Vector
	// taught is the log-odds of a model that this run learns from the terms that the corpus has, less those of an average name.
	// rank is the share of the names that it puts lower.
	taught, rank float32
	nearness
	// amongOwn and amongForeign are the shares of such terms among the corpus's names that are most like it.
	amongOwn, amongForeign float32
}

const (
	// mostCompared bounds the work on a very large corpus. The rarer names are judged by their use alone.
	mostCompared = 200_000
	// mostTeaching names, the most used, are the examples from which a run learns.
	mostTeaching = 16_000
	neighbours   = 12
	searchBatch  = 256
)

// Survey completes the counts once all documents are added and all names merged, and compares with the ontology's terms
// the names that recur, those that are made of its words, and some that are asked for.
func (n *Names) Survey(ctx context.Context, asked func(taxonomy.Node) bool, jobs int) error {
	if n.compared != nil {
		return nil
	}
	n.takeMerged()
	n.findParts()
	n.addNested()
	n.countNesting()
	n.countInOntology()
	words := n.ontologyWords()
	for name := range n.All {
		if !name.isDoubtful() && (name.Mentions() > 1 || asked(name.Node) || n.isFamiliar(name, words)) {
			n.compared = append(n.compared, name)
		}
	}
	slices.SortStableFunc(n.compared, func(a, b *Name) int {
		return cmp.Or(int(b.Sources-a.Sources), b.Mentions()-a.Mentions())
	})
	n.compared = n.compared[:min(len(n.compared), mostCompared)]
	n.countWording()
	model, all := encoder.Default(), make([]likeness, len(n.compared))
	err := parallel.For(ctx, jobs, len(all), func(i int) {
		all[i].vector, n.compared[i].own().likeness = model.Quick(n.graph.Label(n.compared[i].Node)), &all[i]
	})
	if err != nil {
		return err
	}
	if err := n.findNeighbours(ctx, jobs); err != nil {
		return err
	}
	return n.teach(ctx, jobs)
}

// Compared gives the names that Survey compared, the most used first.
func (n *Names) Compared() []*Name { return n.compared }

// Nearest gives the cosine between a name and the most like it of all the ontology's names.
func (name *Name) Nearest() float64 {
	return float64(max(name.likeness.nearest, name.likeness.foreign))
}

func (n *Names) ontologyWords() map[string]bool {
	words := map[string]bool{}
	for key := range n.lexicon.Keys {
		for word := range strings.SplitSeq(key, " ") {
			words[word] = true
		}
	}
	return words
}

// isFamiliar is true of a name that WordNet has, or whose words all stand in the ontology's names.
func (n *Names) isFamiliar(name *Name, words map[string]bool) bool {
	_, whole := n.graph.Sense(name.Node)
	return whole || !slices.ContainsFunc(strings.Split(n.graph.Key(name.Node), " "), func(word string) bool { return !words[word] })
}

func (n *Names) isOwn(node taxonomy.Node) bool {
	return n.graph.IsTerm(node) && n.graph.Ontology().Terms[node].IsOwn()
}

func (n *Names) findNeighbours(ctx context.Context, jobs int) error {
	var used encoder.Index
	inOntology := n.ontologySearch()
	teaching := n.compared[:min(len(n.compared), mostTeaching)]
	for _, name := range teaching {
		used.Add(name.likeness.vector)
	}
	batches := slices.Collect(slices.Chunk(slices.DeleteFunc(slices.Clone(n.compared), func(name *Name) bool {
		return n.graph.IsTerm(name.Node)
	}), searchBatch))
	return parallel.Each(ctx, jobs, len(batches), 1, func() func(int) {
		return func(batch int) {
			queries := make([]encoder.Vector, len(batches[batch]))
			for i, name := range batches[batch] {
				queries[i] = name.likeness.vector
			}
			nearness, inUsed := inOntology(batches[batch]), used.Search(queries, neighbours)
			for i, name := range batches[batch] {
				like := name.likeness
				like.nearness = nearness[i]
				for _, match := range inUsed[i] {
					if other := teaching[match.Index].Node; n.isOwn(other) {
						like.amongOwn += match.Score / neighbours
					} else if n.graph.IsTerm(other) {
						like.amongForeign += match.Score / neighbours
					}
				}
			}
		}
	})
}

// teach learns, from the names that are terms and those that are not, what this ontology's terms look like in this corpus.
func (n *Names) teach(ctx context.Context, jobs int) error {
	const fewest, pull, rarest = 5, 4, 3
	examples := make([]logistic.Example, min(len(n.compared), mostTeaching))
	err := parallel.For(ctx, jobs, len(examples), func(i int) {
		examples[i].Label = n.isOwn(n.compared[i].Node)
		n.describeLook(n.compared[i], &examples[i].Features)
		examples[i].Dense = n.compared[i].likeness.appendDimensions(nil)
	})
	for i := range examples {
		if examples[i].Label {
			n.known++
		}
	}
	if err != nil || n.known < fewest || n.known == len(examples) {
		return err
	}
	model, weights := logistic.TrainDense(examples, logistic.Options{L2: pull, MinCount: rarest})
	average := logistic.Logit(float64(n.known) / float64(len(examples)))
	err = parallel.Each(ctx, jobs, len(n.compared), searchBatch, func() func(int) {
		var features logistic.Vector
		var dimensions []float64
		return func(i int) {
			features.Reset()
			n.describeLook(n.compared[i], &features)
			dimensions = n.compared[i].likeness.appendDimensions(dimensions[:0])
			n.compared[i].likeness.taught = float32(model.LogOdds(&features) + floats.Dot(weights, dimensions) - average)
		}
	})
	ranked := slices.Clone(n.compared)
	slices.SortStableFunc(ranked, func(a, b *Name) int { return cmp.Compare(a.likeness.taught, b.likeness.taught) })
	for i, name := range ranked {
		name.likeness.rank = float32(i+1) / float32(len(ranked))
	}
	return err
}

// describeLook gives the features of a name that do not depend on its being a term.
func (n *Names) describeLook(name *Name, v *logistic.Vector) {
	const gram = 4
	key := n.graph.Key(name.Node)
	if n.graph.IsTerm(name.Node) {
		key = lexicon.SingularKey(n.graph.Label(name.Node))
	}
	last := lexicon.LastWord(key)
	v.Flag("last ", last)
	v.Flag("ends ", last[max(len(last)-gram, 0):])
	v.Flag("words ", strconv.Itoa(min(wordCount(key), gram)))
	for word := range strings.FieldsSeq(strings.TrimSuffix(key, last)) {
		v.Flag("before ", word)
	}
	v.Add(math.Log1p(float64(name.Sources)), "documents")
	for _, one := range [...]sign.Sign{
		sign.Plural, sign.Bare, sign.Pointed, sign.BeforeOf, sign.Listed, sign.BesideTerm, sign.AmongTerms,
		sign.Capitalised, sign.Abbreviated, sign.Person, sign.Organization, sign.Place,
	} {
		v.Add(name.Share(one), sign.Names[one])
	}
}

// appendDimensions gives the name's vector as features.
func (l *likeness) appendDimensions(features []float64) []float64 {
	const stretch = 4
	features = slices.Grow(features, len(l.vector.Levels))
	for _, level := range l.vector.Levels {
		features = append(features, float64(level)*float64(l.vector.Scale)*stretch)
	}
	return features
}
