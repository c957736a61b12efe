package interpret

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// name is an English or untagged label or synonym.
type name struct {
	ontology.Synonym
	// rank is lowest for the best label.
	rank int
}

const (
	// languageRanks counts the ranks within a kind of text: "en" comes before "en-GB", and that before no language.
	languageRanks = 3
	synonymRank   = int(exactSynonym) * languageRanks
)

// english gives the text of a literal, or of a node that wraps one, and the rank of its language. Another language gives nothing.
func (n *interpreter) english(node rdf.Node) (text string, rank int) {
	if !node.IsLiteral() {
		node = cmp.Or(n.Value(node, rdf.XLLiteralForm), n.Value(node, rdf.Value))
	}
	if !node.IsLiteral() {
		return "", 0
	}
	literal := n.Literal(node)
	rank, isEnglish := languageRank(literal.Language)
	if !isEnglish {
		return "", 0
	}
	return oneLine(literal.Text), rank
}

func languageRank(tag string) (rank int, isEnglish bool) {
	primary, region, _ := strings.Cut(tag, "-")
	switch {
	case primary == "":
		rank = 2
	case region != "":
		rank = 1
	}
	return rank, primary == "" || primary == "eng" || strings.EqualFold(primary, "en")
}

// names appends the names of a node, best first.
func (n *interpreter) names(node rdf.Node, names []name) []name {
	for _, pair := range n.About(node) {
		kind := n.meaningOf(pair.Predicate)
		if kind < preferredLabel || kind > abbreviation {
			continue
		}
		text, language := n.english(pair.Object)
		if text == "" {
			continue
		}
		synonym := ontology.Synonym{Text: text, Abbreviation: kind == abbreviation || n.abbreviations[typedName{node, text}]}
		if kind > exactSynonym && kind <= relatedSynonym {
			synonym.Scope = ontology.Scope(kind - exactSynonym)
		}
		names = append(names, name{synonym, min(int(kind)*languageRanks+language, synonymRank)})
	}
	slices.SortFunc(names, func(a, b name) int {
		return cmp.Or(a.rank-b.rank, strings.Compare(a.Text, b.Text), cmp.Compare(a.Scope, b.Scope))
	})
	return names
}

// oneLine also gives accents their usual encoding, and makes a no-break space a plain one.
func oneLine(text string) string {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c >= utf8.RuneSelf || c == ' ' && (i == 0 || i == len(text)-1 || text[i+1] == ' ') {
			return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
		}
	}
	return text
}

func (n *interpreter) isLabel(pair rdf.Pair) bool {
	kind := n.meaningOf(pair.Predicate)
	return kind == preferredLabel || kind == plainLabel
}

func hasLabel(names []name) bool { return len(names) > 0 && names[0].rank < synonymRank }

// chooseNames gives a label, and the other names as synonyms.
func (n *interpreter) chooseNames(iri string, names []name, keepCase bool) (string, []ontology.Synonym) {
	var label string
	switch {
	case !hasLabel(names):
		label = wordsOfIRI(iri, keepCase)
	case strings.HasSuffix(iri, names[0].Text) && len(splitIdentifier(names[0].Text)) > 1:
		// Such a label only repeats the identifier.
		label = wordsOf(names[0].Text, keepCase)
	default:
		label, names = n.keep(names[0].Text), names[1:]
	}
	if len(names) == 0 {
		return label, nil
	}
	synonyms := make([]ontology.Synonym, 0, len(names))
	for _, other := range names {
		if other.Text != label {
			other.Text = n.keep(other.Text)
			synonyms = append(synonyms, other.Synonym)
		}
	}
	slices.SortFunc(synonyms, func(a, b ontology.Synonym) int {
		return cmp.Or(strings.Compare(a.Text, b.Text), cmp.Compare(a.Scope, b.Scope))
	})
	for i := len(synonyms) - 1; i > 0; i-- {
		if synonyms[i].Abbreviation && synonyms[i].Text == synonyms[i-1].Text {
			synonyms[i-1].Abbreviation = true
		}
	}
	return label, slices.CompactFunc(synonyms, func(a, b ontology.Synonym) bool { return a.Text == b.Text })
}

// keep copies a text out of its file, so that the file's memory can be freed.
func (n *interpreter) keep(text string) string {
	const chunk = 1 << 16
	if n.texts.Cap()-n.texts.Len() < len(text) {
		n.texts.Reset()
		n.texts.Grow(max(chunk, len(text)))
	}
	start := n.texts.Len()
	n.texts.WriteString(text)
	return n.texts.String()[start:]
}
