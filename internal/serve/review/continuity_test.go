package review

import (
	"context"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/store"
)

func undoAcrossPages(b *browser) {
	t := b.t
	server, _ := serve(t, facttest.Store(t, facttest.Large(400)), Options{})
	b.open(server)
	b.click("#show-facts")
	b.await(`document.querySelector("#list").ariaLabel === "Facts" && document.querySelectorAll("#list li").length === 50`)
	idOf := func(selector string) string {
		return evaluate[string](b, `document.querySelector("`+selector+`").id.slice("fact-".length)`)
	}
	shows := func(id string) {
		t.Helper()
		if !eventually(func() bool {
			return evaluate[string](b, `import("./state.js").then(({ state }) => state.detail?.fact.id ?? "")`) == id
		}) {
			t.Fatalf("the page never shows %s", id)
		}
	}
	last := idOf("#list li:last-child")
	b.click("#list li:last-child")
	shows(last)
	b.press("a")
	b.sees("#page-number", "Page 2")
	first := idOf("#list li:first-child")
	shows(first)

	b.press("u")
	shows(last)
	stored(b, server)
	b.press("a")
	shows(first)
}

func learningOutlivesAReload(b *browser) {
	t := b.t
	st := facttest.Store(t, facttest.Zoo())
	started, reloaded := make(chan struct{}), make(chan struct{})
	server, _ := serve(t, st, Options{Learn: func(ctx context.Context) (string, bool, error) {
		close(started)
		select {
		case <-reloaded:
		case <-ctx.Done():
		}
		learned := facttest.Zoo()
		learned.Facts[6].Status, learned.Facts[6].Probability = fact.Added, 0.88
		run, _ := st.Run()
		return "Learned 1 rule.", true, st.Save(ctx, learned, run, store.Corpus{}, nil)
	}})
	b.open(server)
	b.click("#show-facts")
	b.click("#show-rules")
	b.click("#learn")
	<-started
	b.reload()
	close(reloaded)
	b.await(`document.querySelector("#list").textContent.includes("kakapo is a parrot, added")`)
}
