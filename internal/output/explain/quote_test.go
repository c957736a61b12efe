package explain

import (
	"strings"
	"testing"

	"espalier/internal/fact"
)

func TestQuoteMarksTerms(t *testing.T) {
	long := strings.Repeat("x", 3*contextLength)
	for _, test := range []struct {
		name, sentence  string
		subject, object [2]int32
		want            string
	}{
		{
			"object first", "Owls such as the snowy owl hunt.", [2]int32{17, 26}, [2]int32{0, 4},
			"<object Owls> such as the <subject snowy owl> hunt.",
		},
		{"code points", "🦉 Käuze are owls", [2]int32{2, 7}, [2]int32{12, 16}, "🦉 <subject Käuze> are <object owls>"},
		{"nested", "snowy owl", [2]int32{0, 9}, [2]int32{6, 9}, "<subject snowy owl>"},
		{"no spans", "Owls hunt.", [2]int32{}, [2]int32{}, "Owls hunt."},
		{"out of range", "Owls hunt.", [2]int32{-3, 4}, [2]int32{5, 99}, "<subject Owls> hunt."},
		{"long", "ab" + long, [2]int32{0, 1}, [2]int32{1, 2}, "<subject a><object b>" + long[:contextLength] + "…"},
	} {
		got := ""
		for _, part := range NewQuote(fact.Evidence{Sentence: test.sentence, Subject: test.subject, Object: test.object}).Parts {
			if part.Role != "" {
				part.Text = "<" + part.Role + " " + part.Text + ">"
			}
			got += part.Text
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestQuoteLinksOnlyToTheWeb(t *testing.T) {
	for address, want := range map[string]string{
		"https://example.org/a?b=1": "https://example.org/a?b=1",
		"HTTP://example.org/":       "http://example.org/",
		"javascript:alert(1)":       "",
		"javascript://example.org/": "",
		"data:text/html,<b>":        "",
		"file:///notes.txt":         "",
		"//example.org/":            "",
		"":                          "",
	} {
		if got := NewQuote(fact.Evidence{URL: address}).Link; got != want {
			t.Errorf("link for %q is %q, want %q", address, got, want)
		}
	}
}
