package learn

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/propose"
)

// queueOf gives cards of falling probability. Of the first, two in three are owls.
func queueOf(count int) (cards []Card) {
	others := []string{"otter", "granite", "violin", "tulip", "harbour", "comet", "barley", "anvil", "fresco", "glacier"}
	for i := range count {
		card := Card{fmt.Sprintf("kind%d owl", i), "owl", 0.7 - float64(i)/1000}
		if other := others[i/3%len(others)]; i%3 == 2 || i >= 60 {
			card.Term, card.Parent = fmt.Sprintf("sort%d %s", i, other), other
		}
		cards = append(cards, card)
	}
	return cards
}

func TestALessonStartsWithTheBestAndSpreadsOverParents(t *testing.T) {
	cards := queueOf(LessonPool)
	chosen := Lesson(cards)
	owls := func(places []int) int {
		return len(slices.DeleteFunc(slices.Clone(places), func(at int) bool { return cards[at].Parent != "owl" }))
	}
	// Best first would show 34 owls.
	if distinct := slices.Compact(slices.Sorted(slices.Values(chosen))); len(distinct) != LessonSize || chosen[0] != 0 || owls(chosen) > 25 {
		t.Errorf("%d owls in %v", owls(chosen), chosen)
	}
	if few := Lesson(cards[:3]); len(few) != 3 || Lesson(nil) != nil {
		t.Errorf("of three cards it chose %v", few)
	}
}

func TestToFollowALessonIsNoHuntForErrors(t *testing.T) {
	cards := queueOf(LessonPool)
	chosen := Lesson(cards)
	for _, count := range []int{10, 25, LessonSize} {
		s := sample{threshold: 0.5}
		for at, card := range cards {
			if m := (member{Example: logistic.Example{Label: at%4 == 0}, before: card.Probability}); slices.Contains(chosen[:count], at) {
				s.decided = append(s.decided, m)
			} else if s.standing = append(s.standing, m); at%4 == 0 {
				s.standing = append(s.standing, m) // It stands for a fact with no card.
			}
		}
		if !s.isFair() {
			t.Errorf("%d decisions pass over %d", count, s.passed())
		}
	}
}

func TestAMeasureTeachesAlikeInAnyUnit(t *testing.T) {
	const measure = "word measure use/mentions"
	gap := func(least, step float64) (rare, common float64) {
		described := func(level int) (v logistic.Vector) {
			v.Flag(propose.UsualMeasures)
			v.Add(least+step*float64(level), measure)
			return v
		}
		s := sample{threshold: 0.5}
		for i := range 60 {
			s.decided = append(s.decided, member{Example: logistic.Example{Features: described(i % 2), Label: i%2 == 1}, fold: i / 2 % Folds})
		}
		weights := s.fit(&Fitted{})
		return weights.LogOdds(new(described(0))), weights.LogOdds(new(described(1)))
	}
	rare, common := gap(0, 5)
	farRare, farCommon := gap(100, 50)
	if rare > -0.2 || common < 0.2 || math.Abs(rare-farRare) > 0.05 || math.Abs(common-farCommon) > 0.05 {
		t.Errorf("log-odds of %.2f and %.2f, but in another unit %.2f and %.2f", rare, common, farRare, farCommon)
	}
}
