package source

import (
	"os"
	"strings"
	"testing"

	pack "espalier/internal/document/documenttest"
)

func tex(body string) string { return `\documentclass{book}\begin{document}` + body + `\end{document}` }

func TestFilesThatBelongTogether(t *testing.T) {
	const (
		lacks = "!it was read, but not "
		stray = "!not a kind of document that espalier reads"
		png   = "\x89PNG\x00\x00\x00"
	)
	book := []string{
		"in/main.tex", `\documentclass{book}\input{macros}\input epsf \begin{document}Owls. \include{ch/a}` + "\n% \\input{no}\n" +
			`\begin{verbatim}\input{no}\end{verbatim}\subfile{sub}\input{f.pgf}Rurus.\end{document}\input{no}`,
		"in/macros.tex", `\newcommand{\bird}{Keas}`, "in/ch/a.tex", `\bird. \input ch/b.tex \input{c}`,
		"in/ch/b.tex", "Tuis.\r\n\\input{main}\\input{ch/a}", "in/ch/c.tex", "Wrens.", "in/sub.tex", tex("Moas."),
	}
	const whole = "in/main.tex=Owls. Keas. Tuis. Wrens. Moas. Rurus."
	for _, test := range []struct {
		files        []string
		inputs, want string
	}{
		{book, "in/main.tex", whole},
		{book, "in", whole},
		{book, "in/ch in/main.tex ./in", whole},
		{[]string{"a.tar", pack.Tar(book...)}, "a.tar", "a.tar/" + whole},
		{[]string{"a.zip", pack.Zip(book...)}, "a.zip", "a.zip/" + whole},
		{[]string{"a.tex", `Keas. \input{b}`, "b.tex", `Tuis. \input{a}`}, ".", "a.tex=Keas. Tuis."},
		{[]string{"a.tex", tex(`A \input{c}`), "b.tex", tex(`B \input{c}`), "c.tex", "C"}, "b.tex a.tex", "b.tex=B a.tex=A C"},
		{[]string{"a.tex", tex("A"), "a.sty", `\def\b{}`}, ".", "a.tex=A"},
		{[]string{"a.tex", tex(`A \input{b}`)}, "a.tex", `a.tex=A a.tex` + lacks + `"b", which it includes: no such file or folder`},
		{[]string{"in/a.tex", tex(`A \input{../b}`), "b.tex", "B"}, "in",
			`in/a.tex=A in/a.tex` + lacks + `"../b", which it includes: it is hidden or outside the document's folder`},
		{[]string{"a.tex", tex(`A \input{\dir/b}`)}, "a.tex", `a.tex=A a.tex` + lacks + `"\\dir/b", which it includes: a macro makes that name`},

		{[]string{"a.rst", "A\n\n.. include:: b.rst\n", "b.rst", "B"}, ".", "a.rst=A b.rst=B"},
		{[]string{"a.rst", "A\n\n.. include:: b.rst\n", "b.rst", "B"}, "a.rst",
			"a.rst=A a.rst" + lacks + `"b.rst", which it includes: ` + errNotGiven.Error()},
		{[]string{"a.xml", `<book><para>A</para><xi:include href="b.xml"/><xi:include href="c.c" parse="text"/></book>`}, "a.xml",
			"a.xml=A a.xml" + lacks + `"b.xml", which it includes: ` + errNotGiven.Error()},

		{[]string{"a.png", png, "b.md", "B ![](a.png) ![](img/my%20kea.SVG)", "img/my kea.SVG", "<svg/>", "img/old.jpg", png}, ".", "b.md=B"},
		{[]string{"a.png", png, "b.md", "B ![](a.png)", "c.png", png, "scans/d.tif", png}, ".", "b.md=B c.png" + stray + " scans/d.tif" + stray},
		{[]string{"a.png", png, "b.md", "B ![](a.png)"}, "a.png b.md", "a.png" + stray + " b.md=B"},
		{[]string{"a.zip", pack.Zip("f.png", png, "a.tex", tex(`A \includegraphics[width=1cm]{f}`))}, ".", "a.zip/a.tex=A"},
		{[]string{"p.g1.jpg", png, "a.nxml", `<article><front/><body><p>A</p><graphic xlink:href="p.g1"/></body></article>`}, ".", "a.nxml=A"},
	} {
		t.Chdir(t.TempDir())
		for i := 0; i < len(test.files); i += 2 {
			save(t, test.files[i], test.files[i+1])
		}
		if got := show(t, nil, strings.Fields(test.inputs)...); got != test.want {
			t.Errorf("%s:\n got %q\nwant %q", test.inputs, got, test.want)
		}
	}
}

func TestLaTeXFollowsNoLinkOutOfItsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "in/a.tex", tex(`A \input{b}`))
	save(t, "b.tex", "Outside.")
	if err := os.Symlink("../b.tex", "in/b.tex"); err != nil {
		t.Skip(err)
	}
	if got := show(t, nil, "in/a.tex"); !strings.HasPrefix(got, `in/a.tex=A in/a.tex!it was read, but not "b"`) {
		t.Errorf("got %q", got)
	}
}
