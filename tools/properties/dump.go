package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"espalier/internal/language/encoder"
	"espalier/internal/read/meaning"
)

func writeArray(folder, name string, array any) {
	file := must(os.Create(filepath.Join(folder, name)))
	buffered := bufio.NewWriter(file)
	check(binary.Write(buffered, binary.LittleEndian, array))
	check(buffered.Flush())
	check(file.Close())
}

func writeJSON(folder, name string, content any) {
	check(os.WriteFile(filepath.Join(folder, name), must(json.Marshal(content)), 0o600))
}

// bags is a list of strings for each example, as numbers.
type bags struct{ items, starts []int32 }

type numbering struct {
	numbers map[string]int32
	texts   []string
}

func (b *bags) add(n *numbering, texts []string) {
	b.starts = append(b.starts, int32(len(b.items)))
	for _, text := range texts {
		if _, known := n.numbers[text]; !known {
			n.numbers[text], n.texts = int32(len(n.texts)), append(n.texts, text)
		}
		b.items = append(b.items, n.numbers[text])
	}
}

// writeWordings writes what the first network learns from: each example, read from either end, with a verdict on each relation.
func writeWordings(folder string) {
	check(os.MkdirAll(folder, 0o750))
	s := loadSyllabus()
	matcher := newParser(s.scopeWith(rand.New(rand.NewPCG(0, 0)), nil)).matcher
	features, words := &numbering{numbers: map[string]int32{}}, &numbering{numbers: map[string]int32{}}
	all := make([]bags, 1+len(meaning.Wording{}.Parts))
	var verdicts []verdict
	var inFold []int8
	counts := map[string]int{}
	for _, e := range s.allExamples() {
		matcher.Enter(&e.tree, e.mentions)
		link, found := matcher.Link(e.a, e.b, anySteps)
		counts[fmt.Sprint(e.set, " ", len(e.truths) > 0)]++
		for side, end := range [...]int{e.a, e.b} {
			if !found || e.mentions[end].Entity == nil || e.set == "labels" || !e.subjects[side] && len(inFold)%4 > 0 {
				continue
			}
			wording := matcher.Wording(link, side == 1)
			all[0].add(features, wording.Features)
			for part, texts := range wording.Parts {
				all[1+part].add(words, texts)
			}
			for _, r := range s.relations {
				given := e.verdictOn(truth{r, side == 1})
				if given != right && e.implies(truth{r, side == 1}) {
					given = unknown
				}
				verdicts = append(verdicts, given)
			}
			inFold = append(inFold, int8(e.fold))
		}
	}
	log.Printf("examples by set, with and without a relation: %v", counts)
	var vectors []float32
	for _, word := range words.texts {
		vector := encoder.Default().Quick(word)
		sum := make([]float32, len(encoder.Default().Quick("word").Levels))
		vector.AddTo(sum, 1)
		vectors = append(vectors, sum...)
	}
	for i, b := range all {
		writeArray(folder, fmt.Sprint("items", i), b.items)
		writeArray(folder, fmt.Sprint("starts", i), b.starts)
	}
	writeArray(folder, "vectors", vectors)
	writeArray(folder, "verdicts", verdicts)
	writeArray(folder, "folds", inFold)
	var relations []meaning.Relation
	for _, r := range s.relations {
		relations = append(relations, r.Relation)
	}
	writeJSON(folder, "wordings.json", map[string]any{
		"encoder": meaning.VectorsID(), "features": features.texts, "words": len(words.texts), "relations": relations,
	})
}
