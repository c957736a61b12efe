//go:build unix

package review

import (
	"flag"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"espalier/internal/fact/facttest"
	"espalier/internal/output/publish"
)

var benchmarkFacts = flag.Int("facts", 1_000_000, "how many facts the store of BenchmarkPage has")

// timed wraps a script in one that gives the milliseconds until its outcome is laid out.
func timed(script string) string {
	return `(async () => {
		const [{ setFilter, noFilter, state }, { inTurn }, { call }, { renewTree }] =
			await Promise.all(["state", "commands", "api", "tree"].map((name) => import("./" + name + ".js")));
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

// BenchmarkPage times what a curator waits for, from the key to the new layout in Chromium, disk included.
func BenchmarkPage(b *testing.B) {
	st := facttest.Store(b, facttest.Large(*benchmarkFacts))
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
	for _, action := range [][2]string{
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
		{"choose a band", `await setFilter({ ...noFilter, kind: "term", from: 50, below: 52 })`},
		{"reject the band and undo", `await step("decide-all", { filter: state.filter, total: state.total, verdict: "reject term" });
			await step("undo")`},
	} {
		b.Run(action[0], func(b *testing.B) {
			var times, servers, pages []float64
			for b.Loop() {
				serverBefore, pageBefore := spent(b, tab)
				times = append(times, evaluate[float64](&browser{b, tab}, timed(action[1])))
				serverAfter, pageAfter := spent(b, tab)
				servers, pages = append(servers, serverAfter-serverBefore), append(pages, pageAfter-pageBefore)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times), "median-ms")
			b.ReportMetric(slices.Max(times), "worst-ms")
			b.ReportMetric(median(servers), "server-cpu-ms")
			b.ReportMetric(median(pages), "page-cpu-ms")
		})
	}
}
