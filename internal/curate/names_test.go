package curate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
)

// rivalZoo has synonyms that are the names of new terms. The last waits for the kakapo.
func rivalZoo(t *testing.T) *Grown {
	result := zoo()
	result.Facts = append(result.Facts,
		facttest.Text(fact.Synonym, "parrot", "Kea", 0.2, fact.Candidate),
		facttest.Text(fact.Synonym, "kea", "kakapo", 0.2, fact.Added),
		facttest.Text(fact.Synonym, "kakapo", "Hedwig", 0.2, fact.Candidate))
	result.Facts[len(result.Facts)-1].Reason.Waits = true
	return must(Open(t.Context(), facttest.Store(t, result)))
}

func TestANameIsASynonymOrANewTerm(t *testing.T) {
	const (
		asKea, asKakapo, asHedwig = "parrot/has synonym/Kea", "kea/has synonym/kakapo", "kakapo/has synonym/Hedwig"
		nestor                    = "kea/has synonym/nestor"
	)
	for name, test := range map[string]struct {
		moves []move
		// The last move is refused, or else puts one fact in the module and keeps another out.
		refused bool
		in, out string
	}{
		"the synonym displaces the term":    {moves: []move{accept(asKea)}, in: asKea, out: kea},
		"until it is withdrawn":             {moves: []move{accept(asKea), {fact: asKea}}, in: kea, out: asKea},
		"the term displaces the synonym":    {moves: []move{accept(kakapo)}, in: kakapo, out: asKakapo},
		"one that waited stays out":         {moves: []move{accept(hedwig), accept(kakapo)}, in: hedwig, out: asHedwig},
		"a new name displaces the synonym":  {moves: []move{correct(preys, fact.Correction{Label: "nestor"})}, in: snowyOwl, out: nestor},
		"a reworded synonym displaces":      {moves: []move{correct(nestor, fact.Correction{Text: "Hedwig"})}, in: nestor, out: hedwig},
		"a renamed term frees its name":     {moves: []move{correct(kea, fact.Correction{Label: "clown"}), accept(asKea)}, in: kea},
		"a merged term's name is a synonym": {moves: []move{accept(asKea), correct(kea, fact.Correction{MergeTo: "parrot"})}, in: asKea},

		"the term after the synonym":  {moves: []move{accept(asKea), accept(kea)}, refused: true},
		"the synonym after the term":  {moves: []move{accept(kea), accept(asKea)}, refused: true},
		"a candidate after its name":  {moves: []move{accept(asKakapo), accept(kakapo)}, refused: true},
		"a rename to a synonym":       {moves: []move{accept(nestor), correct(preys, fact.Correction{Label: "nestor"})}, refused: true},
		"a term that a relation uses": {moves: []move{accept(preys), correct(nestor, fact.Correction{Text: "snowy owl"})}, refused: true},
	} {
		t.Run(name, func(t *testing.T) {
			g := rivalZoo(t)
			var err error
			for _, m := range test.moves {
				must(0, err)
				_, err = m.make(t, g)
			}
			if test.refused != strings.Contains(fmt.Sprint(err), "never both") || !test.refused && err != nil {
				t.Fatalf("got %v", err)
			}
			for statement, want := range map[string]bool{test.in: true, test.out: false} {
				if statement == "" {
					continue
				} else if i, found := g.RowOf(idOf(statement)); !found || g.rows[i].IsShown() != want {
					t.Errorf("%s: %q", statement, state(g))
				}
			}
			if reopened := must(Open(t.Context(), g.store)); !slices.Equal(reopened.rows[:g.ranked], g.rows[:g.ranked]) {
				t.Errorf("the model shows\n%q\nbut one opened anew shows\n%q", state(g), state(reopened))
			}
		})
	}
}

func TestNoTableOrCardAcceptsANameAsBoth(t *testing.T) {
	for _, table := range []string{
		"id\tdecision\n" + idOf(kea) + "\taccept\n" + idOf("parrot/has synonym/Kea") + "\taccept\n",
		"term\tparent\tsynonyms\tstatus\tid\tdecision\n" +
			"kea\tbird\tnestor|snowy owl\tadded\t" + idOf(kea) + "\taccept\nsnowy owl\towl\t\tadded\t" + idOf(snowyOwl) + "\taccept\n",
	} {
		if _, err := rivalZoo(t).Import(t.Context(), "mine.tsv", must(parse(table))); !strings.Contains(fmt.Sprint(err), "never both") {
			t.Errorf("%sgave %v", table, err)
		}
	}
}
