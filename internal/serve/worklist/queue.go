package worklist

import (
	"slices"
	"strings"

	"espalier/internal/curate"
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
	Facts [len(fact.Statuses)]int `json:"facts"`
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
	shown := make([]bool, len(d.Rows()))
	var within []bool
	if filter.Class != "" {
		class, ok := d.ByIRI(filter.Class)
		if !ok {
			return shown
		}
		within = d.Below(class, d.Nodes())
	}
	if filter.Below <= 0 {
		filter.Below = Bands
	}
	states, predicates, ruleSets := statesOf(filter.Status), d.predicatesOf(filter.Relation), d.ruleSetsOf(filter.Rule)
	text := d.matchText(filter.Text)
	for i := range d.Rows() {
		r := &d.Rows()[i]
		if !states[r.Status][r.Verdict] || !predicates[r.Predicate] || !ruleSets[r.Rules] ||
			within != nil && !within[r.Object] && !within[r.Subject] || text != nil && !text.passes(i, r) {
			continue
		}
		band := bandOf(r)
		queue.Histogram[band].Facts[r.Status]++
		queue.Histogram[band].Right += float64([...]float32{curate.Undecided: r.Probability, curate.Accept: 1, curate.Reject: 0}[r.Verdict])
		if band >= filter.From && band < filter.Below {
			shown[i] = true
			queue.Total++
		}
	}
	return shown
}

// bandOf allows for rounding, so that a probability of 0.7 lies in band 70.
func bandOf(r *curate.Row) int { return min(max(int(r.Probability*Bands+1e-4), 0), Bands-1) }

func statesOf(wanted string) (passes [curate.Gone + 1][len(curate.Verdicts)]bool) {
	for s, status := range fact.Statuses {
		for v := range curate.Verdicts {
			r := curate.Row{Status: curate.Status(s), Verdict: curate.Verdict(v)}
			passes[s][v] = wanted == "" || wanted == string(status) || wanted == ToReview && r.Open() || wanted == Accepted && r.Verdict == curate.Accept
		}
	}
	return passes
}

// Shown lists the rows that a filter shows.
func (d *Desk) Shown(filter Filter) (rows []int32) {
	for i, shown := range d.choose(filter, &Queue{}) {
		if shown {
			rows = append(rows, int32(i))
		}
	}
	return rows
}

func (d *Desk) predicatesOf(wanted string) []bool {
	passes := make([]bool, len(d.Predicates()))
	for i, p := range d.Predicates() {
		passes[i] = wanted == "" || wanted == p.Label || wanted == AnyRelation && p.Label != fact.IsA
	}
	return passes
}

func (d *Desk) ruleSetsOf(wanted string) []bool {
	passes := make([]bool, len(d.RuleSets()))
	for i, rules := range d.RuleSets() {
		passes[i] = wanted == "" || slices.Contains(rules, wanted)
	}
	return passes
}

// textMatch holds, for each term and predicate, one bit for each word of a search that occurs in its label.
type textMatch struct {
	terms, predicates []uint8
	all               uint8
	// byID is the row whose id was typed, or int(curate.NoRow).
	byID int
}

func (d *Desk) matchText(text string) *textMatch {
	words := strings.Fields(fold(text))
	if len(words) == 0 {
		return nil
	}
	match := &textMatch{terms: make([]uint8, d.Nodes()), predicates: make([]uint8, len(d.Predicates())), byID: int(curate.NoRow)}
	if i, ok := d.RowOf(words[0]); ok {
		match.byID = int(i)
	}
	labels := d.foldedLabels()
	for w, word := range words[:min(len(words), maxWords)] {
		bit, passes := uint8(1)<<w, holds(word)
		match.all |= bit
		for term, label := range labels {
			if passes(label) {
				match.terms[term] |= bit
			}
		}
		for i, p := range d.Predicates() {
			if strings.Contains(strings.ToLower(p.Label), word) {
				match.predicates[i] |= bit
			}
		}
	}
	return match
}

func (m *textMatch) passes(i int, r *curate.Row) bool {
	return m.terms[r.Subject]|m.predicates[r.Predicate]|m.terms[r.Object] == m.all || i == m.byID
}
