package explain

import (
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
)

func TestText(t *testing.T) {
	zoo := facttest.Zoo()
	proposed := zoo.Facts[5]
	proposed.Reason.Support = zoo.Facts[3].Reason.Support
	decided := proposed
	decided.Object = "fowl"
	want := `bat is a fowl
  candidate, accepted by a curator · subclass · probability 0.62 · ` + decided.ID + `
  Decided on 2027-01-02 by Ada
  Proposed as: bat is a bird
  Above fowl: animal
  One sentence states it.

  Constraints that bar it
    bat is a mammal, and no mammal is a bird.

  Sentences (1 of 1)
    [Bird]s including the [bat] fly at dusk.
      zoo.txt, characters 0–36

  Rules that accepted it
    r1: A plain statement lists it as an example. (right on 90 of 100 examples)
      is_a(A, C) :- pattern(A, such_as), plain(A).

  Supporting facts (weight, clause)
    +1.25 inheritance: owl eats lemming
          snowy owl is an owl
`
	decided.Decision = fact.Accept
	if got := New(decided, proposed, fact.Decision{Author: "Ada", Date: "2027-01-02T10:00:00.000Z"}, zoo.Rules).Text(false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDocumentsCannotCommandTheTerminal(t *testing.T) {
	f := fact.Fact{Subject: "a\x1b[2J", Evidence: []fact.Evidence{{Sentence: "b\x1b]0;x\a\u009b", Document: "c\r\x1b[H"}}}
	if got := New(f, f, fact.Decision{}, nil).Text(false); strings.ContainsAny(got, "\x1b\a\r\u009b") {
		t.Errorf("got %q", got)
	}
}
