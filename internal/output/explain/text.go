package explain

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"espalier/internal/fact"
)

const (
	maxAncestors = 8
	// leastChoice leaves out the choices that would be printed as 0.00.
	leastChoice = 0.005
)

// Text gives the explanation for a terminal. With style, it marks the terms by weight and not by brackets.
func (e Explanation) Text(style bool) string {
	t := &text{style: style}
	f := e.Fact
	t.line(0, t.bold(clean(statement(f))))
	status := string(f.Status)
	if e.Verdict == fact.Accept {
		status += ", accepted by a curator"
	}
	t.printf(2, "%s · %s · probability %.2f · %s", status, kindOf(&f), f.Probability, f.ID)
	if day, _, _ := strings.Cut(e.Date, "T"); day != "" {
		t.printf(2, "Decided on %s by %s", day, cmp.Or(e.Author, "someone"))
	}
	if e.Proposed != "" {
		t.printf(2, "Proposed as: %s", e.Proposed)
	}
	if above := f.Ancestors; len(above) > 0 {
		if len(above) > maxAncestors {
			above = append(above[:maxAncestors:maxAncestors], "…")
		}
		t.printf(2, "Above %s: %s", f.Object, strings.Join(above, ", "))
	}
	t.printf(2, "%s", f.Reason.Summary)
	t.printf(2, "%s", e.Standing)
	if f.Placing != nil {
		t.placing(f.Placing)
	}

	obstacles := "Constraints that bar it"
	if f.Reason.Waits {
		obstacles = "What it waits for"
	}
	t.heading(len(f.Reason.Constraints), obstacles)
	for _, constraint := range f.Reason.Constraints {
		t.printf(4, "%s", constraint)
	}

	sentences := "Sentences"
	if f.Inferred {
		sentences = "Sentences that use the term, and do not state the fact"
	}
	t.heading(len(e.Quotes), fmt.Sprintf("%s (%d of %d)", sentences, len(e.Quotes), max(f.Mentions, len(e.Quotes))))
	for i, quote := range e.Quotes {
		t.line(4, t.quote(quote))
		t.printf(6, "%s, characters %d–%d %s", quote.Source, f.Evidence[i].Start, f.Evidence[i].End, quote.Link)
	}

	t.heading(len(e.Rules), "Rules that accepted it")
	for _, rule := range e.Rules {
		coverage := ""
		if covered := rule.Positives + rule.Negatives; covered > 0 {
			coverage = fmt.Sprintf("(right on %d of %d examples)", rule.Positives, covered)
		}
		t.printf(4, "%s: %s %s", rule.ID, rule.Words, coverage)
		t.printf(6, "%s", rule.Clause)
	}

	t.heading(len(f.Reason.Support), "Supporting facts (weight, clause)")
	for _, support := range f.Reason.Support {
		t.printf(4, "%+.2f %s: %s %s %s", support.Weight, support.Clause, support.Subject, support.Predicate, support.Object)
		t.printf(10, "%s", support.Path)
	}
	return t.String()
}

// kindOf gives a fact's kind, with a synonym's scope or a value's datatype.
func kindOf(f *fact.Fact) string {
	if detail := cmp.Or(string(f.Scope), f.Datatype[strings.LastIndexAny(f.Datatype, "#/")+1:]); detail != "" {
		return string(f.Kind) + " (" + detail + ")"
	}
	return string(f.Kind)
}

func (t *text) placing(p *fact.Placing) {
	list := func(title string, choices []fact.Choice) {
		var names []string
		for _, choice := range choices {
			if choice.Probability >= leastChoice {
				names = append(names, fmt.Sprintf("%s (%.2f)", choice.Label, choice.Probability))
			}
		}
		if names != nil {
			t.printf(2, "%s: %s", title, strings.Join(names, ", "))
		}
	}
	if p.RequestFor != "" {
		t.printf(2, "Its parent is imported, so it is a request to %s.", p.RequestFor)
	}
	list("Next best parents", p.Parents)
	list("Most like it in the ontology", p.Similar)
}

type text struct {
	strings.Builder
	style bool
}

func (t *text) line(indent int, line string) {
	if line = strings.TrimSpace(line); line != "" {
		t.WriteString(strings.Repeat(" ", indent) + line + "\n")
	}
}

func (t *text) printf(indent int, format string, args ...any) {
	t.line(indent, clean(fmt.Sprintf(format, args...)))
}

// heading starts a section that has entries.
func (t *text) heading(entries int, title string) {
	if entries > 0 {
		t.WriteString("\n")
		t.line(2, title)
	}
}

func (t *text) bold(words string) string {
	if t.style {
		return "\x1b[1m" + words + "\x1b[0m"
	}
	return words
}

func (t *text) quote(quote Quote) string {
	var sentence strings.Builder
	for _, part := range quote.Parts {
		switch words := clean(part.Text); {
		case part.Role == "":
			sentence.WriteString(words)
		case t.style:
			sentence.WriteString(t.bold(words))
		default:
			sentence.WriteString("[" + words + "]")
		}
	}
	return sentence.String()
}

// clean puts a document's text on one line, and keeps it from sending commands to a terminal.
func clean(words string) string {
	afterSpace := false
	return strings.Map(func(r rune) rune {
		wasAfterSpace := afterSpace
		afterSpace = unicode.IsSpace(r) || unicode.IsControl(r)
		switch {
		case !afterSpace:
			return r
		case wasAfterSpace:
			return -1
		default:
			return ' '
		}
	}, words)
}
