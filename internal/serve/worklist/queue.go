package worklist

import (
	"slices"
	"strings"

	"espalier/internal/fact"
)

// Bands is how many equal bands of probability the histogram has.
const Bands = 100

// maxWords is how many words of a search count: one for each bit of a byte.
const maxWords = 8

// Filter chooses facts. Its zero value chooses all.
type Filter struct {
	// Class is an IRI. A fact passes if its subject or object is that term or lies below it.
	Class string `json:"class"`
	// Relation is a predicate's label, or AnyRelation.
	Relation string `json:"relation"`
	// Status is a fact's status, or ToReview, or Accepted.
	Status string `json:"status"`
	Rule   string `json:"rule"`
	// Text is a fact's id, or words that must each occur in its subject, predicate or object.
	Text string `json:"text"`
	// From and Below bound the probability, in percent. Below counts only if it is less than 100 and not 0.
	From  int `json:"from"`
	Below int `json:"below"`
}

// Values of a filter that are not a fact's own.
const (
	AnyRelation = "*"        // all but is-a
	ToReview    = "open"     // undecided, and not known
	Accepted    = "accepted" // by a curator
)

// Queue is one page of the facts that a filter shows.
type Queue struct {
	Items []Item `json:"items"`
	// Next is where the next page starts, or 0 on the last. It stays right when decisions take facts out of the queue.
	Next  int `json:"next"`
	Total int `json:"total"`
	// Histogram ignores the filter's bounds on probability.
	Histogram [Bands]Band `json:"histogram"`
}

// Band counts the facts of one band of probability.
type Band struct {
	// Facts counts by status: added, known, candidate, rejected.
	Facts [len(statuses)]int `json:"facts"`
	// Right is how many of them are expected to be right: the sum of probabilities, in which a decided fact counts 1 or 0.
	Right float64 `json:"right"`
}

// Queue lists up to limit facts, from a start that is 0 or an earlier queue's Next.
func (d *Desk) Queue(filter Filter, order Order, start, limit int) Queue {
	queue := Queue{Items: []Item{}}
	shown := d.choose(filter, &queue)
	if limit == 0 {
		return queue
	}
	rows := d.ordered(order)
	for at := max(start, 0); at < len(rows); at++ {
		if !shown[rows[at]] {
			continue
		}
		if len(queue.Items) == limit {
			queue.Next = at
			break
		}
		queue.Items = append(queue.Items, d.item(rows[at]))
	}
	return queue
}

// choose says of each row whether the filter shows it, and fills in the queue's total and histogram.
func (d *Desk) choose(filter Filter, queue *Queue) []bool {
	shown := make([]bool, len(d.rows))
	if filter.Class != "" {
		class, ok := d.find(filter.Class)
		if !ok {
			return shown
		}
		d.descend(class)
	}
	if filter.Below <= 0 {
		filter.Below = Bands
	}
	states, predicates, ruleSets := statesOf(filter.Status), d.predicatesOf(filter.Relation), d.ruleSetsOf(filter.Rule)
	text := d.matchText(filter.Text)
	for i := range d.rows {
		r := &d.rows[i]
		if !states[r.status][r.verdict] || !predicates[r.predicate] || !ruleSets[r.rules] ||
			filter.Class != "" && !d.met(r.object) && !d.met(r.subject) || text != nil && !text.passes(i, r) {
			continue
		}
		band := r.band()
		queue.Histogram[band].Facts[r.status]++
		queue.Histogram[band].Right += float64([...]float32{undecided: r.probability, accept: 1, reject: 0}[r.verdict])
		if band >= filter.From && band < filter.Below {
			shown[i] = true
			queue.Total++
		}
	}
	return shown
}

// band allows for rounding, so that a probability of 0.7 lies in band 70.
func (r *row) band() int { return min(max(int(r.probability*Bands+1e-4), 0), Bands-1) }

func statesOf(wanted string) (passes [len(statuses)][len(verdicts)]bool) {
	for s := range statuses {
		for v := range verdicts {
			r := row{status: status(s), verdict: verdict(v)}
			passes[s][v] = wanted == "" || wanted == string(statuses[s]) || wanted == ToReview && r.open() || wanted == Accepted && r.verdict == accept
		}
	}
	return passes
}

func (d *Desk) predicatesOf(wanted string) []bool {
	passes := make([]bool, len(d.predicates.list))
	for i, p := range d.predicates.list {
		passes[i] = wanted == "" || wanted == p.label || wanted == AnyRelation && p.label != fact.IsA
	}
	return passes
}

func (d *Desk) ruleSetsOf(wanted string) []bool {
	passes := make([]bool, len(d.ruleSets))
	for i, rules := range d.ruleSets {
		passes[i] = wanted == "" || slices.Contains(rules, wanted)
	}
	return passes
}

// textMatch holds, for each term and predicate, one bit for each word of a search that occurs in its label.
type textMatch struct {
	terms, predicates []uint8
	all               uint8
	// byID is the row whose id was typed, or noRow.
	byID int
}

func (d *Desk) matchText(text string) *textMatch {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return nil
	}
	match := &textMatch{terms: make([]uint8, len(d.lower)), predicates: make([]uint8, len(d.predicates.list)), byID: noRow}
	if i, ok := d.rowOf(words[0]); ok {
		match.byID = int(i)
	}
	for w, word := range words[:min(len(words), maxWords)] {
		bit := uint8(1) << w
		match.all |= bit
		for term, label := range d.lower {
			if strings.Contains(label, word) {
				match.terms[term] |= bit
			}
		}
		for i, p := range d.predicates.list {
			if strings.Contains(strings.ToLower(p.label), word) {
				match.predicates[i] |= bit
			}
		}
	}
	return match
}

func (m *textMatch) passes(i int, r *row) bool {
	return m.terms[r.subject]|m.predicates[r.predicate]|m.terms[r.object] == m.all || i == m.byID
}
