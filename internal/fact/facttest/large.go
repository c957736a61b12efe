package facttest

import (
	"fmt"
	"math"
	"math/rand/v2"

	"espalier/internal/fact"
)

// Large makes a result of n facts for benchmarks, the same each time. Three in five are is-a facts, each about a new term.
// There is a class for every 20 facts, in a tree in which some have two parents, and a relation for every 200.
func Large(n int) *fact.Result {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // Test data.
	// skewed draws small numbers far more often than large ones, as text does classes and relations.
	skewed := func(limit int) int { return int(math.Pow(float64(limit+1), random.Float64())) - 1 }
	syllables := []string{"ka", "lo", "mi", "ran", "tes", "vu", "pel", "dor", "si", "na", "bo", "quen", "fa", "zi", "gre", "hu"}
	word := func(number int) (text string) {
		for number += len(syllables); number > 0; number /= len(syllables) {
			text += syllables[number%len(syllables)]
		}
		return text
	}

	result := &fact.Result{Rules: Zoo().Rules, Terms: []fact.Term{term(word(0), false)}}
	classes := n/20 + 1
	for i := 1; i < classes; i++ {
		parents := []string{word((i - 1) / 5)}
		if i%10 == 0 && i > 100 {
			parents = append(parents, word((i-1)/5-7))
		}
		result.Terms = append(result.Terms, term(word(i), false, parents...))
	}
	for i := range n {
		probability := 1 - 0.9*math.Pow(float64(i)/float64(n), 1.5)
		status := fact.Candidate
		if probability >= 0.8 {
			status = fact.Added
		}
		object := word(skewed(classes))
		if i%5 < 3 {
			member := term(word(i)+" "+object, true)
			if status == fact.Added {
				member.Parents = []string{IRI(object)}
			}
			sentence := fmt.Sprintf("In the hills of the south, %s such as the %s have been seen for many years.", object, member.Label)
			result.Terms = append(result.Terms, member)
			result.Facts = append(result.Facts, isA(fact.Subclass, member.Label, object, probability, status, sentence))
		} else {
			subject, predicate := result.Terms[random.IntN(len(result.Terms))].Label, word(skewed(n/200+1))+"s with"
			f := relation(subject, predicate, object, probability, status,
				fmt.Sprintf("In the spring, the %s %s the %s.", subject, predicate, object))
			f.ID = ID(subject, predicate, fmt.Sprint(object, i))
			result.Facts = append(result.Facts, f)
		}
		result.Facts[i].Mentions += skewed(50)
	}
	return result
}
