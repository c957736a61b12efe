package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zlib"

	"espalier/internal/document/documenttest"
)

var draw = documenttest.Line

func column(x, y int, lines ...string) (drawn []string) {
	for i, text := range lines {
		drawn = append(drawn, draw(10, x, y-12*i, text))
	}
	return drawn
}

func textOf(t *testing.T, pages ...string) string {
	t.Helper()
	doc, err := Read(t.Context(), []byte(documenttest.PDF(pages...)))
	if err != nil {
		return err.Error()
	}
	return strings.ReplaceAll(strings.ReplaceAll(doc.Text, "\n\n", " | "), "\n", " ")
}

func TestParagraphsAndPages(t *testing.T) {
	line := draw
	head := func(page string) string { return line(10, 72, 760, "A Book of Birds "+page) }
	file := documenttest.PDF(
		head("1")+line(16, 72, 700, "Night birds")+
			line(10, 72, 680, "Owls hunt in the dark, and they hear what other")+
			line(10, 72, 668, "birds cannot. Some, such as the snowy owl, pre-")+
			line(10, 72, 656, "fer the day, as they must in the summer of the north.")+
			line(10, 72, 630, "Kinds")+line(10, 72, 618, `\225 barn owl`)+line(10, 72, 606, `\225 tawny owl`)+
			line(10, 72, 580, "This sentence runs over the end of the first page")+line(10, 300, 40, "1"),
		head("2")+line(10, 72, 700, "and ends on the second.")+line(10, 300, 40, "2"))
	doc, err := Read(t.Context(), []byte(file))
	want := "Night birds\n\nOwls hunt in the dark, and they hear what other\nbirds cannot. Some, such as the snowy owl, pre-\n" +
		"fer the day, as they must in the summer of the north.\n\nKinds\n\n- barn owl\n\n- tawny owl\n\n" +
		"This sentence runs over the end of the first page\nand ends on the second."
	if err != nil || doc.Text != want || !slices.Equal(doc.PageStarts, []int{0, strings.Index(want, "\nand ends")}) {
		t.Errorf("got %q, pages at %v, %v", doc.Text, doc.PageStarts, err)
	}
	for content, want := range map[string]string{documenttest.PDF("0 0 99 99 re f"): "as if scanned", file[:60]: "a damaged PDF"} {
		if _, err := Read(t.Context(), []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestColumnsAreReadToTheirEndsHoweverTheyAreDrawn(t *testing.T) {
	left := []string{"the marsh is home to waders such as", "the snipe and the godwit, and all of", "them probe the mud for worms and"}
	right := []string{"small snails until the tide comes in", "and drives them up to the meadows", "where they sleep with one eye open."}
	l, r := column(60, 700, left...), column(300, 700, right...)
	title := draw(16, 60, 740, "A long title that runs across both of the columns")
	want := "A long title that runs across both of the columns | " + strings.Join(slices.Concat(left, right), " ")
	for name, order := range map[string][]string{
		"in order": {title, l[0], l[1], l[2], r[0], r[1], r[2]}, "by rows": {title, l[0], r[0], l[1], r[1], l[2], r[2]},
		"right first": {r[0], r[1], r[2], l[0], l[1], l[2], title}, "upwards": {r[2], l[2], r[1], l[1], r[0], l[0], title},
	} {
		if got := textOf(t, strings.Join(order, "")); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLayouts(t *testing.T) {
	lines := func(x, y int, texts ...string) string { return strings.Join(column(x, y, texts...), "") }
	run := func(operators string) string { return "BT /F1 10 Tf 72 700 Td " + operators + " ET\n" }
	up := func(text string) string { return " /F1 7 Tf 4 Ts (" + text + ") Tj /F1 10 Tf 0 Ts " }
	prose := lines(72, 700, "the heath has shrubs such as the", "bell heather and the dwarf gorse", "and little else to break the wind.")
	const heath = "the heath has shrubs such as the bell heather and the dwarf gorse and little else to break the wind."
	for _, test := range []struct {
		name  string
		pages []string
		want  string
	}{
		{"numbers on the left", []string{lines(40, 700, "98", "99", "100") + prose}, heath},
		{"numbers on the right", []string{prose + lines(500, 700, "5", "10", "15")}, heath},
		{"numbers close to their lines", []string{lines(60, 700, "7", "8", "9") + prose}, heath},
		{"one small number", []string{draw(5, 63, 700, "1") + prose}, heath},
		{"counts", []string{lines(72, 700, "12 plots lie on the dry heath,", "13 more on the moor above it,", "14 in the bog.")},
			"12 plots lie on the dry heath, 13 more on the moor above it, 14 in the bog."},
		{"a stamp up the margin", []string{prose + "BT /F1 20 Tf 0 1 -1 0 30 600 Tm (preprint 7) Tj ET"}, heath},
		{"a page on its side", []string{"0 1 -1 0 792 0 cm " + prose}, heath},
		{"citations", []string{run("(Gorse)Tj" + up("4,5") + "( and ling burn.)Tj" + up("6") + "( Both return.)Tj")},
			"Gorse and ling burn. Both return."},
		{"exponents and charges", []string{run("(Plots of 4 m)Tj" + up("2") + "( lack Mg)Tj" + up("2+") + "( ions.)Tj")},
			"Plots of 4 m² lack Mg2+ ions."},
		{"scripts drawn after their paragraph", []string{
			run("[(Gorse takes up CO) -390 ( by day) -390 (, as does the ling,)] TJ") +
				lines(72, 688, "and gives a little of it back in the night.") +
				draw(7, 158, 698, "2") + draw(7, 194, 704, "9"),
		}, "Gorse takes up CO2 by day, as does the ling, and gives a little of it back in the night."},
		{"three columns under two", []string{
			prose + lines(320, 700, "Its soil is a thin and acid sand that", "holds no water after the rain, and",
				"it burns in most of the dry years.") +
				lines(72, 600, "Adders bask on the paths", "in the first days of spring.") +
				lines(240, 600, "Nightjars come in late May", "and they leave in August.") +
				lines(410, 600, "Ponies graze all the year,", "and keep the birch down."),
		}, heath + " Its soil is a thin and acid sand that holds no water after the rain, and it burns in most of the dry years. | " +
			"Adders bask on the paths in the first days of spring. Nightjars come in late May and they leave in August. " +
			"Ponies graze all the year, and keep the birch down."},
		{"references with no heading", []string{prose + lines(72, 620, "1. J. Roe, Gorse is a tree. Heath 4, 1-9 (2001).",
			"2. J. Doe, Ling is a fern. Moor 2, 3-4 (1999).", "3. A. Poe, Birch is a moss. Bog 7, 5-8 (2011).") +
			lines(72, 540, "The plots were laid out in 2004.")}, heath + " | The plots were laid out in 2004."},
		{"numbered findings", []string{lines(72, 700, "1. E. tetralix grew in 3, 4-5 of plots.", "2. Ling grew in the others.")},
			"1. E. tetralix grew in 3, 4-5 of plots. 2. Ling grew in the others."},
		{"hidden text", []string{prose + "BT /F1 10 Tf 3 Tr 100 688 Td (AU: check this) Tj ET"}, heath},
		{"a scan's hidden text", []string{"3 Tr " + prose}, heath},
		{"a tight line", []string{run(`[(Gorse grows with) -120 (moss.)] TJ`)}, "Gorse grows with moss."},
		{"an accent", []string{run(`[(The M) -110 (\264) 443 (enard heath is wet.)] TJ`)}, "The Ménard heath is wet."},
		{"spaced letters", []string{run("2.5 Tc (dwarf gorse is a shrub) Tj")}, "dwarf gorse is a shrub"},
		{"a footnote in a sentence", []string{
			lines(72, 700, "Few plants can live on the dry heath, but", "it has some shrubs, such as the bell") +
				draw(7, 72, 660, "Funded by a trust."),
			lines(72, 700, "heather and the gorse. Both burn well in", "the heat of a long and rainless summer."),
		}, "Few plants can live on the dry heath, but it has some shrubs, such as the bell heather and the gorse. | " +
			"Funded by a trust. | Both burn well in the heat of a long and rainless summer."},
		{"references", []string{prose + draw(14, 72, 640, "References") +
			lines(72, 620, "1. Roe J. Gorse is a tree. Heath 2001;4:1-9.", "2. Doe J. Ling is a fern. Moor 1999;2:3-4.") +
			draw(14, 72, 580, "Appendix") + lines(72, 560, "The plots were laid out in 2004.")},
			heath + " | Appendix | The plots were laid out in 2004."},
	} {
		if got := textOf(t, test.pages...); got != test.want {
			t.Errorf("%s:\n got %q\nwant %q", test.name, got, test.want)
		}
	}
}

func TestScannedPagesAreCountedAndBlankOnesAreNot(t *testing.T) {
	const scan = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
	doc, err := Read(t.Context(), []byte(documenttest.PDF(draw(10, 72, 700, "Gorse is a shrub of the heath."), scan, "", scan)))
	if err != nil || !strings.HasPrefix(doc.Unread, "2 of 4 pages have no text") || len(doc.PageStarts) != 4 {
		t.Errorf("got %+v, %v", doc, err)
	}
}

func TestALongFileKeepsItsOrder(t *testing.T) {
	var pages, want []string
	for i := range maxShares*pagesAShare + 1 {
		want = append(want, fmt.Sprintf("owl number %d hunts and", i))
		pages = append(pages, draw(10, 72, 400, want[i]))
	}
	if got := textOf(t, pages...); got != strings.Join(want, " ") {
		t.Errorf("got %q", got)
	}
}

// blanks gives a file whose pages all draw one packed stream of spaces.
func blanks(mebibytes, pages int) []byte {
	var page strings.Builder
	packer, _ := zlib.NewWriterLevel(&page, zlib.BestSpeed)
	for range mebibytes {
		_, _ = packer.Write(bytes.Repeat([]byte(" "), 1<<20))
	}
	_ = packer.Close()
	file := strings.Replace(documenttest.PDF(page.String()), "/Length", "/Filter /FlateDecode /Length", 1)
	return []byte(strings.Replace(file, "/Kids[4 0 R ]/Count 1",
		fmt.Sprintf("/Kids[%s]/Count %d", strings.Repeat("4 0 R ", pages), pages), 1))
}

func TestWorkAndMemoryAreBounded(t *testing.T) {
	const work = 64 << 20
	if _, err := readPages(t.Context(), blanks(1, 2), work); err != nil {
		t.Errorf("two pages: %v", err)
	}
	if _, err := readPages(t.Context(), blanks(1, 100), work); !errors.Is(err, errWork) {
		t.Errorf("a hundred pages: %v", err)
	}
	if _, err := Read(t.Context(), blanks(maxMemory>>20, 1)); err == nil || !strings.Contains(err.Error(), "needs over 512 MiB") {
		t.Errorf("one huge page: %v", err)
	}
}

func FuzzLayout(f *testing.F) {
	f.Add([]byte("a\x10\x10\x0a1\x00\x20\x0a\xa8\x10\x10\x0a.\x80\x10\x05"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var glyphs []glyph
		for g := range slices.Chunk(data[:len(data)/4*4], 4) {
			left, size := float64(g[1])*2, 1+float64(g[3]%16)
			right := left + size*float64(g[3]/16)
			glyphs = append(glyphs, glyph{char: max(rune(g[0]), '!'), left: left, right: right, baseline: float64(g[2]), size: size})
		}
		half := len(glyphs) / 2
		doc := layOut([]page{{lines: linesOf(glyphs[:half])}, {lines: linesOf(glyphs[half:])}})
		if len(doc.PageStarts) != 2 || strings.Contains(doc.Text, raise) {
			t.Errorf("got %+v", doc)
		}
	})
}

func TestBitmapFontsThatComeOutAsDingbats(t *testing.T) {
	for text, want := range map[string]string{
		"❚❤❡ q✉✐❝❦ ❜r♦✇♥ ❢♦① ✭✸✶✮ ✕ ✏❏✉♠♣s✑ ♦✈❡r ❛ ❧❛③②✱ ✜t ❞♦❣✳": "The quick brown fox (31) – “Jumps” over a lazy, ﬁt dog.",
		"● Bid 4♠, 3♥, 2♦ or 1♣①②③ ✈": "● Bid 4♠, 3♥, 2♦ or 1♣①②③ ✈",
	} {
		var glyphs []glyph
		for word := range strings.FieldsSeq(text) {
			for i, char := range word {
				glyphs = append(glyphs, glyph{char: char, spaced: i == 0})
			}
		}
		var got strings.Builder
		for i, g := range withoutDingbats(glyphs) {
			if g.spaced && i > 0 {
				got.WriteByte(' ')
			}
			got.WriteRune(g.char)
		}
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}
