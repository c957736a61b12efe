package extract

import (
	"fmt"
	"strings"
	"testing"

	"espalier/internal/document/documenttest"
)

const webPage = `<!DOCTYPE html><html><head><title>Owls</title><link rel="canonical" href="https://example.org/owls">
<style>p{}</style></head>
<body><header>Bird Site</header><nav><ul><li><a href="/">Home</a></ul></nav><div class="sidebar"><a href="/a">Cheap seed</a></div>
<article><h2>Kinds</h2><p>Owls such as the <b>snowy</b>&nbsp;owl hunt<sup><a href="#1">[1]</a></sup>
 by day &amp; night.<script>alert(1)</script></p><ul><li>barn owl<li><p>tawny owl</p></ul><p>They eat mice.<br>And voles.</p></article>
<footer>Imprint</footer></body></html>`

const jatsArticle = `<?xml version="1.0"?><!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "JATS.dtd"><article><front><article-meta>
<article-id pub-id-type="pmid">7</article-id><article-id pub-id-type="pmc">42</article-id>
<title-group><article-title>On <italic>Tyto</italic></article-title></title-group><contrib><surname>Nobody</surname></contrib>
<abstract><p>Owls hunt [<xref ref-type="bibr">1</xref>, <xref ref-type="bibr">2</xref>].</p></abstract></article-meta></front>
<body><sec><label>1</label><title>Prey</title><p>Mice<sup><xref ref-type="bibr">3</xref></sup> &ndash; and more:
<list><list-item><p>voles</p></list-item></list></p></sec></body>
<back><ref-list><ref><article-title>Cited</article-title></ref></ref-list></back></article>`

const pubMedArticle = `<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>9</PMID><Article><ArticleTitle>Owls.</ArticleTitle>
<Abstract><AbstractText Label="AIM">To count <i>Tyto</i>.</AbstractText><AbstractText>We did.</AbstractText></Abstract></Article>
<CommentsCorrectionsList><PMID>1</PMID></CommentsCorrectionsList></MedlineCitation></PubmedArticle>`

const wordBody = `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Owls</w:t></w:r></w:p>
<w:p><w:r><w:t>The sno</w:t></w:r><w:r><w:t xml:space="preserve">wy owl is </w:t></w:r><w:del><w:r><w:delText>not </w:delText></w:r></w:del>
<w:ins><w:r><w:t>white.</w:t></w:r></w:ins><w:r><w:instrText>PAGEREF</w:instrText></w:r></w:p>
<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>
<w:r><w:t>short</w:t><w:noBreakHyphen/><w:t>eared</w:t><w:tab/><w:t>owl</w:t></w:r></w:p>`

func TestFormats(t *testing.T) {
	for _, test := range []struct{ name, content, want string }{
		{"a.txt", "\uFEFF<p>Owls\r\nhunt.", "|||\uFEFF<p>Owls\r\nhunt."},
		{"a", webPage, "|Owls|https://example.org/owls|Kinds\n\nOwls such as the snowy owl hunt by day & night.\n\n- barn owl\n\n- " +
			"tawny owl\n\nThey eat mice.\nAnd voles."},
		{"a.html", "<meta charset=iso-8859-2><p>\xb3yska", "|||łyska"},
		{"a.md", "# Owls\n* *barn* [owl](http://x)\n* `a\\*b` \\* &amp;\n\n```\ncode\n```\n| a | b |\n|---|---|\n| c | ![d](e) |",
			"|Owls||Owls\n\n- barn owl\n\n- a\\*b * &\n\na\n\nb\n\nc"},
		{"a.xml", jatsArticle, "PMID:7|On Tyto|https://pmc.ncbi.nlm.nih.gov/articles/PMC42/|On Tyto\n\nOwls hunt.\n\nPrey\n\nMice – " +
			"and more:\n\n- voles"},
		{"a", pubMedArticle, "PMID:9|Owls.|https://pubmed.ncbi.nlm.nih.gov/9/|Owls.\n\nTo count Tyto.\n\nWe did."},
		{"a.docx", documenttest.Word(wordBody), "|||Owls\n\nThe snowy owl is white.\n\n- short-eared owl"},
		{"a.xlsx", documenttest.Zip("[Content_Types].xml", ""), "an office file that is not a Word document; save it as .docx, PDF or CSV"},
		{"a.xml", "<article>" + strings.Repeat("<p>", 600), "XML that is nested over 512 deep; convert it to text"},
		{"a.xml", "<article" + strings.Repeat(` a=""`, 10_001),
			"broken XML on line 1: a tag has over 10000 attributes; convert it to text"},
		{"a.html", strings.Repeat("<div>", 600),
			"this HTML could not be read (html: open stack of elements exceeds 512 nodes); convert it to text"},
		{"a.xml", `<!DOCTYPE article [<!ENTITY e SYSTEM "secret.txt">]><article><body><p>&e;</p></body></article>`, "|||&e;"},
		{"a.html", strings.Repeat("<br>", maxHTMLTags+1), "HTML with over 700000 tags; split it"},
		{"a.xml", "<article><body><p>Owls (<xref ref-type='bibr'>1</xref>–<xref ref-type='bibr'>3</xref>) <![CDATA[<&amp;>]]><!-- <p> " +
			"--> eat <xref ref-type='fn'>4</xref>, hunt</p></body></article>", "|||Owls <&amp;> eat, hunt"},
		{"a.xml", "<article><body>\n<p>1 < 2</p></body></article>", `broken XML on line 2: a "<" begins no tag; write it as &lt;`},
		{"a.xml", "<article><body><p>a <b and c</p></body></article>", `broken XML on line 1: a "<" begins no tag; write it as &lt;`},
		{"a.xml", "<article><body><p>Owls</p><p id='", "broken XML on line 1: it ends inside a tag"},
		{"a.xml", "<svg/>", "XML that is not JATS, PubMed, BioC, TEI or DocBook; convert it to text"},
		{"a.html", "<script>draw()</script>", "the page has no text; if a script writes it, save the page from a browser"},
		{"a.txt", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a kind of document that espalier reads; convert it to text in UTF-8"},
	} {
		doc, err := Document(t.Context(), Detect(test.name, "", []byte(test.content)), []byte(test.content), "")
		got := fmt.Sprintf("%s|%s|%s|%s", doc.ID, doc.Title, doc.URL, doc.Text)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s %.30q:\n got %q\nwant %q", test.name, test.content, got, test.want)
		}
	}
}

func TestMarkdownParagraphsKeepTheirOffsets(t *testing.T) {
	const sentence = "Owls such as the ruru\nhunt."
	source := "\uFEFF---\ntitle: é\n---\n# Owls\n\nSee [this](http://example.org).\n\n- a\n- b\n\n" + sentence
	doc, err := fromMarkdown(source)
	before, _, found := strings.Cut(doc.Text, sentence)
	if err != nil || !found || len([]rune(before)) != len([]rune(source))-len(sentence) || strings.Contains(doc.Text, "title") {
		t.Errorf("got %q, %v", doc.Text, err)
	}
}
