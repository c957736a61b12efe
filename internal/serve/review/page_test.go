package review

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/store"
)

// TestPage uses the page as a curator would. The cases share one browser, as starting it takes most of the time.
func TestPage(t *testing.T) {
	cases := map[string]func(*browser){
		"deciding": onFacts(deciding), "correcting": onFacts(correcting), "filtering": onFacts(filtering), "in bulk": onFacts(inBulk),
		"rules and learning": onFacts(rulesAndLearning), "text stays text": onFacts(textStaysText), "another site": onFacts(anotherSite),
		"a move while loading": onFacts(moveWhileLoading), "sliders": onFacts(sliders), "accessible facts": onFacts(accessibleFacts),
		"cards": onCards(cards), "editing a card": onCards(editingACard), "other kinds": onCards(otherKinds), "a run ends": onCards(aRunEnds),
		"two tabs": onCards(twoTabs), "threshold and tree": onCards(thresholdAndTree), "a narrow window": onCards(narrowWindow),
		"accessible cards": onCards(accessibleCards), "sources": sources, "undo across pages": undoAcrossPages,
		"learning outlives a reload": learningOutlivesAReload, "a deep tree": deepTree, "beside a run": besideARun, "merged names": mergedNames,
		"numbering a patch": numberingAPatch, "names": searchingAndRenaming, "relations on cards": relationsOnCards,
	}
	for name, start := range map[string]func(testing.TB) driver{"chromium": startChromium, "firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			tab := start(t)
			for name, test := range cases {
				t.Run(name, func(t *testing.T) { test(&browser{t, tab}) })
			}
		})
	}
}

// onFacts starts a case in the view of facts.
func onFacts(test func(*browser, *Server)) func(*browser) {
	return func(b *browser) {
		st := facttest.Store(b.t, facttest.Zoo())
		server, _ := serve(b.t, st, Options{Learn: func(ctx context.Context) (string, bool, error) {
			learned := facttest.Zoo()
			learned.Rules[0].Words = "A better rule."
			learned.Facts[6].Status, learned.Facts[6].Probability = fact.Added, 0.88
			run, _ := st.Run()
			return "Learned 1 rule.", true, st.Save(ctx, learned, run, store.Corpus{}, nil)
		}})
		b.open(server)
		b.click("#show-facts")
		b.sees("#fact h2", "is an owl")
		test(b, server)
	}
}

// stored checks the decisions that are on disk.
func stored(b *browser, server *Server, want ...string) {
	b.t.Helper()
	curation, err := server.store.Curation(b.t.Context())
	decisions := curation.Decisions
	must(b.t, err)
	var got []string
	for _, d := range decisions {
		c := d.Correction
		line := fmt.Sprintln(d.Verdict, d.Subject, c.Label, c.Parent, c.MergeTo, c.Kind, c.Property)
		got = append(got, strings.Join(strings.Fields(strings.ReplaceAll(line, facttest.IRI(""), ":")), " "))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		b.t.Errorf("the store has %q, want %q", got, want)
	}
}

func deciding(b *browser, server *Server) {
	b.sees("#fact mark", "Owl | snowy owl")
	b.sees("#fact .brief", "snowy owl preys on lemming")
	b.press("arja")
	b.sees("#progress-text", "2 accepted · 1 rejected · 4 facts to review")
	stored(b, server, "accept kea", "accept snowy owl", "reject Hedwig")

	b.sees("#fact .constraint", "no mammal is a bird")
	b.press("a")
	b.sees("#toast", "as the ontology declares them disjoint")

	b.press("uu")
	b.sees("#progress-text", "1 accepted · 0 rejected · 6 facts to review")
	b.sees("#fact h2", "Hedwig")
	b.press("kw")
	b.sees("#progress-text", "0 accepted")
	stored(b, server)
}

func correcting(b *browser, server *Server) {
	b.press("n")
	b.sees("#picker-title", "Rename “snowy owl”")
	b.press("parrot" + kb.Enter)
	b.sees("#picker-error", "merge with it instead")
	b.press(strings.Repeat(kb.Backspace, 6) + "arctic owl" + kb.Enter)
	b.sees("#list", "Hedwig is an arctic owl")
	b.await(`!document.querySelector("dialog[open]")`)

	b.press("jijp")
	b.sees("#choices", "hunts")
	b.press(kb.Enter)
	b.sees("#list", "arctic owl hunts lemming")
	b.await(`!document.querySelector("dialog[open]")`)

	b.press("jm")
	b.sees("#picker-title", "Move “kea”")
	b.press("parr")
	b.sees("#choices li", "parrotunder bird | mountain parrot")
	b.press(kb.ArrowDown + kb.Enter)
	b.sees("#fact", "Proposed as “kea is a bird”")
	b.await(`!document.querySelector("dialog[open]")`)

	b.press("jjg")
	b.sees("#picker-title", "Merge “kakapo”")
	b.press("mountain" + kb.Enter)
	b.sees("#fact .meta", "accepted, known")
	stored(b, server, "accept Hedwig subclass", "accept kakapo :mountain_parrot", "accept kea :mountain_parrot",
		"accept snowy owl :hunts", "accept snowy owl arctic owl")
}

// moveWhileLoading holds back the filtered list until a key has been pressed.
func moveWhileLoading(b *browser, _ *Server) {
	evaluate[any](b, `(() => {
		const send = fetch, held = new Promise((resolve) => (window.release = resolve));
		window.fetch = (path, options) => (path === "api/queue" ? held.then(() => send(path, options)) : send(path, options));
	})() ?? true`)
	b.press("/kea" + kb.Enter + "j")
	evaluate[bool](b, "release(), true")
	b.sees("#shown", "2 facts")
	b.sees("#list [aria-selected=true]", "kea eats root")
}

func filtering(b *browser, _ *Server) {
	b.sees("#shown", "7 facts · expected precision 73%")
	b.sees("#tree li", "animal+3 | bird+3 | owl+2 | snowy owlnew+1 | Hedwignew")
	evaluate[any](b, `import("./state.js").then(({ setFilter }) => setFilter({ from: 90 }))`)
	b.sees("#shown", "3 facts · expected precision 95%")
	b.press("x")
	b.sees("#shown", "7 facts")
	b.press("/kea" + kb.Enter)
	b.sees("#list li", "kea is a bird, added,0.85 | kea eats root")
	b.press("j")
	b.sees("#fact h2", "eats")
	b.press("x")
	b.sees("#shown", "7 facts")
	b.press("c" + kb.ArrowDown + kb.ArrowDown + kb.Enter)
	b.sees("#chips", "Under owl")
	b.sees("#shown", "3 facts")

	b.reload()
	b.sees("#shown", "3 facts")
	b.sees("#fact h2", "snowy owl")
	b.press("jj")
	b.sees(".picture", "inheritance +1.25")
}

// sliders drags the lower slider up to the upper one and back, and the upper one likewise.
func sliders(b *browser, _ *Server) {
	slide := func(slider string, from, to float64) {
		must(b.t, b.tab.drag(b.at(slider, from, 0.5), b.at(slider, to, 0.5)))
	}
	const left, right = 0.02, 0.98
	slide("#from", left, right)
	b.sees(".scale span", "0.99 | 1.00")
	slide("#from", right-0.01, 0)
	b.sees(".scale span", "0.00 | 1.00")
	slide("#below", right, 0)
	b.sees(".scale span", "0.00 | 0.01")
	slide("#below", left+0.01, right+0.01)
	b.sees(".scale span", "0.00 | 1.00")
}

func inBulk(b *browser, server *Server) {
	b.press("/kea" + kb.Enter)
	b.sees("#shown", "2 facts")
	b.press("R")
	b.sees("#confirm-title", "Reject 2 facts?")
	b.press(kb.Enter)
	b.sees("#fact", "Nothing here")
	stored(b, server, "reject kea", "reject kea")
	b.click("#undo")
	b.sees("#shown", "2 facts")
	stored(b, server)

	elsewhere, err := curate.Open(b.t.Context(), server.store)
	must(b.t, err)
	_, err = elsewhere.Decide(b.t.Context(), facttest.ID("kea", "eats", "root"), fact.Accept, fact.Correction{}, nil)
	must(b.t, err)
	b.sees("#list", "kea eats root, accepted")
}

func rulesAndLearning(b *browser, _ *Server) {
	b.click("#show-rules")
	b.sees(".rule dd", "90% of 100 | 6 | 6 | none yet")
	b.sees(".rule blockquote", "For example: Owls such as the snowy owl hunt by day.That gives “snowy owl is an owl”.")
	b.sees(".rule li", "snowy owl is an owl, added,0.98 | Hedwig")
	b.click("#learn")
	b.sees(".rule h3", "A better rule.")
	b.sees("#reader", "Learned 1 rule.")
	b.sees("#reader li", "kakapo is a parrot, added,0.88Was 0.51. ")
	b.press(kb.Escape)
	b.click(".rule button")
	b.sees("#shown", "6 facts")
	b.press("?")
	b.sees("#help", "Merge with an existing term")
	b.press(kb.Escape)
	b.click("#export")
	b.sees("#formats", "sorted, for git")
}

func textStaysText(b *browser, _ *Server) {
	b.await(`document.querySelector("#fact figcaption a").href === "https://example.org/owls"`)
	b.press("n")
	b.sees("#picker-title", "Rename")
	b.press(facttest.Markup + kb.Enter)
	b.sees("#tree", facttest.Markup)
	evaluate[any](b, `import("./state.js").then(({ setFilter }) => setFilter({ status: "known" }))`)
	b.sees("#fact blockquote", facttest.Markup)
	b.await(`!document.querySelector("main img, #fact a") && document.title !== "broken"`)
}

func anotherSite(b *browser, server *Server) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><title>Other</title>")
	}))
	defer site.Close()
	must(b.t, b.tab.navigate(site.URL))
	// Even the token does not help it.
	got := evaluate[[]string](b, fmt.Sprintf(`Promise.all(["cors", "no-cors"].map((mode) =>
		fetch("http://%s/api/decide", { method: "POST", mode, headers: { Authorization: "Bearer %s" }, body: %q })
			.then(() => "answered", () => "blocked")))`,
		server.listener.Addr(), server.token, rejectKea))
	if !slices.Equal(got, []string{"blocked", "blocked"}) {
		b.t.Errorf("got %v", got)
	}
	stored(b, server)
}
