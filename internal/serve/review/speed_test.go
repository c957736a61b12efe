//go:build unix

package review

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"espalier/internal/fact/facttest"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/output/publish"
	"espalier/internal/store"
)

var benchmarkFacts = flag.Int("facts", 1_000_000, "how many facts the store of BenchmarkPage has")

// freshBands is how often a band is decided. The same one would be quicker the second time.
const freshBands = 5

// timed wraps a script in one that gives the milliseconds until its outcome is laid out.
func timed(script string) string {
	return `(async () => {
		const [{ setFilter, noFilter, state }, { inTurn }, { call }, { renewTree }, { restart }] =
			await Promise.all(["state", "commands", "api", "tree", "queue"].map((name) => import("./" + name + ".js")));
		const press = (key) => {
			document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
			return inTurn(() => {});
		};
		// Unless the page knows a step for its own, its next poll reloads all.
		const step = async (name, body) => (state.versions = (await call(name, body)).versions);
		const correct = async (correction) => {
			await step("decide", { id: state.detail.fact.id, verdict: "accept", correction });
			await press("j");
		};
		const decideShown = async (verdict) => {
			await step("decide-all", { filter: state.filter, total: state.total, verdict });
			await restart();
		};
		// A band has some 15,000 terms. That of the turn before is taken back.
		const chooseBand = async (from, width) => {
			if (/^\w+ [\d,]+ /.test(await call("last-step"))) await step("undo");
			await setFilter({ ...noFilter, kind: "term", from, below: from + width });
		};
		const letters = () => ["ka", "lo", "mi", "ran"][Math.floor(4 * Math.random())];
		const start = performance.now();
		` + script + `;
		document.body.offsetHeight;
		return performance.now() - start;
	})()`
}

// spent gives the CPU milliseconds of this process, which is the server, and of the page's thread. Other work does not change them.
func spent(b *testing.B, tab chromium) (server, page float64) {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	got, err := chromedp.Call(tab.ctx, performance.GetMetrics, struct{}{})
	must(b, err)
	at := slices.IndexFunc(got.Metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6, 1000 * got.Metrics[at].Value
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// largeStore remembers the IRIs of its module, as after a run.
func largeStore(b *testing.B) *store.Store {
	result, minted := facttest.Large(*benchmarkFacts), map[string]string{}
	for _, term := range result.Terms {
		if term.New && len(term.Parents) > 0 {
			minted[lexicon.Key(term.Label)] = term.IRI
		}
	}
	st := facttest.Store(b, result)
	must(b, st.Keep(b.Context(), store.Needs{Minted: minted}))
	return st
}

// BenchmarkPage times what a curator waits for, from the key to the new layout in Chromium, disk included.
func BenchmarkPage(b *testing.B) {
	st := largeStore(b)
	// Without its files, the server would start by writing them.
	_, err := publish.FromStore(b.Context(), st)
	must(b, err)
	runtime.GC()
	start := time.Now()
	server, _ := serve(b, st, Options{})
	loading := time.Since(start)
	server.prepare(b.Context())
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.Logf("%d facts: loaded in %.1f s, into %d MB", *benchmarkFacts, loading.Seconds(), memory.HeapAlloc>>20)
	// The benchmark does not wait for the folder's files.
	b.Cleanup(func() { server.files.setStale(false) })

	page := &browser{b, startChromium(b)}
	page.open(server)
	tab, _ := page.tab.(chromium)
	_, err = chromedp.Call(tab.ctx, performance.Enable, performance.EnableParams{})
	must(b, err)
	page.click("#show-facts")
	page.press(kb.Escape)
	// An action is its name, what is timed, and what comes before that.
	for _, action := range [][3]string{
		{"next", `await press("j")`},
		{"accept", `await press("a")`},
		{"reject", `await press("r")`},
		{"undo", `await press("u")`},
		{"threshold", `await press(state.threshold > 0.82 ? "[" : "]")`},
		{"slider", `await setFilter({ from: Math.floor(90 * Math.random()) })`},
		{"candidates", `await setFilter({ ...noFilter, status: "candidate" })`},
		{"accept candidate", `await press("a")`},
		{"order", `await setFilter(noFilter, { order: state.order === "best" ? "grouped" : "best" })`},
		{"class", `await setFilter({ class: "` + facttest.IRI("kalo") + `" })`},
		{"text", `await setFilter({ ...noFilter, text: letters() + letters() })`},
		{"tree", `await renewTree()`},
		{"rules", `await call("rules")`},
		{"find term", `await call("terms", { text: letters() + letters() })`},
		{"choose merged", `await setFilter({ ...noFilter, kind: "merged" })`},
		{"choose terms", `await setFilter({ ...noFilter, kind: "term" })`},
		{"accept term", `await press("a")`},
		{"reject term", `await press("r")`},
		{"choose is-a", `await setFilter({ ...noFilter, kind: "is-a" })`},
		{"rename", `await correct({ label: "name " + Math.random() })`},
		{"move", `await correct({ parent: "` + facttest.IRI("milo") + `" })`},
		{"merge", `await correct({ mergeTo: "` + facttest.IRI("bat") + `" })`},
		{"reject a band", `await decideShown("reject term")`, `await chooseBand(40, 3)`},
		{"undo a band", `await step("undo"); await restart()`, `await chooseBand(40, 3); await decideShown("reject term")`},
		{"accept a band of candidates", `await decideShown("accept")`, `await chooseBand(25 + 3 * turn, 3)`},
		{"accept an added band", `await decideShown("accept")`, `await chooseBand(88 - 2 * turn, 2)`},
		{"then choose terms", `await setFilter({ ...noFilter, kind: "term", status: "open" })`},
		{"then accept", `await press("a")`},
		{"then reject", `await press("r")`},
		{"then undo", `await press("u")`},
	} {
		b.Run(action[0], func(b *testing.B) {
			var times, servers, pages []float64
			for turn := 0; b.Loop(); turn++ {
				if action[2] != "" && turn >= freshBands {
					continue
				} else if action[2] != "" {
					evaluate[float64](&browser{b, tab}, timed(fmt.Sprintf("const turn = %d; %s", turn, action[2])))
					_, err := st.Curation(b.Context()) // The store catches up with a large step meanwhile, and not during the next.
					must(b, err)
				}
				serverBefore, pageBefore := spent(b, tab)
				times = append(times, evaluate[float64](&browser{b, tab}, timed(action[1])))
				serverAfter, pageAfter := spent(b, tab)
				servers, pages = append(servers, serverAfter-serverBefore), append(pages, pageAfter-pageBefore)
			}
			if action[2] != "" {
				last, _ := st.LastDescription()
				b.Log(last)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times), "median-ms")
			b.ReportMetric(slices.Max(times), "worst-ms")
			b.ReportMetric(median(servers), "server-cpu-ms")
			b.ReportMetric(median(pages), "page-cpu-ms")
		})
	}
}
