package review

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"espalier/internal/base/sharedtest"
)

// browser is a tab of Chromium that fails the test at any step that fails.
type browser struct {
	t   testing.TB
	ctx context.Context //nolint:containedctx // This is how chromedp names a tab.
}

func newBrowser(t testing.TB) *browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(sharedtest.Program(t, "chromium")), chromedp.WindowSize(1440, 900), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, endAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(endAllocator)
	ctx, endTab := chromedp.NewContext(allocator)
	t.Cleanup(endTab)
	must(t, chromedp.Do(ctx))
	return &browser{t, ctx}
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	must(b.t, chromedp.Do(ctx, steps...))
}

// open goes to the page and waits until it has loaded.
func (b *browser) open(server *Server) {
	b.t.Helper()
	b.do(chromedp.Navigate(server.Address()))
	b.await(`document.body.dataset.busy === "false"`)
}

// press sends each key's text with its press, as a keyboard does, so that the page can keep it from being typed.
func (b *browser) press(keys string) {
	b.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		down.Text = events[1].Text
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, *event)
			must(b.t, err)
		}
	}
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func evaluate[T any](b *browser, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

// eventually says whether a test passes within a time that is long even for a busy machine.
func eventually(passes func() bool) bool {
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if passes() {
			return true
		}
	}
	return false
}

func (b *browser) await(condition string) {
	b.t.Helper()
	if !eventually(func() bool { return evaluate[bool](b, "Boolean("+condition+")") }) {
		b.t.Fatalf("never true: %s\n%s", condition, evaluate[string](b, "document.body.innerText"))
	}
}

// sees waits until the visible elements of a selector, joined by " | ", hold a text.
func (b *browser) sees(selector, want string) {
	b.t.Helper()
	var got string
	script := fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility())
		.map((e) => e.textContent).join(" | ")`, selector)
	if !eventually(func() bool {
		got = evaluate[string](b, script)
		return strings.Contains(got, want)
	}) {
		b.t.Fatalf("%s shows %q, want %q (the toast says %q)", selector, got, want,
			evaluate[string](b, `document.getElementById("toast").textContent`))
	}
}
