package review

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// point is a place in the window, in CSS pixels.
type point struct{ X, Y int }

// driver works one tab of a browser.
type driver interface {
	navigate(address string) error
	reload() error
	resize(width, height int) error
	// press takes the keys that have no character as package kb names them.
	press(key rune) error
	// drag presses the mouse at one point and lets it go at another.
	drag(from, to point) error
	// evaluate gives the JSON of a script's value, once any promise is kept.
	evaluate(script string) ([]byte, error)
}

const windowWidth, windowHeight = 1280, 720

// browser is a tab that fails the test at any step that fails.
type browser struct {
	t   testing.TB
	tab driver
}

func (b *browser) awaitIdle() {
	b.t.Helper()
	b.await(`document.body.dataset.busy === "false"`)
}

// open goes to the page and waits until it has loaded.
func (b *browser) open(server *Server) {
	b.t.Helper()
	must(b.t, b.tab.navigate(server.Address()))
	b.awaitIdle()
}

func (b *browser) reload() {
	b.t.Helper()
	must(b.t, b.tab.reload())
	b.awaitIdle()
}

// resize holds until the test ends.
func (b *browser) resize(width, height int) {
	b.t.Helper()
	must(b.t, b.tab.resize(width, height))
	b.t.Cleanup(func() { must(b.t, b.tab.resize(windowWidth, windowHeight)) })
	b.await(fmt.Sprint("innerWidth === ", width))
}

func (b *browser) press(keys string) {
	b.t.Helper()
	for _, key := range keys {
		must(b.t, b.tab.press(key))
	}
}

// at waits for an element, brings it into view, and gives the point that lies at some shares of its width and height.
func (b *browser) at(selector string, across, down float64) point {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.querySelector(%q)?.checkVisibility()`, selector))
	return evaluate[point](b, fmt.Sprintf(`((element) => {
		element.scrollIntoView({ block: "nearest", inline: "nearest" });
		const box = element.getBoundingClientRect();
		return { x: Math.floor(box.left + %f * box.width), y: Math.floor(box.top + %f * box.height) };
	})(document.querySelector(%q))`, across, down, selector))
}

func (b *browser) click(selector string) {
	b.t.Helper()
	middle := b.at(selector, 0.5, 0.5)
	must(b.t, b.tab.drag(middle, middle))
}

func evaluate[T any](b *browser, script string) (value T) {
	b.t.Helper()
	text, err := b.tab.evaluate(script)
	must(b.t, err)
	if len(text) > 0 {
		must(b.t, json.Unmarshal(text, &value))
	}
	return value
}

// eventually says whether a test passes within a time that is long even for a busy machine.
func eventually(passes func() bool) bool {
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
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
