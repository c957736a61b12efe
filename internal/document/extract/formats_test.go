package extract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"espalier/internal/document"
	"espalier/internal/document/documenttest"
)

func jats(body string) string { return "<article><front/><body>" + body + "</body></article>" }

func wordRuns(runs ...string) string {
	var body strings.Builder
	for _, run := range runs {
		properties, text, _ := strings.Cut(run, "|")
		body.WriteString("<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>")
	}
	return "<w:p>" + body.String() + "</w:p>"
}

const superscript = `<w:vertAlign w:val="superscript"/>|`

// samples holds a file's name and content, and what shown gives for it.
var samples = [][3]string{
	{"a.html", "<p>Rue<sup>3, 4</sup> and dill.<sup>5–7</sup> Use 10<sup>6</sup> per cm<sup>2</sup> h<sup>−1</sup>, Fe<sup>3+</sup>, " +
		"<sup>15</sup>N.",
		"Rue and dill. Use 10⁶ per cm² h⁻¹, Fe3+, 15N."},
	{"a.html", `<p>Rue<span hidden>x</span><span class="sr-only">link</span> has <math><mi>β</mi><annotation>\beta</annotation></math>` +
		`-pinene.`,
		"Rue has β-pinene."},
	{"a.html", "<h3>Herbs</h3><dl><dt>rue<dd>It is <code>bitter</code>.</dl><table><tr><th>Herb<th>Use<tr><td>dill<td>fish</table>",
		"heading<Herbs> / term<rue> / It is code<bitter>. / column<Herb> / Use / row<dill> / fish"},
	{"a.html", `<meta name="citation_doi" content="10.1000/X"><meta name="citation_pmid" content="6"><p>Rue is bitter.`,
		"PMID:6: Rue is bitter."},
	{"a.xml", `<collection><document><id>PMC3</id><passage><text>Rue.</text></passage><passage><infon key="iao_id_1">IAO:0000320</infon>` +
		"<text>No.</text></passage></document>", "PMC3: Rue."},
	{"a.html", "<p>The δ<sup>18</sup>O of rain fell.", "The δ18O of rain fell."},
	{"a.md", "## Herbs {#h}\n\nrue<sup>2</sup>\n: It is `bitter`.", "heading<Herbs> / term<rue> / It is code<bitter>."},
	{"a.xml", jats(`<p>Herbs such as rue<fn><p>Or ruta.</p></fn> and<fig><caption><p>A bed.</p></caption></fig> dill grow.</p>`),
		"Herbs such as rue and dill grow. / Or ruta. / A bed."},
	{"a.xml", jats(`<p>Rue (<xref ref-type="bibr">Roe 2001</xref>; <xref ref-type="bibr">Doe 2002</xref>) has <inline-formula>` +
		`<tex-math>\documentclass{a}\begin{document}$$\gamma$$\end{document}</tex-math></inline-formula>-terpinene, ` +
		`says <xref ref-type="bibr">Poe</xref>.</p>`), "Rue has γ-terpinene, says Poe."},
	{"a.xml", "<article><front/><back><glossary><def-list><def-item><term>rue</term><def><p>A herb.</p></def></def-item></def-list>" +
		"</glossary>",
		"term<rue> / A herb."},
	{"a.xml", "<PubmedArticle><PMID>4</PMID><AbstractText>Rue<sup>1</sup> has CO<sub>2</sub>.</AbstractText>", "PMID:4: Rue has CO2."},
	{"a.xml", `<PubmedArticle><PMID>4</PMID><CommentsCorrections RefType="RetractionIn"/>`, document.ErrRetracted.Error()},
	{"a.xml", "<collection><document><id>7</id><passage><text>Rue is bitter.</text></passage></document>", "7: Rue is bitter."},
	{"a.xml", `<collection><source>PubTator</source><document><id>7</id><passage><infon key="article-id_pmc">PMC9</infon>` +
		"<text>Rue is bitter.</text></passage></document>", "PMID:7: Rue is bitter."},
	{"a.docx", documenttest.Word(wordRuns("|Rue", superscript+"1", superscript+"2", "<w:vanish/>| never", "| has ",
		`<w:rFonts w:ascii="Symbol"/>|a`, `<w:vanish w:val="0"/>|-pinene.`)), "Rue has α-pinene."},
	{"a.docx", documenttest.Zip("word/styles.xml", `<s><w:style w:styleId="Kop1"><w:name w:val="heading 1"/></w:style></s>`,
		"word/document.xml", `<d><w:p><w:pPr><w:pStyle w:val="Kop1"/></w:pPr><w:r><w:sym w:font="Symbol" w:char="F062"/><w:t> cells</w:t>`+
			`</w:r></w:p><w:p><w:pPr><w:pStyle w:val="EndNoteBibliography"/></w:pPr><w:r><w:t>Roe 2001.</w:t></w:r></w:p></d>`),
		"heading<β cells>"},
	{"a.xml", `<TEI><teiHeader><idno type="DOI">10.1000/AB</idno></teiHeader><text><body><div><head>Herbs</head><p><s>Rue ` +
		`<ref type="bibr">(Roe, 2001)</ref> grows.</s><s>Dill too.</s></p></div></body><back><listBibl><title>No</title></listBibl></back>`,
		"doi:10.1000/ab: heading<Herbs> / Rue grows. Dill too."},
	{"a.xml", `<book><title>Herbs</title><para>Sow<indexterm>x</indexterm> <literal>rue</literal>.</para><screen>ls</screen></book>`,
		"heading<Herbs> / Sow code<rue>."},
	{"a.xml", `<collection><document><id>9</id><passage><infon key="article-id_pmid">5</infon><sentence><text>Rue grows.</text>` +
		`</sentence>` +
		`<annotation><text>Rue</text></annotation></passage><passage><infon key="type">ref</infon><text>No.</text></passage></document>`,
		"PMID:5: Rue grows."},
	{"a.epub", documenttest.Zip(epubIndex, `<container><rootfiles><rootfile full-path="b/c.opf"/></rootfiles></container>`,
		"b/c.opf", `<package><manifest><item id="x" href="1.xhtml"/><item id="y" href="a%20b.xhtml"/></manifest>`+
			`<spine><itemref idref="y"/><itemref idref="x"/></spine></package>`,
		"b/1.xhtml", "<html><head><title/></head><body><p>Dill.</p></body></html>", "b/a b.xhtml", "<html><body><p>Rue.</p></body></html>"),
		"Rue. / Dill."},
	{"a.txt", "PMID- 12\nTI  - On rue.\nAB  - It is a\n      herb.\nAU  - Roe J", "PMID:12: On rue. / It is a herb."},
	{"a.nbib", "PMID- 12\nTI  – On rue.\nAB\u00a0 -\u00a0A herb.", "PMID:12: On rue. / A herb."},
	{"a.nbib", "PMID- 12\nTI  - On rue.\nPT  - Retracted Publication", document.ErrRetracted.Error()},
	{"a.txt", "TY  - JOUR\nT1  - On rue\nN2  - It is a\nherb.\nDO  - https://doi.org/10.1000/X%2F1\nER  -",
		"doi:10.1000/x/1: On rue / It is a herb."},
	{"a.bib", "@book{k,\u00a0title\u00a0=\u00a0{On rue}}", "On rue"},
	{"a.ris", "TY  - JOUR\nTI  - RETRACTED: On rue\nER  -", document.ErrRetracted.Error()},
	{"a.bib", `@article{k, Title = {On {R}ue}, year = 2001, abstract = "Cr\` + "`" + `eme, 5% of {\"o}l, costs $3.", pmid = {8}}`,
		"PMID:8: On Rue / Crème, 5% of öl, costs $3."},
	{"a.tex", "\\newcommand{\\herb}{rue}\\begin{document}\\section{Herbs}\\label{h}\nThe " +
		"\\textbf{\\herb}~\\citep[p.~2]{a}\\footnote{Or ruta.}" +
		" has $\\alpha$-pinene % no\nand oil.\\begin{equation}x=1\\end{equation}\\begin{description}\\item[dill] Sweet.\\end{description}",
		"heading<Herbs> / The rue has α-pinene and oil. / Or ruta. / term<dill> / Sweet."},
	{"a.tex", `\def\a{\b\b}\def\b{\a\a}\a` + strings.Repeat(`\mbox{`, 100),
		"LaTeX whose groups or macros nest too deep; convert it to PDF or text"},
	{"a.tex", `\usepackage{x}`, "no prose was found in it; convert it to text"},
	{"a.rst", "Herbs\n=====\n\nSow ``rue`` by the `wall <http://x>`_ [1]_::\n\n    sow(rue)\n\n.. a comment\n\ndill\n    " +
		"*Sweet*.\n\n- one\n  two\n- three",
		"heading<Herbs> / Sow code<rue> by the wall: / term<dill> / Sweet. / - one two / - three"},
	{"a.eml", "Subject: x\nContent-Type: multipart/alternative; boundary=b\n\n--b\nContent-Type: text/plain; charset=iso-8859-1\n" +
		"Content-Transfer-Encoding: quoted-printable\n\n> Is it?\nCr=E8me is=\n food.\n--b\nContent-Type: text/html\n\n<p>No.\n--b--\n",
		"Crème is food."},
	{"record", `{"DOI":"10.1000/Z","title":["On rue"],"abstract":"<jats:title>Aim</jats:title><jats:p>Ruta<jats:sup>2</jats:sup> ` +
		`(p<0.05) &amp; a<b.</jats:p>"}`,
		"doi:10.1000/z: heading<Aim> / Ruta (p<0.05) & a<b."},
	{"record", `{"text":"Write <b> for bold, if a<b."}`, "Write <b> for bold, if a<b."},
	{"record", `{"id":"7","source":"MED","abstractText":"Rue."}`, "PMID:7: Rue."},
	{"a.txt", "# Herbs\n\n## `rue`\n\nSee [dill](/d) now.\n\n```\nsow\n```\n", "# heading<Herbs> / ## heading<code<rue>> / See dill now."},
}

// shown gives the id, and the prose with " / " between blocks and kind<…> around each mark.
func shown(doc document.Document) string {
	before := make([]string, len(doc.Text)+1)
	for _, mark := range doc.Marks {
		if mark.Kind != document.Markup {
			before[mark.Start], before[mark.End] = before[mark.Start]+string(mark.Kind)+"<", ">"+before[mark.End]
		}
	}
	var text strings.Builder
	for i, c := range []byte(doc.Prose() + " ") {
		text.WriteString(before[i])
		text.WriteByte(c)
	}
	blocks := strings.Split(text.String(), "\n\n")
	for i := range blocks {
		blocks[i] = strings.Join(strings.Fields(blocks[i]), " ")
	}
	joined := strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), " / ")
	return strings.TrimPrefix(doc.ID+": "+joined, ": ")
}

func TestMarkupAndStructure(t *testing.T) {
	for _, sample := range samples {
		name, data := sample[0], []byte(sample[1])
		format := cmp.Or(map[string]Format{"record": Record}[name], Detect(name, "", data))
		doc, err := Document(t.Context(), format, data, "")
		got := shown(doc)
		if err != nil {
			got = err.Error()
		} else if again, _ := fromRecord(AppendRecord(nil, doc)); fmt.Sprint(again.Marks, again.Text) != fmt.Sprint(doc.Marks, doc.Text) {
			t.Errorf("%s changed on its way through JSON Lines: %+v", name, again)
		}
		if got != sample[2] {
			t.Errorf("%s %.30q:\n got %q\nwant %q", name, data, got, sample[2])
		}
	}
}

func fuzz(f *testing.F, formats ...Format) {
	for _, sample := range samples {
		f.Add([]byte(sample[1]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range formats {
			doc, err := Document(t.Context(), format, data, "")
			if err != nil && strings.Contains(err.Error(), "runtime error") {
				t.Errorf("%s: %v", format, err)
			}
			for _, mark := range doc.Marks {
				if mark.Start < 0 || mark.Start >= mark.End || mark.End > len(doc.Text) {
					t.Errorf("%s: %+v is not in %q", format, mark, doc.Text)
				}
			}
		}
	})
}

func FuzzMarkup(f *testing.F)    { fuzz(f, Text, Record, Markdown, HTML) }
func FuzzXML(f *testing.F)       { fuzz(f, JATS, PubMed, TEI, DocBook, BioC, EPUB) }
func FuzzCitations(f *testing.F) { fuzz(f, Medline, RIS, BibTeX) }
func FuzzSources(f *testing.F)   { fuzz(f, LaTeX, ReST, Mail) }
