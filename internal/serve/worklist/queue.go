package worklist

import (
	"slices"
	"strings"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// Bands is how many equal bands of probability the histogram has.
const Bands = 100

// maxWords is how many words of a search count: one for each bit of a byte.
const maxWords = 8

// Filter chooses facts. Its zero value chooses all.
type Filter struct {
	// Class is an IRI. A fact passes if its object, or the subject of any but an is-a, is that term or lies below it.
	// So does that term's own card.
	Class string `json:"class"`
	// Kind is a fact's kind, or Terms, Merged, IsA, Unmapped or Suggested.
	Kind string `json:"kind"`
	// Suggested holds the ids of the facts that the kind of that name shows.
	Suggested []string `json:"-"`
	// Relation is a predicate's label.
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
	Terms     = "term"   // the one is-a that stands for each new term
	Merged    = "merged" // those of them whose term is one thing that is written in several ways
	IsA       = "is-a"
	Unmapped  = "unmapped"  // relations for which the ontology has no property
	Suggested = "suggested" // by an assistant
	ToReview  = "open"      // undecided, and not known
	Accepted  = "accepted"  // by a curator
)

// ByTerm reports whether the filter shows cards.
func (f *Filter) ByTerm() bool { return f.Kind == Terms || f.Kind == Merged }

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
func (d *Display) Queue(filter Filter, order Order, start, limit int) Queue {
	queue := Queue{Items: []Item{}}
	shown := d.choose(filter, &queue)
	if limit == 0 {
		return queue
	}
	if order == Teaching && (filter.Kind != Terms || filter.Class != "") {
		order = Best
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

// choose says of each row whether the filter shows it, and fills in the total and histogram of any queue.
func (d *Display) choose(filter Filter, queue *Queue) []bool {
	d.shown = blank(d.shown, d.Size())
	shown := d.shown
	var within []bool
	own := curate.Node(-1)
	if filter.Class != "" {
		class, ok := d.ByIRI(filter.Class)
		if !ok {
			return shown
		}
		within = d.Below(class, d.Nodes())
		if filter.ByTerm() {
			own = class
		}
	}
	if filter.Below <= 0 {
		filter.Below = Bands
	}
	states, predicates, ruleSets := statesOf(filter.Status), d.predicatesOf(filter.Relation), d.ruleSetsOf(filter.Rule)
	text, isOfKind := d.matchText(filter.Text), d.kindTest(&filter)
	rows := d.Rows()
	for i := range rows {
		r := &rows[i]
		band := bandOf(r)
		isInBounds := band >= filter.From && band < filter.Below
		if !isInBounds && queue == nil || !states[r.Status][r.Verdict] || !isOfKind(i, r) || !ruleSets[r.Rules] || !predicates[r.Predicate] {
			continue
		}
		isOutside := within != nil && !within[r.Object] && (r.Places() || !within[r.Subject]) && r.Subject != own
		if isOutside || text != nil && !text.passes(i, r) {
			continue
		}
		if shown[i] = isInBounds; queue != nil {
			queue.count(r, band, isInBounds)
		}
	}
	return shown
}

func (q *Queue) count(r *curate.Row, band int, isShown bool) {
	q.Histogram[band].Facts[r.Status]++
	if r.Verdict == curate.Undecided {
		q.Histogram[band].Right += float64(r.Probability)
	} else if r.Verdict == curate.Accept {
		q.Histogram[band].Right++
	}
	if isShown {
		q.Total++
	}
}

// bandOf allows for rounding, so that a probability of 0.7 lies in band 70.
func bandOf(r *curate.Row) int { return min(max(int(r.Probability*Bands+1e-4), 0), Bands-1) }

func statesOf(wanted string) (passes [curate.Gone + 1][len(curate.Verdicts)]bool) {
	for s, status := range fact.Statuses {
		for v := range curate.Verdicts {
			r := curate.Row{Status: curate.Status(s), Verdict: curate.Verdict(v)}
			isOwn := wanted == "" || wanted == string(status)
			passes[s][v] = isOwn || wanted == ToReview && r.Open() || wanted == Accepted && r.Verdict == curate.Accept
		}
	}
	return passes
}

func (d *Display) kindTest(filter *Filter) func(i int, r *curate.Row) bool {
	switch filter.Kind {
	case "":
		return func(int, *curate.Row) bool { return true }
	case Terms:
		leads := d.leads()
		return func(i int, _ *curate.Row) bool { return leads[i] }
	case Merged:
		for more := true; more; {
			more = d.findMerged()
		}
		leads := d.leads()
		return func(i int, _ *curate.Row) bool { return leads[i] && d.merged.is[d.Proposed()[i].Subject] }
	case IsA:
		return func(_ int, r *curate.Row) bool { return r.Places() }
	case Unmapped:
		return func(_ int, r *curate.Row) bool {
			return r.Kind == curate.Relation && isProposed(d.Predicates()[r.Predicate])
		}
	case Suggested:
		rows := map[int]bool{}
		for _, id := range filter.Suggested {
			if i, found := d.RowOf(id); found {
				rows[int(i)] = true
			}
		}
		return func(i int, _ *curate.Row) bool { return rows[i] }
	}
	// A new term's synonyms and definition are on its card.
	return func(_ int, r *curate.Row) bool {
		return string(fact.Kinds[r.Kind]) == filter.Kind && (r.Kind != curate.Synonym && r.Kind != curate.Definition || !d.IsNew(r.Subject))
	}
}

// isProposed is true of a phrase that the ontology has no property for.
func isProposed(p curate.Predicate) bool { return strings.HasPrefix(p.IRI, ontology.RelationNamespace) }

// Shown lists the rows that a filter shows.
func (d *Display) Shown(filter Filter) (rows []int32) {
	for i, shown := range d.choose(filter, nil) {
		if shown {
			rows = append(rows, int32(i))
		}
	}
	return rows
}

func (d *Display) predicatesOf(wanted string) []bool {
	passes := make([]bool, len(d.Predicates()))
	for i, p := range d.Predicates() {
		passes[i] = wanted == "" || wanted == p.Label
	}
	return passes
}

func (d *Display) ruleSetsOf(wanted string) []bool {
	passes := make([]bool, len(d.RuleSets()))
	for i, rules := range d.RuleSets() {
		passes[i] = wanted == "" || slices.Contains(rules, wanted)
	}
	return passes
}

// textMatch holds, for each term and predicate, one bit for each word of a search that occurs in its label.
type textMatch struct {
	terms, predicates []uint8
	// texts holds the same for the rows whose object is a text.
	texts map[int]uint8
	all   uint8
	// byID is the row whose id was typed, or int(curate.NoRow).
	byID int
}

func (d *Display) matchText(text string) *textMatch {
	words := strings.Fields(fold(text))
	if len(words) == 0 {
		return nil
	}
	match := &textMatch{terms: make([]uint8, d.Nodes()), predicates: make([]uint8, len(d.Predicates())), byID: int(curate.NoRow)}
	if i, ok := d.RowOf(words[0]); ok {
		match.byID = int(i)
	}
	labels := d.foldedLabels()
	texts := map[int]string{}
	for i := range d.Rows() {
		if d.Rows()[i].HasText() {
			texts[i] = fold(d.ObjectText(int32(i)))
		}
	}
	match.texts = map[int]uint8{}
	for w, word := range words[:min(len(words), maxWords)] {
		bit, passes := uint8(1)<<w, holds(word)
		match.all |= bit
		for term, label := range labels {
			if passes(label) {
				match.terms[term] |= bit
			}
		}
		for i, text := range texts {
			if passes(text) {
				match.texts[i] |= bit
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
	found := m.terms[r.Subject] | m.predicates[r.Predicate] | m.terms[r.Object]
	if r.HasText() {
		found |= m.texts[i]
	}
	return found == m.all || i == m.byID
}
