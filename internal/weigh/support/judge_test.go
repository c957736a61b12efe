package support

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/mln/maxsat"
	"espalier/internal/language/wordnet"
)

const (
	food int32 = iota
	fruit
	apple
	pear
	greens
	kale
	nutrient
	vitamin
	vitaminA
	vitaminC
	termCount
)

const (
	contains int32 = iota
	richIn
	foundIn
)

func foods() Taxonomy {
	parents := map[int32][]int32{
		fruit: {food}, greens: {food}, apple: {fruit}, pear: {fruit}, kale: {greens},
		vitamin: {nutrient}, vitaminA: {vitamin}, vitaminC: {vitamin},
	}
	return Taxonomy{int(termCount), func(term int32) []int32 { return parents[term] }}
}

func poolOf(triples ...Triple) *Pool {
	pool, places := &Pool{Relations: []Relation{{Phrase: "contains"}, {Phrase: "is rich in"}, {Phrase: "is found in"}}}, map[Triple]int32{}
	for _, triple := range triples {
		pool.Add(places, triple, 1)
	}
	return pool
}

func TestEachClauseFindsItsOwnSupporter(t *testing.T) {
	supporters := map[Clause]Triple{
		Inheritance: {food, contains, vitaminC}, Hyponymy: {fruit, contains, nutrient}, Siblinghood: {pear, contains, vitaminA},
		SubjectSibling: {pear, contains, vitaminC}, ObjectSibling: {apple, contains, vitaminA},
		ObjectAncestor: {apple, contains, vitamin}, SubjectCousin: {kale, contains, vitaminC},
	}
	for clause, supporter := range supporters {
		for relation, supports := range map[int32]bool{contains: true, richIn: false} {
			supporter.Relation = relation
			e := Gather(poolOf(Triple{apple, contains, vitaminC}, supporter), foods(), 2)
			for other := range ClauseCount {
				if found := len(e.Supporters(nil, 0, other)) > 0; found != (supports && other == clause) {
					t.Errorf("the supporter for %v with relation %d: found under %v is %v", clause, relation, other, found)
				}
			}
		}
	}
}

func TestEntailmentHasThePapersScoreAndCarriesPatternsBothWays(t *testing.T) {
	triples := []Triple{{pear, richIn, vitaminA}, {fruit, contains, vitaminA}}
	for _, pair := range [][2]int32{{apple, vitaminC}, {kale, vitaminA}, {greens, vitamin}, {food, nutrient}} {
		triples = append(triples, Triple{pair[0], contains, pair[1]}, Triple{pair[0], richIn, pair[1]}, Triple{pair[1], foundIn, pair[0]})
	}
	e := Gather(poolOf(triples...), foods(), 2)
	for _, want := range []Entailment{{richIn, contains, false, 4, 4.0 / 5 * math.Log(5)}, {foundIn, contains, true, 4, math.Log(5)}} {
		if !slices.ContainsFunc(e.Entailments, func(got Entailment) bool {
			return got.Premise == want.Premise && got.Conclusion == want.Conclusion && got.Turned == want.Turned &&
				math.Abs(got.Score-want.Score) < 1e-9
		}) {
			t.Errorf("%+v is not among %+v", want, e.Entailments)
		}
	}
	if got := e.Supporters(nil, 2, Entailed); !slices.Equal(got, []int32{3, 4}) {
		t.Errorf("entailed by %v, want 3 and 4", got)
	}
	if got := e.Supporters(nil, 0, Inheritance); !slices.Equal(got, []int32{1}) {
		t.Errorf("inherits from %v, want 1", got)
	}
}

func TestOneListShowsNoEntailment(t *testing.T) {
	var triples []Triple
	for object := nutrient; object < termCount; object++ {
		triples = append(triples, Triple{apple, contains, object}, Triple{apple, richIn, object})
	}
	if got := Gather(poolOf(triples...), foods(), 2).Entailments; len(got) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestSupportTipsADoubtfulTripleIntoTheSelection(t *testing.T) {
	e := Gather(poolOf(Triple{fruit, contains, vitaminC}, Triple{apple, contains, vitaminC}, Triple{kale, contains, vitaminA}), foods(), 2)
	j := Judgement{Model: logistic.Model{ClauseWeight + "inheritance": 1}, Priors: []float64{0.95, 0.4, 0.4}}
	j.Groundings = e.Ground(j.Priors, Patterns)
	result, err := maxsat.Solve(context.Background(), j.Network(0.5), maxsat.Options{Jobs: 1})
	if err != nil || !slices.Equal(result.World, []bool{true, true, false}) {
		t.Errorf("got %v, %v", result.World, err)
	}
}

func TestClauseWeightIsLearnedWhereSupportPredictsTruth(t *testing.T) {
	var groundings []Grounding
	var labels []Label
	for place := range int32(200) {
		clause := Inheritance + Clause(place%2)
		groundings = append(groundings, Grounding{200, place, 1, clause})
		labels = append(labels, Label{place, clause == Inheritance})
	}
	heldOut := func(int) logistic.Model { return logistic.Model{"sure": 3} }
	describe := func(v *logistic.Vector, place int32) { v.FlagIf(place == 200, "sure") }
	model := logistic.Model{}
	LearnClauses(model, ClauseExamples(groundings, labels, heldOut, describe))
	if weights := ClauseWeights(model); weights[Inheritance] < 1 || weights[Hyponymy] != 0 {
		t.Errorf("got %v", weights)
	}
}

func TestCompanyChoosesASense(t *testing.T) {
	senses := [][]wordnet.Synset{wordnet.Senses("date"), wordnet.Senses("kiwi"), wordnet.Senses("mango"), nil}
	votes := SenseVotes([]Triple{{1, contains, 3}, {2, contains, 3}}, senses)[1]
	if chosen := senses[1][slices.Index(votes, slices.Max(votes))]; chosen.Lexname() != "noun.food" {
		t.Errorf("kiwi is %s beside mango", chosen.Name())
	}
}

func BenchmarkGatherAndDescribe(b *testing.B) {
	for _, size := range []int{27_300, 273_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			terms, relations := rand.NewZipf(random, 1.1, 50, uint64(size/10)), rand.NewZipf(random, 1.3, 2, 6849)
			pool, places := &Pool{Relations: make([]Relation, 6850)}, map[Triple]int32{}
			for len(pool.Triples) < size {
				pool.Add(places, Triple{int32(terms.Uint64()), int32(relations.Uint64()), int32(terms.Uint64())}, 1)
			}
			for b.Loop() {
				e := Gather(pool, Taxonomy{size/10 + 1, func(term int32) []int32 { return []int32{term / 8} }}, 1)
				_, _ = Score(context.Background(), size, 1, nil, func(v *logistic.Vector, place int32) { e.Describe(v, place, Everything) })
			}
		})
	}
}
