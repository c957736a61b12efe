package claim

import (
	"strings"
	"testing"

	"espalier/internal/base/spool"
	"espalier/internal/fact"
	"espalier/internal/read/observation"
)

func TestQuoteCountsCodePoints(t *testing.T) {
	quotes := NewQuotes(new(spool.Spool))
	quotes.Begin(&observation.Document{ID: "empty"})
	quotes.Begin(&observation.Document{ID: "birds", URL: "https://example.org"})
	for _, text := range []string{"Kākā eat figs.", "Kākā eat figs" + strings.Repeat(", and figs", 100)} {
		sentence := quotes.Keep(&observation.Sentence{Text: text, Start: 70_000, End: 70_014, Page: 3})
		got := quotes.Quote(Witness{sentence, [2]int32{0, 6}, [2]int32{11, 15}})
		want := fact.Evidence{
			Document: "birds", URL: "https://example.org", Start: 70_000, End: 70_014, Page: 3, Sentence: text,
			Subject: [2]int32{0, 4}, Object: [2]int32{9, 13},
		}
		if got != want {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
}

func TestWordingIsTheLetters(t *testing.T) {
	quotes := NewQuotes(new(spool.Spool))
	quotes.Begin(&observation.Document{})
	first := quotes.Keep(&observation.Sentence{Text: "Kākā eat figs."})
	for text, same := range map[string]bool{
		"KĀKĀ  eat figs [12]": true, "“Kākā eat figs”@": true, "Kaka eat figs.": false, "Kākā eat pigs.": false,
	} {
		if other := quotes.Keep(&observation.Sentence{Text: text}); (other.Wording == first.Wording) != same || other == first {
			t.Errorf("%q: got %+v beside %+v", text, other, first)
		}
	}
}
