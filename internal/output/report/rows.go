package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"espalier/internal/fact"
	"espalier/internal/output/explain"
)

func rows[T any](items []T, row func(T) g.Node) g.Node {
	return h.Ol(h.Class("rows"), lines(items, row))
}

// lines puts each item on a line of the file, so that two reports can be compared.
func lines[T any](items []T, render func(T) g.Node) g.Node {
	return g.Map(items, func(item T) g.Node { return g.Group{newline, render(item)} })
}

func termRow(t fact.NewTerm) g.Node {
	return h.Li(statement(t.Place),
		g.If(len(t.Synonyms) > 0, faint("Also called "+strings.Join(t.Synonyms, ", "))),
		g.If(t.Definition != "", h.P(g.Text(t.Definition))),
		sentence(t.Place),
		g.If(t.Place.Inferred, reason("Its parent is inferred: the sentences only use the term.")))
}

func factRow(f *fact.Fact) g.Node {
	return h.Li(statement(f), sentence(f),
		g.If(f.Status != fact.Added, reason(f.Reason.Summary+" "+strings.Join(f.Reason.Constraints, " "))))
}

func ruleRow(r fact.Rule) g.Node {
	return h.Li(heading(g.Text(cmp.Or(r.Words, r.ID)), count(r.Mentions, "mention"), r.ID), h.Pre(g.Text(r.Clause)))
}

func groupRow(grown *group) g.Node {
	names := make([]string, len(grown.Members.Items))
	for i, f := range grown.Members.Items {
		if names[i] = f.Subject; f.Kind == fact.Relation {
			names[i] += " → " + f.Object
		}
	}
	members := strings.Join(names, " · ")
	if grown.Members.More > 0 {
		members += "\u00a0…"
	}
	return h.Li(
		h.Div(h.H3(g.Text(grown.Label)), g.If(len(grown.Above) > 0, faint("under "+strings.Join(grown.Above, ", ")))),
		h.P(h.Class("number"), g.Text("+"+number(grown.Members.Total()))),
		h.Div(
			h.SVG(h.Class("bar added"), h.Aria("hidden", "true"),
				g.El("rect", h.Width(fmt.Sprint(grown.Share, "%")), units("height", 6), units("rx", 3))),
			faint(members)))
}

func statement(f *fact.Fact) g.Node {
	return heading(
		g.Group{g.Text(f.Subject + " "), h.Span(h.Class("predicate"), g.Text(fact.Link(f.Predicate, f.Object))), g.Text(" " + f.Object)},
		fmt.Sprintf("probability %.2f · %s", f.Probability, count(f.Mentions, "mention")), f.ID)
}

func heading(title g.Node, figures, id string) g.Node {
	return h.Div(h.Class("heading"), h.H3(title), h.P(h.Class("faint number"), g.Text(figures+" · "), code(id)))
}

func sentence(f *fact.Fact) g.Node {
	if len(f.Evidence) == 0 {
		return nil
	}
	quote := explain.NewQuote(f.Evidence[0])
	source := g.Text(quote.Source)
	if quote.Link != "" {
		source = h.A(h.Href(quote.Link), h.Rel("noreferrer"), source)
	}
	return h.Figure(h.BlockQuote(g.Map(quote.Parts, func(part explain.Part) g.Node {
		if part.Role == "" {
			return g.Text(part.Text)
		}
		return h.Mark(h.Class(part.Role), g.Text(part.Text))
	})), h.FigCaption(source))
}

func faint(text string) g.Node  { return h.P(h.Class("faint"), g.Text(text)) }
func reason(text string) g.Node { return h.P(h.Class("reason faint"), g.Text(text)) }
func code(text string) g.Node   { return h.Code(g.Text(text)) }

func number(n int) string { return humanize.Comma(int64(n)) }

func count(n int, noun string) string { return number(n) + " " + english.PluralWord(n, noun, "") }
