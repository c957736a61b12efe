package support

import (
	"math"
	"strconv"
	"strings"

	"espalier/internal/engine/logistic"
)

// Level says how much evidence is used. It is a set of features, and a set of clauses for selection.
type Level uint8

// The levels. Counted is a control: all that needs no taxonomy.
const (
	Local      Level = iota // F0 and T0
	Entailing               // F1 and T1
	Patterns                // F2 and T2
	Counted                 // F1 and counts over the pool
	Everything              // F2, counts and the one-sided patterns
)

var levelNames = [...]string{"local", "entailment", "patterns", "counts", "all"}

func (l Level) String() string { return levelNames[l] }

// counted gives the end of the run of clauses whose supporters are features.
func (l Level) counted() Clause {
	return [...]Clause{Local: 0, Entailing: Inheritance, Patterns: SubjectSibling, Counted: Inheritance, Everything: ClauseCount}[l]
}

// grounded gives the run of clauses that constrain the selection.
func (l Level) grounded() (first, end Clause) {
	if l == Patterns {
		return Inheritance, SubjectSibling
	}
	return Entailed, l.counted()
}

// SupportFeature starts the name of the feature that counts a clause's supporters.
const SupportFeature = "supporters by "

// Describe adds the features of the triple at the given place.
func (e *Evidence) Describe(v *logistic.Vector, place int32, level Level) {
	triple := e.pool.Triples[place]
	DescribeTags(v, e.pool.Relations[triple.Relation].Tags)
	v.Add(logCount(e.pool.Counts[place]-1), "extractions")
	var buffer [maxSupporters]int32
	for clause := range level.counted() {
		v.Add(logCount(len(e.Supporters(buffer[:0], place, clause))), SupportFeature, clause.String())
	}
	if level < Counted {
		return
	}
	// Divided, so that one regulariser suits these and the features that are 0 or 1.
	const scale = 2
	v.Add(logCount(len(e.bySubject.Of(triple.Subject))-1)/scale, "same subject")
	v.Add(logCount(len(e.byObject.Of(triple.Object))-1)/scale, "same object")
	v.Add(logCount(len(e.byRelation.Of(triple.Relation))-1)/scale, "same relation")
	v.Add(logCount(len(e.byObject.Of(triple.Subject)))/scale, "subject as object")
	v.Add(logCount(len(e.bySubject.Of(triple.Object)))/scale, "object as subject")
	v.Add(logCount(e.sameSubject[place]-1), "same subject and relation")
	v.Add(logCount(e.sameObject[place]-1), "same relation and object")
	v.Add(logCount(len(e.exact.group(triple.Subject, triple.Object))-1), "same arguments")
	v.Add(logCount(len(e.exact.group(triple.Object, triple.Subject))), "same arguments turned")
	v.FlagIf(triple.Subject == triple.Object, "subject is object")
}

// DescribeTags adds the tags of a relation, their bigrams and their number.
func DescribeTags(v *logistic.Vector, tags string) {
	const maxWords = 6
	previous, words := "^", 0
	for tag := range strings.FieldsSeq(tags) {
		v.Flag("tag=", tag)
		v.Flag("tags=", previous, " ", tag)
		if previous, words = tag, words+1; words == maxWords {
			break
		}
	}
	v.Flag("tags=", previous, " $")
	v.Flag("relation words=", strconv.Itoa(words))
}

func logCount[N int | int32](n N) float64 {
	if n <= 0 {
		return 0
	}
	return math.Log(1 + float64(n))
}
