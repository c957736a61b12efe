package review

import (
	"context"
	"net/http"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"espalier/internal/curate"
	"espalier/internal/curate/suggestion"
	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/store"
)

// cardZoo gives the snowy owl all that a card can have.
func cardZoo() *fact.Result {
	zoo := facttest.Zoo()
	choice := func(label string, p float64) []fact.Choice {
		return []fact.Choice{{IRI: facttest.IRI(label), Label: label, Probability: p}}
	}
	zoo.Facts[0].Placing = &fact.Placing{Parents: choice("parrot", 0.2), Similar: choice("mountain parrot", 0.1)}
	zoo.Facts = append(zoo.Facts,
		facttest.Text(fact.Synonym, "snowy owl", "polar owl", 0.29, fact.Added),
		facttest.Text(fact.Synonym, "snowy owl", "ghost", 0.28, fact.Candidate),
		facttest.Text(fact.Definition, "snowy owl", "An owl of the Arctic.", 0.27, fact.Added),
		facttest.Text(fact.Synonym, "bat", "flittermouse", 0.26, fact.Added))
	return zoo
}

// onCards starts a case in the view of terms.
func onCards(test func(*browser, *Server)) func(*browser) {
	return func(b *browser) {
		server, _ := serve(b.t, facttest.Store(b.t, cardZoo()), Options{})
		b.open(server)
		test(b, server)
	}
}

func cards(b *browser, server *Server) {
	b.sees("#welcome", "is in additions.ttl already")
	b.sees("#list li", "snowy owl under owl, added,0.98 | Hedwig under snowy owl")
	b.sees(".card dd", "owl ‹ bird ‹ animal | 1Move under parrot0.20 | polar owl×ghost+ | An owl of the Arctic.×")
	b.sees(".card dd", "Arctic.× | snowy owl preys on lemming")
	b.sees(".card dd", "Merge with mountain parrot0.10 | Hedwig")
	b.press(" ")
	b.await(`document.getElementById("fact").scrollTop > 0`)
	b.press("a")
	b.sees("#fact h2", "Hedwig")
	stored(b, server, "accept snowy owl", "accept snowy owl", "accept snowy owl", "accept snowy owl")

	// The second click of a double click decides nothing.
	evaluate[bool](b, `[1, 2].every((detail) =>
		document.querySelector("#actions .rejected").dispatchEvent(new MouseEvent("click", { detail })))`)
	b.sees("#fact h2", "kea")
	b.sees("#progress-text", "1 accepted · 1 rejected · 2 terms to review")
	b.reload()
	b.sees("#fact h2", "kea")

	b.click("#export")
	b.sees("#export-facts label", "What you accepted: 4 facts | What the filter shows: 2 terms, 1 of them added | All that is added: 6 facts")
	for request, want := range map[string]int{
		`"facts": "accepted"`: 4, `"facts": "added"`: 6, `"facts": "shown", "filter": {"kind": "term", "status": "open"}`: 2,
	} {
		status, answer := post(b.t, server, "export", `{"format": "jsonl", `+request+`}`, nil)
		if status != http.StatusOK || strings.Count(answer, "\n") != want {
			b.t.Errorf("%s gave %s", request, answer)
		}
	}
}

func numberingAPatch(b *browser) {
	patch := func(_ context.Context, _ string, asked PatchOptions) (string, error) {
		switch {
		case asked.IDRange == "":
			return "", curate.Refusal("/zoo.obo: give numbers, as in --id-range EX:1-9")
		case !asked.Undefined:
			return "Left out “kea”. Write one into terms.tsv; or give --undefined.", nil
		}
		return "", curate.Refusal("the range " + asked.IDRange + " is full")
	}
	server, _ := serve(b.t, facttest.Store(b.t, cardZoo()), Options{Patch: patch})
	b.open(server)
	// The browser is not to save a file.
	evaluate[bool](b, `(HTMLAnchorElement.prototype.click = () => {}), true`)
	b.click("#export")
	b.click("#formats button")
	b.sees("#picker-help", "/zoo.obo: give numbers, as in EX:1-9")
	b.press("ZOO:5-6" + kb.Enter)
	b.sees("#reader p", "Left out “kea”. Press d on a term's card to write one.")
	b.click("#reader-buttons button")
	b.sees("#reader", "The range ZOO:5-6 is full.")
}

func editingACard(b *browser, _ *Server) {
	b.click(`[aria-label="Drop polar owl"]`)
	b.sees("#toast", "Rejected “snowy owl has synonym polar owl”")
	b.await(`document.querySelector('[aria-label="Take polar owl"]') && document.body.dataset.busy === "false"`)
	b.press("1")
	b.sees(".card dd", "parrot ‹ bird ‹ animal | 1Move under owl")
	for _, edit := range [][3]string{{"y", "Synonyms of", "ghost | ookpik"}, {"d", "Define", "A white bird."}} {
		b.press(edit[0])
		b.sees("#picker-title", edit[1])
		b.press(edit[2] + kb.Enter)
		b.await(`!document.querySelector("dialog[open]") && document.body.dataset.busy === "false"`)
	}
	b.sees(".card dd", "polar owl+ghost×ookpik× | A white bird.×")
	b.press("n")
	b.sees("#picker-title", "Rename")
	b.press(kb.Backspace + kb.Enter)
	b.sees("#picker-error", "It cannot be empty")
	b.press(kb.Escape)
	b.awaitIdle()
	b.press("g")
	b.sees("#choices", "mountain parrot")
	b.press(kb.Enter)
	b.sees("#toast", "Merged “snowy owl” with “mountain parrot”")
}

func choose(b *browser, kind string) {
	evaluate[bool](b, `Object.assign(document.getElementById("relation"), { value: "`+kind+`" }).dispatchEvent(new Event("input"))`)
}

func otherKinds(b *browser, server *Server) {
	suggested := store.Suggestion{Author: "Ada", Fact: facttest.ID("kakapo", "is a", "parrot"), Verdict: fact.Accept, Reason: "It is one."}
	must(b.t, suggestion.Record(b.t.Context(), server.store, []store.Suggestion{suggested}))
	b.click("#show-facts")
	choose(b, "synonym")
	b.sees("#fact h2", "bat has synonym flittermouse")
	b.sees(".card dd", "mammal")
	b.sees("#actions", "Other term")
	choose(b, "suggested")
	b.sees(".suggestion", "Ada suggests: accept. It is one.")
	b.press("e")
	b.sees("#list", "kakapo is a parrot, accepted")

	// The root is only an object.
	b.awaitIdle()
	b.press("x")
	b.sees("#list", "snowy owl is an owl")
	b.press("/eats" + kb.Enter)
	b.sees("#fact h2", "eats")
	b.press("N")
	b.sees("#picker-title", "Rename “root”")
	b.press("tuber" + kb.Enter)
	b.sees("#list", "kea eats tuber")
}

func aRunEnds(b *browser, server *Server) {
	// The page must not hear of the run before the key is pressed.
	evaluate[bool](b, `Object.defineProperty(document, "hidden", { value: true }).hidden`)
	next := cardZoo()
	next.Facts = next.Facts[2:]
	run, _ := server.store.Run()
	must(b.t, server.store.Save(b.t.Context(), next, run, store.Corpus{}, nil))
	b.press("r")
	b.sees("#toast", "A run has just finished, so nothing was decided")
	b.sees("#fact h2", "kea")
	stored(b, server)
}

func twoTabs(b *browser, server *Server) {
	b.press("r")
	b.sees("#fact h2", "Hedwig")
	other, err := curate.Open(b.t.Context(), server.store)
	must(b.t, err)
	_, err = other.Decide(b.t.Context(), facttest.ID("kea", "is a", "bird"), fact.Reject, fact.Correction{}, nil)
	must(b.t, err)
	b.press("u")
	b.sees("#confirm", "Undo a step that this tab did not take?")
	b.press(kb.Escape)
	stored(b, server, "reject kea", "reject term snowy owl")
}

func thresholdAndTree(b *browser, server *Server) {
	b.press("]")
	b.click("#raise")
	b.sees("#threshold", "added from probability 0.90")
	b.sees("#toast", "Facts in the module: 3, before 4.")
	b.sees("#list", "kea under bird, candidate")
	if _, module := post(b.t, server, "export", `{"format": "turtle"}`, nil); strings.Contains(module, "kea") {
		b.t.Error("the module does not follow the threshold")
	}
	b.sees("#tree li", "animal+2")
	b.click("#tree .gained")
	b.sees("#shown", "2 facts")
	b.press("x")
	b.awaitIdle()
	b.click("#tree .label")
	b.click("#gained")
	b.sees("#shown", "2 facts")
	b.press("f")
	b.sees("#picker-title", "Find a class")
	b.press("mountain" + kb.Enter)
	b.sees("#tree [aria-selected=true]", "mountain parrot")
	b.reload()
	b.sees("#tree [aria-selected=true]", "mountain parrot")

	b.click("#show-terms")
	b.press("xf")
	b.sees("#picker-title", "Find a class")
	b.press("Hedwig" + kb.Enter)
	b.sees("#list li", "Hedwig under snowy owl")
}

func narrowWindow(b *browser, _ *Server) {
	for _, width := range []int{400, 700, 1024} {
		b.resize(width, windowHeight)
		b.await(`[...document.querySelectorAll("#actions :is(.primary, .rejected)")].every((button) => {
			const box = button.getBoundingClientRect();
			return box.bottom <= innerHeight && box.right <= innerWidth && box.top > 0;
		})`)
	}
}
