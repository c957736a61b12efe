package worklist

import (
	"cmp"

	"espalier/internal/curate"
	"espalier/internal/fact"
)

const maxChanged = 30

// Changed is the facts that came into the module, or left it.
type Changed struct {
	Count int       `json:"count"`
	First []Shifted `json:"first"`
}

// Shifted is a fact as it stands, or last stood, with the probability that it had before. That is 0 where it was not listed.
type Shifted struct {
	Item
	Before float32 `json:"before"`
}

// Snapshot holds the facts as they stood, by id.
type Snapshot map[string]Item

// Snapshot is what Since compares with.
func (d *Desk) Snapshot() Snapshot {
	before := make(Snapshot, d.Size())
	for i, r := range d.Rows() {
		if r.Status == curate.Added || r.Status == curate.Candidate {
			before[d.ID(int32(i))] = d.item(int32(i))
		}
	}
	return before
}

// Since gives the undecided facts that have come into the module, and those that have left it, each best first.
func (d *Desk) Since(before Snapshot) (came, left Changed) {
	cameFirst, leftFirst := newBest(maxChanged, byProbability), newBest(maxChanged, byProbability)
	for i, r := range d.Rows() {
		if old := before[d.ID(int32(i))]; r.Status == curate.Added && r.Verdict == curate.Undecided && !old.isAdded() {
			came.Count++
			cameFirst.offer(Shifted{d.item(int32(i)), old.Probability})
		}
	}
	for id, old := range before {
		i, isListed := d.shownRow(id)
		if !old.isAdded() || isListed && (d.Rows()[i].Status == curate.Added || d.Rows()[i].Verdict != curate.Undecided) {
			continue
		}
		now := old
		if now.Probability = 0; isListed {
			now = d.item(i)
		}
		left.Count++
		leftFirst.offer(Shifted{now, old.Probability})
	}
	came.First, left.First = cameFirst.items, leftFirst.items
	return came, left
}

func (item Item) isAdded() bool { return item.Status == fact.Added }

func byProbability(a, b Shifted) int {
	return cmp.Or(cmp.Compare(max(b.Probability, b.Before), max(a.Probability, a.Before)), cmp.Compare(a.ID, b.ID))
}
