package explain

import (
	"net/url"
	"slices"
	"strconv"

	"espalier/internal/fact"
)

// contextLength is how many code points a quote keeps on either side of its terms.
// Ordinary sentences stay whole; a table that was read as one sentence does not fill the page.
const contextLength = 320

// Quote is evidence made ready to show.
type Quote struct {
	Parts []Part `json:"parts"`
	// Source names the document, and the page if it has pages.
	Source string `json:"source"`
	// Title is the document's, where that is known.
	Title string `json:"title,omitempty"`
	// Link is the document's address, if a browser may safely follow it.
	Link string `json:"link,omitempty"`
}

// Part is a stretch of a sentence.
type Part struct {
	Text string `json:"text"`
	// Role is "subject", "object" or empty.
	Role string `json:"role,omitempty"`
}

// NewQuote cuts a sentence at its two terms.
func NewQuote(evidence fact.Evidence) Quote {
	quote := Quote{Parts: split(evidence), Source: evidence.Document, Link: webLink(evidence.URL)}
	if evidence.Page > 0 {
		quote.Source += ", page " + strconv.Itoa(evidence.Page)
	}
	return quote
}

func split(evidence fact.Evidence) []Part {
	type span struct {
		start, end int
		role       string
	}
	spans := []span{
		{int(evidence.Subject[0]), int(evidence.Subject[1]), "subject"},
		{int(evidence.Object[0]), int(evidence.Object[1]), "object"},
	}
	slices.SortStableFunc(spans, func(a, b span) int { return a.start - b.start })

	sentence := []rune(evidence.Sentence)
	var parts []Part
	done := 0
	for _, term := range spans {
		// Where one term lies inside the other, the later keeps what is left of it.
		start := max(term.start, done)
		if start >= term.end || term.end > len(sentence) {
			continue
		}
		if start > done {
			parts = append(parts, Part{Text: shorten(sentence[done:start], done > 0, true)})
		}
		parts = append(parts, Part{Text: string(sentence[start:term.end]), Role: term.role})
		done = term.end
	}
	if done < len(sentence) {
		parts = append(parts, Part{Text: shorten(sentence[done:], true, false)})
	}
	return parts
}

// shorten keeps the ends of a long stretch that touch a term.
func shorten(text []rune, keepStart, keepEnd bool) string {
	if len(text) <= 2*contextLength {
		return string(text)
	}
	short := "…"
	if keepStart {
		short = string(text[:contextLength]) + short
	}
	if keepEnd {
		short += string(text[len(text)-contextLength:])
	}
	return short
}

// webLink passes only http and https addresses, as documents choose their own.
func webLink(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return ""
	}
	return parsed.String()
}
