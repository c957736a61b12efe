package review

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"espalier/internal/base/sharedtest"
)

// chromium is driven over the DevTools protocol.
type chromium struct {
	ctx context.Context //nolint:containedctx // This is how chromedp names a tab.
}

func startChromium(t testing.TB) driver {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(sharedtest.Program(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, endAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(endAllocator)
	ctx, endTab := chromedp.NewContext(allocator)
	t.Cleanup(endTab)
	must(t, chromedp.Do(ctx))
	tab := chromium{ctx}
	must(t, tab.resize(windowWidth, windowHeight))
	return tab
}

func (c chromium) do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(c.ctx, time.Minute)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}

func (c chromium) navigate(address string) error { return c.do(chromedp.Navigate(address)) }

func (c chromium) reload() error { return c.do(chromedp.Reload()) }

func (c chromium) resize(width, height int) error {
	return c.do(chromedp.EmulateViewport(int64(width), int64(height)))
}

// press sends a key's text with its press, as a keyboard does, so that the page can keep it from being typed.
func (c chromium) press(key rune) error {
	events := kb.Encode(key)
	down, up := events[0], events[len(events)-1]
	down.Text = events[1].Text
	_, pressing := chromedp.Call(c.ctx, input.DispatchKeyEvent, *down)
	_, releasing := chromedp.Call(c.ctx, input.DispatchKeyEvent, *up)
	return cmp.Or(pressing, releasing)
}

func (c chromium) drag(from, to point) error {
	send := func(kind input.DispatchMouseEventType, at point) chromedp.Action[chromedp.Void] {
		return chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), chromedp.ButtonLeft, chromedp.ClickCount(1))
	}
	return c.do(send(input.DispatchMouseEventTypeMousePressed, from), send(input.DispatchMouseEventTypeMouseMoved, to),
		send(input.DispatchMouseEventTypeMouseReleased, to))
}

func (c chromium) evaluate(script string) ([]byte, error) {
	value, err := chromedp.Run(c.ctx, chromedp.Evaluate[any](script, chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
