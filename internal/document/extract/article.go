package extract

// mathRole is for MathML, of which only a formula within a line is read.
func mathRole(element *xmlElement) role {
	switch string(element.name) {
	case "math":
		if element.attribute("display") == "block" {
			return ignored
		}
		return formula
	case "annotation", "annotation-xml", "mphantom":
		return ignored
	case "mspace":
		element.text = "\u2009"
	}
	return 0
}

// jatsRole keeps an article's title, abstract, body, captions and glossary, and not its authors or references.
func jatsRole(element *xmlElement, parent []byte) role {
	switch string(element.name) {
	case "abstract", "body", "floats-group", "app", "glossary":
		return prose | block | section
	case "article-title":
		if string(parent) == "title-group" {
			return prose | block | title
		}
	case "article-id":
		return idRole(element.attribute("pub-id-type"))
	case "related-article":
		if element.attribute("related-article-type") == "retraction-forward" {
			return retracted
		}
	case "sec", "boxed-text":
		return block | section
	case "title":
		if string(parent) == "caption" {
			return block
		}
		return block | heading
	case "p", "list", "caption", "def", "disp-quote", "term-head", "def-head":
		return block
	case "term":
		return block | term
	case "list-item":
		return item
	case "fn", "fig", "fig-group", "table-wrap", "supplementary-material":
		return block | aside
	case "xref":
		if kind := element.attribute("ref-type"); kind == "bibr" || kind == "fn" || kind == "table-fn" || kind == "aff" {
			return citation
		}
	case "monospace":
		return code
	case "inline-formula":
		return formula
	case "tex-math":
		return tex
	case "break":
		return lineBreak
	case "disp-formula":
		return ignored | lineBreak
	case "ref-list", "sub-article", "label", "object-id", "permissions", "code", "preformat", "alt-text", "long-desc", "index-term",
		"element-citation", "mixed-citation", "strike":
		return ignored
	}
	return sharedRole(element)
}

// sharedRole is for what JATS, PubMed and DocBook have taken from HTML and MathML.
func sharedRole(element *xmlElement) role {
	switch string(element.name) {
	case "sup":
		return raised
	case "table":
		return block | table
	case "tr":
		return block | row
	case "td", "th":
		return block | cell
	default:
		return mathRole(element)
	}
}

func idRole(kind string) role {
	switch kind {
	case "pmid", "PMID":
		return pmid
	case "pmc", "pmcid", "PMCID":
		return pmcid
	case "doi", "DOI":
		return doi
	default:
		return 0
	}
}

// pubMedRole keeps a citation's title and abstract.
func pubMedRole(element *xmlElement, _ []byte) role {
	switch string(element.name) {
	case "ArticleTitle":
		return prose | block | title
	case "AbstractText":
		return prose | block
	case "PMID":
		return pmid
	case "PublicationType":
		return publicationType
	case "CommentsCorrections":
		if element.attribute("RefType") == "RetractionIn" {
			return retracted | ignored
		}
		return ignored
	case "OtherAbstract", "DeleteCitation", "ReferenceList":
		return ignored
	default:
		return sharedRole(element)
	}
}

// teiRole keeps the title, abstract and body of TEI as GROBID writes it.
func teiRole(element *xmlElement, parent []byte) role {
	switch string(element.name) {
	case "abstract", "body":
		return prose | block
	case "title":
		if string(parent) == "titleStmt" {
			return prose | block | title
		}
	case "idno":
		return idRole(element.attribute("type"))
	case "div":
		if kind := element.attribute("type"); kind == "annex" || kind == "glossary" {
			return prose | block | section
		}
		return block | section
	case "head":
		if string(parent) == "div" {
			return block | heading
		}
		return block
	case "p", "figDesc", "list", "l":
		return block
	case "s": // GROBID leaves no space between sentences.
		element.text = " "
	case "item":
		return item
	case "label":
		if string(parent) == "list" {
			return block | term
		}
		return ignored
	case "term":
		return term
	case "figure", "note":
		return block | aside
	case "ref":
		if kind := element.attribute("type"); kind == "bibr" || kind == "foot" {
			return citation
		}
	case "hi":
		if look := element.attribute("rend"); look == "superscript" || look == "sup" {
			return raised
		}
	case "row":
		return block | row
	case "cell":
		return block | cell
	case "lb":
		return lineBreak
	case "listBibl", "formula", "del", "fw":
		return ignored
	}
	return sharedRole(element)
}

// docBookRole keeps the prose of DocBook 4 and 5, and not its listings, index or bibliography.
func docBookRole(element *xmlElement, parent []byte) role {
	switch string(element.name) {
	case "para", "simpara", "refpurpose", "member":
		return prose | block
	case "title", "bridgehead":
		return prose | block | heading | title
	case "refname", "term", "glossterm":
		if holder := string(parent); holder == "para" || holder == "simpara" {
			return term
		}
		return prose | block | term
	case "part", "chapter", "appendix", "preface", "glossary", "glossdiv", "refentry", "section", "simplesect", "example",
		"sect1", "sect2", "sect3", "sect4", "sect5", "refsection", "refsect1", "refsect2", "refsect3", "formalpara":
		return block | section
	case "listitem", "step":
		if string(parent) == "varlistentry" {
			return block
		}
		return item
	case "footnote", "figure", "note", "tip", "warning", "caution", "important":
		return block | aside | section
	case "table", "informaltable":
		return block | section
	case "tgroup", "thead":
		return block | table
	case "row":
		return block | row
	case "entry", "td", "th":
		return prose | block | cell
	case "superscript":
		return raised
	case "citation":
		return citation
	case "firstterm":
		return term
	case "literal", "code", "command", "classname", "function", "option", "filename", "varname", "type":
		return code
	case "programlisting", "screen", "synopsis", "cmdsynopsis", "funcsynopsis", "equation", "informalequation":
		return ignored | block
	case "indexterm", "bibliography", "index", "remark", "legalnotice", "revhistory", "titleabbrev", "textobject":
		return ignored
	}
	return sharedRole(element)
}
