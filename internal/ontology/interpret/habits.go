package interpret

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// use is a property with the language of its text.
type use struct {
	property rdf.Node
	language string
}

func (n *interpreter) findHabits(nodes []rdf.Node) {
	counts := map[use]int{}
	for id, node := range nodes {
		if term := &n.model.Terms[id]; term.Source != "" || term.Obsolete {
			continue
		}
		for _, pair := range n.About(node) {
			if pair.Object.IsLiteral() && !n.roles[pair.Predicate].has(dataProperty) && n.meaningOf(pair.Predicate) != meaningless {
				language := n.Literal(pair.Object).Language
				if _, isEnglish := languageRank(language); isEnglish {
					counts[use{pair.Predicate, language}]++
				}
			}
		}
	}
	uses := slices.SortedFunc(maps.Keys(counts), func(a, b use) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(n.Name(a.property), n.Name(b.property)), strings.Compare(a.language, b.language))
	})
	commonest := func(first, last meaning) ontology.Wording {
		for _, u := range uses {
			if kind := n.meaningOf(u.property); kind >= first && kind <= last && u.property != rdf.HiddenLabel {
				return ontology.Wording{Property: n.Name(u.property), Language: strings.Clone(u.language)}
			}
		}
		return ontology.Wording{}
	}
	habits := &n.model.Habits
	habits.Label, habits.Synonym = commonest(preferredLabel, fallbackLabel), commonest(exactSynonym, exactSynonym)
	habits.RelatedSynonym, habits.Abbreviation = commonest(relatedSynonym, relatedSynonym), commonest(abbreviation, abbreviation)
	habits.Definition = cmp.Or(commonest(textualDefinition, elucidation), commonest(description, comment))
	habits.SKOSInOWL = slices.Contains(n.About(rdf.Broader), rdf.Pair{Predicate: rdf.Type, Object: rdf.ObjectProperty}) ||
		slices.ContainsFunc(n.Triples, func(t rdf.Triple) bool {
			return t.Predicate == rdf.Imports && strings.HasPrefix(n.Name(t.Object)+"#", rdf.SKOSNamespace)
		})
}

func (n *interpreter) findLicense(given []Given) {
	if len(given) > 0 && len(given[0].IRIs) > 0 {
		n.model.License = n.licenseOf(given[0].IRIs[0])
	}
	// A thesaurus states its licence on its scheme. Among several files or schemes, that may be another's.
	if n.model.License == "" && len(given) == 1 && len(n.model.Schemes) == 1 {
		n.model.License = n.licenseOf(n.model.Schemes[0])
	}
}

func (n *interpreter) licenseOf(iri string) string {
	var stated []string
	for _, pair := range n.About(n.Known(iri)) {
		if _, local := rdf.Split(n.Name(pair.Predicate)); local == "license" && n.Text(pair.Object) != "" {
			stated = append(stated, strings.Clone(n.Text(pair.Object)))
		}
	}
	if len(stated) == 0 {
		return ""
	}
	return slices.Min(stated)
}
