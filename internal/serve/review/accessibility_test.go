package review

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"espalier/internal/output/outputtest"
)

func accessibleFacts(b *browser, _ *Server) {
	hears(b, "option: snowy owl is an owl, added, 0.98 Owls such as the snowy owl hunt by day.", "image: Above owl: bird.", "button: Accept ")
	audit := auditor(b)
	audit("facts")
	b.click("#theme")
	audit("facts in the other theme")
	b.click("#show-rules")
	b.sees(".rule", "For example")
	audit("rules")
	b.click("#learn")
	b.sees("#reader", "Learned 1 rule.")
	audit("what was learned")
}

func accessibleCards(b *browser, _ *Server) {
	hears(b, "option: snowy owl under owl", "button: Drop polar owl", "button: Move under parrot")
	audit := auditor(b)
	audit("cards")
	for key, dialog := range map[string]string{"g": "#choices li", "A": "#confirm", "?": "#help"} {
		b.press(key)
		b.at(dialog, 0, 0)
		audit(dialog)
		b.press(kb.Escape)
		b.awaitIdle()
	}
	b.click("#export")
	audit("export")
	b.press(kb.Escape)
	b.click("#theme")
	b.resize(700, windowHeight)
	audit("cards in the other theme and a narrow window")
}

// auditor loads axe-core into the page, and gives a function that checks what is shown against WCAG 2.2 AA and axe's best practices.
func auditor(b *browser) func(view string) {
	b.t.Helper()
	jar, err := zip.OpenReader(filepath.Join(outputtest.Tool(b.t, "axe"), "playwright-4.11.0.jar"))
	must(b.t, err)
	defer jar.Close()
	axe, err := fs.ReadFile(jar, "axe.min.js")
	must(b.t, err)
	evaluate[bool](b, "(function () {"+string(axe)+"\n}).call(window), true")
	return func(view string) {
		b.t.Helper()
		for _, violation := range evaluate[[]string](b, `axe.run({ preload: false, rules: { "target-size": { enabled: true } } })
			.then(({ violations }) => violations.flatMap(({ id, nodes }) =>
				nodes.map((node) => [id, node.target, node.failureSummary].join(" "))))`) {
			b.t.Errorf("%s: %s", view, violation)
		}
	}
}

// hears reads the tree that Chromium gives to assistive technology, in which every control must have a name.
func hears(b *browser, wanted ...string) {
	b.t.Helper()
	tab, isChromium := b.tab.(chromium)
	if !isChromium {
		return
	}
	tree, err := chromedp.Call(tab.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	must(b.t, err)
	text := func(value *accessibility.Value) string {
		if value == nil {
			return ""
		}
		return strings.Trim(string(value.Value), `"`)
	}
	var heard []string
	for _, node := range tree.Nodes {
		role, name := text(node.Role), text(node.Name)
		const controls = "button link slider combobox searchbox listbox option tree treeitem image progressbar"
		if node.Ignored || !slices.Contains(strings.Fields(controls), role) {
			continue
		}
		if name == "" {
			b.t.Errorf("a %s has no name", role)
		}
		heard = append(heard, role+": "+strings.ReplaceAll(name, " ,", ",")+" "+text(node.Description))
	}
	for _, want := range wanted {
		if !slices.ContainsFunc(heard, func(line string) bool { return strings.HasPrefix(line, want) }) {
			b.t.Errorf("no %q among %q", want, heard)
		}
	}
}
