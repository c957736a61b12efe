package worklist

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/curate"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/store"
)

// names holds the terms' names as search compares them.
type names struct {
	// labels and folded are indexed by node.
	labels, folded []string
	synonyms       []synonym
	at             store.Versions
}

type synonym struct {
	folded string
	term   curate.Node
}

// fold leaves out what people do not type when they search: case and accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// holds reports whether a folded name holds a folded text, or the singular of that.
func holds(text string) func(name string) bool {
	last := lexicon.LastWord(text)
	singular := strings.TrimSuffix(text, last) + lexicon.Singular(last)
	return func(name string) bool {
		return strings.Contains(name, text) || singular != text && strings.Contains(name, singular)
	}
}

// foldedLabels gives the terms' labels as they stand, folded, by node.
func (d *Display) foldedLabels() []string {
	n := &d.names
	if len(n.folded) == d.Nodes() && n.at == d.Versions() {
		return n.folded
	}
	if n.at = d.Versions(); n.folded == nil {
		for id := range d.Ontology().Terms {
			for _, other := range d.Ontology().Terms[id].Synonyms {
				n.synonyms = append(n.synonyms, synonym{fold(other.Text), curate.Node(id)})
			}
		}
	}
	missing := d.Nodes() - len(n.labels)
	n.labels, n.folded = append(n.labels, make([]string, missing)...), append(n.folded, make([]string, missing)...)
	for term := range n.labels {
		if label := d.Label(curate.Node(term)); label != n.labels[term] {
			n.labels[term], n.folded[term] = label, fold(label)
		}
	}
	return n.folded
}
