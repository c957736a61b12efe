package main

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/taxonomy"
	"espalier/tools/internal/made"
)

// labels says whether a curator would take a name under a class: it is true there, and a name rather than a description.
// A WordNet class is named by its sense.
type labels map[[2]string]bool

func readLabels(path string) (labels, error) {
	rows, err := table.Read(path, "name", "class", "label")
	if err != nil {
		return nil, err
	}
	known := labels{}
	for _, row := range rows.Rows {
		known[[2]string{lexicon.Key(row.Get(rows.Column("name"))), row.Get(rows.Column("class"))}] = row.Get(rows.Column("label")) == "1"
	}
	return known, nil
}

func className(graph *taxonomy.Graph, class taxonomy.Node) string {
	if sense, _ := graph.Sense(class); graph.IsSense(class) {
		return sense.Name()
	}
	return graph.Key(class)
}

func keyOf(graph *taxonomy.Graph, pair *isa.Pair) [2]string {
	return [2]string{lexicon.Key(graph.Label(pair.Member)), className(graph, pair.Class)}
}

func isUsable(graph *taxonomy.Graph, pair *isa.Pair) bool {
	return !slices.ContainsFunc(append(graph.Ancestors(pair.Class), pair.Class), func(class taxonomy.Node) bool {
		sense, _ := graph.Sense(class)
		return made.IsUntouched(sense)
	})
}

func draw(key [2]string) uint32 { return crc32.ChecksumIEEE([]byte(key[0] + key[1])) }

// lesson takes a few of the pairs that the ontology holds as right too, so that rules learn what those look like.
func (known labels) lesson(pool *isa.Candidates) lesson {
	const oneKnownIn = 40
	return lesson{pool: pool, label: func(pair *isa.Pair) (label, bool) {
		key := keyOf(pool.Graph(), pair)
		right, found := known[key]
		if pair.Known {
			right, found = true, draw(key)%oneKnownIn == 0
		}
		return label{right: right, assumed: pair.Known}, found && isUsable(pool.Graph(), pair)
	}}
}

// printSample draws at most a few pairs a class, so that no class outweighs the rest.
func (known labels) printSample(setup string, w *isa.Weighing, quotes *claim.Quotes, count int, least float64) {
	graph := w.Graph()
	pairs := slices.DeleteFunc(slices.Clone(w.Pairs), func(pair *isa.Pair) bool {
		_, labelled := known[keyOf(graph, pair)]
		return labelled || pair.Known || pair.Stated < least || pair.Mentions[0].Denied()
	})
	slices.SortStableFunc(pairs, func(a, b *isa.Pair) int { return cmp.Compare(draw(keyOf(graph, a)), draw(keyOf(graph, b))) })
	drawn, ends := map[taxonomy.Node]int{}, 0
	mostEach, mostEnds := count/25+2, count/3
	for _, pair := range pairs {
		if count == 0 {
			break
		}
		onlyEnds := w.OnlyEndsInClass(pair)
		if drawn[pair.Class] >= mostEach || onlyEnds && ends >= mostEnds || !isUsable(graph, pair) {
			continue
		}
		if drawn[pair.Class]++; onlyEnds {
			ends++
		}
		count--
		above := ""
		if parents := graph.AppendParents(nil, pair.Class); len(parents) > 0 {
			above = graph.Label(parents[0])
		}
		fmt.Printf("%s\t%.2f\t%s\t%s\t%s\t%s\n", setup, pair.Stated,
			graph.Label(pair.Member), className(graph, pair.Class), above, excerpt(quotes, pair.Mentions[0].Witness()))
	}
}

// excerpt gives the words around a mention's two names.
func excerpt(quotes *claim.Quotes, witness claim.Witness) string {
	const margin = 24
	text := quotes.Quote(witness).Sentence
	around := func(from, to int32) string { return text[max(int(from)-margin, 0):min(int(to)+margin, len(text))] }
	first, second := witness.Subject, witness.Object
	if second[0] < first[0] {
		first, second = second, first
	}
	words := around(first[0], max(first[1], second[1]))
	if second[0]-first[1] > 2*margin {
		words = around(first[0], first[1]) + "…" + around(second[0], second[1])
	}
	return strings.ToValidUTF8(strings.Join(strings.Fields(words), " "), "")
}
