package report

import (
	"strings"

	"github.com/dustin/go-humanize"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"espalier/internal/fact"
)

const policy = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

var newline = g.Raw("\n")

func page(result *fact.Result, run Run) g.Node {
	s, title := summarise(result), "What grew in "+Title(run.Ontologies)
	return h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content(policy)),
			h.TitleEl(g.Text(title+" · Espalier")), newline,
			h.StyleEl(g.Raw(Theme+layout))),
		h.Body(h.Main(
			header(title, run),
			figures(s),
			g.If(s.Terms.Total() > 0, section("New terms", "The best first, each with its parent and one of its sentences.",
				rows(s.Terms.Items, termRow), moreIn(s.Terms.More, "terms.tsv"))),
			groups("Where it grew", "The classes that gained the most subclasses and individuals.", s.Classes),
			groups("Which relations", "The relations that gained the most pairs.", s.Predicates),
			howSure(s, len(result.Facts)),
			facts("Synonyms, definitions and values", "The synonyms and definitions are of terms that the ontology has.", s.Texts),
			facts("New parents of existing terms", "Each with one of the sentences that state it.", s.IsA),
			facts("The best relations", "Each with one of the sentences that state it.", s.Relations),
			facts("Nearly added", "The best candidates: not sure enough, or barred by a constraint.", s.Doubtful),
			g.If(len(result.Rules) > 0, section("The rules", "They judged the is-a candidates.", rows(result.Rules, ruleRow))),
			g.If(len(result.Notes) > 0, section("Notes", "What the run chose or left out.",
				h.Ul(h.Class("rows"), lines(result.Notes, func(note string) g.Node { return h.Li(g.Text(note)) })))),
			skipped(first(run.Skipped, maxSkipped)),
			h.Footer(g.Text("To accept, reject and correct these facts, run "), code("espalier review"),
				g.Text(". For one fact's reasons, run "), code("espalier explain ID"), g.Text("."))))))
}

func header(title string, run Run) g.Node {
	were := " were skipped."
	if len(run.Skipped) == 1 {
		were = " was skipped."
	}
	return h.Header(
		h.P(h.Class("eyebrow"), g.Text("Espalier report")),
		h.H1(g.Text(title)),
		h.P(h.Class("faint"), g.Textf("From %s of %s words", count(run.Documents, "document"), humanize.Comma(run.Words)),
			g.If(len(run.Classes) > 0, g.Text(", under "+strings.Join(run.Classes, ", "))), g.Text(". "),
			g.If(len(run.Skipped) > 0, h.A(h.Href("#skipped"), g.Text(count(len(run.Skipped), "input")+were)))))
}

func figures(s summary) g.Node {
	figure := func(status fact.Status, name string, n int) g.Node {
		return h.Div(h.Class(string(status)), h.Dt(g.Text(name)), h.Dd(g.Text(number(n))))
	}
	return h.Dl(h.Class("figures"),
		figure(fact.Added, "new terms", s.Terms.Total()),
		g.If(s.Texts.Total() > 0, figure(fact.Added, "synonyms, definitions and values", s.Texts.Total())),
		g.If(s.IsA.Total() > 0, figure(fact.Added, "new parents of existing terms", s.IsA.Total())),
		figure(fact.Added, "relations added", s.Relations.Total()),
		figure(fact.Known, "already known", s.Known),
		figure(fact.Candidate, "candidates", s.Doubtful.Total()),
		g.If(s.Rejected > 0, figure(fact.Rejected, "rejected", s.Rejected)))
}

func section(heading, lead string, content ...g.Node) g.Node {
	return g.Group{newline, h.H2(g.Text(heading)), faint(lead), g.Group(content)}
}

func facts(heading, lead string, list excerpt[*fact.Fact]) g.Node {
	return g.If(list.Total() > 0, section(heading, lead, rows(list.Items, factRow), moreIn(list.More, "facts.tsv")))
}

func groups(heading, lead string, list excerpt[*group]) g.Node {
	return g.If(list.Total() > 0, section(heading, lead,
		h.Ol(h.Class("rows groups"), lines(list.Items, groupRow)), more(list.More, g.Text("grew too."))))
}

func howSure(s summary, facts int) g.Node {
	if facts == 0 {
		return section("Nothing grew", "No sentence stated a fact about these classes. Try more documents, or wider classes.")
	}
	key := func(status fact.Status) g.Node { return h.Li(h.Class("dot "+string(status)), g.Text(string(status))) }
	return section("How sure", "All facts, by probability.",
		h.Ul(h.Class("legend"), key(fact.Added), key(fact.Known), key(fact.Candidate), g.If(s.Rejected > 0, key(fact.Rejected))),
		chart(s.Histogram))
}

func skipped(list excerpt[Skipped]) g.Node {
	heading := h.H2(h.ID("skipped"), g.Text("Skipped"))
	if list.Total() == 0 {
		return g.Group{newline, heading, faint("Nothing: every input was read.")}
	}
	return g.Group{
		newline, heading, faint("These inputs gave no text."),
		h.Ul(h.Class("rows"), lines(list.Items, func(s Skipped) g.Node { return h.Li(h.H3(g.Text(s.Name)), faint(s.Reason)) })),
		more(list.More, g.Text("were skipped; "), code("espalier grow"), g.Text(" names each as it runs.")),
	}
}

// more tells of the n items that a list leaves out, if any.
func more(n int, rest ...g.Node) g.Node {
	return g.If(n > 0, h.P(h.Class("more"), g.Text(number(n)+" more "), g.Group(rest)))
}

func moreIn(n int, file string) g.Node { return more(n, g.Text("are in "), code(file), g.Text(".")) }
