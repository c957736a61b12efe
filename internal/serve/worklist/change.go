package worklist

import (
	"cmp"
	"strings"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/weigh/propose"
)

const maxChanged = 500

// Changed is the facts that came into the module, or left it.
type Changed struct {
	Count int       `json:"count"`
	First []Shifted `json:"first"`
}

// Shifted is a fact as it stands, or last stood, with the probability that it had before. That is 0 where it was not listed.
type Shifted struct {
	Item
	Before float32 `json:"before"`
	Why    string  `json:"why"`
}

// Snapshot holds the facts as they stood, by id.
type Snapshot map[string]Item

// Snapshot is what Since compares with.
func (d *Display) Snapshot() Snapshot {
	before := make(Snapshot, d.Size())
	for i, r := range d.Rows() {
		if r.Status == curate.Added || r.Status == curate.Candidate {
			before[d.ID(int32(i))] = d.item(int32(i))
		}
	}
	return before
}

// Since gives the undecided facts that have come into the module, and those that have left it, each best first.
func (d *Display) Since(before Snapshot) (came, left Changed) {
	cameFirst, leftFirst := newBest(maxChanged, byProbability), newBest(maxChanged, byProbability)
	for i, r := range d.Rows() {
		if old := before[d.ID(int32(i))]; r.Status == curate.Added && r.Verdict == curate.Undecided && !old.isAdded() {
			came.Count++
			cameFirst.offer(Shifted{Item: d.item(int32(i)), Before: old.Probability})
		}
	}
	for id, old := range before {
		i, isListed := d.shownRow(id)
		if !old.isAdded() || isListed && (d.Rows()[i].Status == curate.Added || d.Rows()[i].Verdict != curate.Undecided) {
			continue
		}
		now := old
		if now.Probability, now.Status = 0, fact.Candidate; isListed {
			now = d.item(i)
		}
		left.Count++
		leftFirst.offer(Shifted{Item: now, Before: old.Probability})
	}
	came.First, left.First = cameFirst.items, leftFirst.items
	for _, first := range [][]Shifted{came.First, left.First} {
		for i := range first {
			first[i].Why = d.whyShifted(first[i])
		}
	}
	return came, left
}

func (d *Display) whyShifted(shifted Shifted) string {
	explanation, err := d.Explain(shifted.ID)
	if err != nil {
		return "It is no longer proposed."
	}
	reason := explanation.Fact.Reason
	if len(reason.Constraints) > 0 {
		return strings.Join(reason.Constraints, "; ") + "."
	} else if shifted.Probability == shifted.Before {
		return "It follows a change in a fact that it rests on or competes with."
	}
	return cmp.Or(propose.TaughtPart(reason.Summary), reason.Summary)
}

func (item Item) isAdded() bool { return item.Status == fact.Added }

// byProbability puts is-a facts first, as the others mostly follow those.
func byProbability(a, b Shifted) int {
	if a.Kind.Places() != b.Kind.Places() {
		if a.Kind.Places() {
			return -1
		}
		return 1
	}
	return cmp.Or(cmp.Compare(max(b.Probability, b.Before), max(a.Probability, a.Before)), cmp.Compare(a.ID, b.ID))
}
