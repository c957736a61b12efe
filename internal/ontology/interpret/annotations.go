package interpret

import (
	"slices"
	"strings"

	"espalier/internal/ontology/rdf"
)

// meaning is what an annotation property says of its subject. Of two labels or two definitions, the lower meaning wins.
type meaning uint8

const (
	unknown meaning = iota // not yet looked at
	meaningless
	preferredLabel
	plainLabel
	fallbackLabel
	exactSynonym
	narrowSynonym
	broadSynonym
	relatedSynonym
	abbreviation
	textualDefinition
	elucidation
	description
	comment
	retirement
	status
)

// longestAncestry bounds the walk up sub-properties, which may run in a circle.
const longestAncestry = 8

func standardMeaning(property rdf.Node) meaning {
	switch property {
	case rdf.PrefLabel, rdf.XLPrefLabel:
		return preferredLabel
	case rdf.Label:
		return plainLabel
	case rdf.SchemaName:
		return fallbackLabel
	case rdf.ExactSynonym, rdf.AltLabel, rdf.HiddenLabel, rdf.XLAltLabel, rdf.XLHiddenLabel, rdf.AlternativeTerm, rdf.AlternateName:
		return exactSynonym
	case rdf.NarrowSynonym:
		return narrowSynonym
	case rdf.BroadSynonym:
		return broadSynonym
	case rdf.RelatedSynonym:
		return relatedSynonym
	case rdf.Abbreviation:
		return abbreviation
	case rdf.Definition, rdf.SKOSDefinition:
		return textualDefinition
	case rdf.Comment:
		return comment
	case rdf.Deprecated:
		return retirement
	}
	return meaningless
}

// namedMeaning knows the names that vocabularies give these properties, as nameKey spells them.
// The numbered ones are those of upper ontologies, whose labels stand in an import that is often absent.
func namedMeaning(key string) meaning {
	switch strings.TrimPrefix(key, "has") {
	case "preferredlabel", "preflabel", "preferredname", "preferredterm":
		return fallbackLabel
	case "synonym", "synonyms", "exactsynonym", "fullsyn", "alias", "aka", "alsoknownas", "othername", "commonname",
		"altlabel", "altname", "altterm", "alternativelabel", "alternativename", "alternativeterm",
		"alternatelabel", "alternatename", "alternateterm":
		return exactSynonym
	case "narrowsynonym":
		return narrowSynonym
	case "broadsynonym":
		return broadSynonym
	case "relatedsynonym":
		return relatedSynonym
	case "abbreviation", "abbrev", "acronym", "initialism", "abbreviatedname", "omo0003012":
		return abbreviation
	case "definition", "def", "textualdefinition", "textdefinition", "naturallanguagedefinition":
		return textualDefinition
	case "elucidation", "iao0000600", "gloss", "altdefinition", "alternativedefinition", "emmo967080e52f424eb2a3a9c58143e835f9":
		return elucidation
	case "description", "scopenote":
		return description
	case "comment":
		return comment
	case "retired", "isretired", "obsolete", "isobsolete", "deprecated", "isdeprecated":
		return retirement
	case "status", "termstatus", "conceptstatus":
		return status
	}
	return meaningless
}

// nameKey makes "alternative label", alternativeLabel and ALTERNATIVE_LABEL one.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(name))
}

// keys gives the nameKey of a node's local name, and those of its labels.
func (n *interpreter) keys(node rdf.Node) []string {
	_, local := rdf.Split(n.Text(node))
	keys := []string{nameKey(local)}
	for _, pair := range n.About(node) {
		if pair.Predicate == rdf.Label || pair.Predicate == rdf.PrefLabel {
			keys = append(keys, nameKey(n.Text(pair.Object)))
		}
	}
	slices.Sort(keys[1:])
	return keys
}

// meaningOf goes by the standards, then by the property's name, then by what it is a sub-property of.
func (n *interpreter) meaningOf(property rdf.Node) meaning {
	if property.IsLiteral() {
		return meaningless
	}
	if n.meanings[property] == unknown {
		n.meanings[property] = n.findMeaning(property)
	}
	return n.meanings[property]
}

func (n *interpreter) findMeaning(property rdf.Node) meaning {
	if property.IsVocabulary() {
		return standardMeaning(property)
	}
	level := []rdf.Node{property}
	for range longestAncestry {
		var above []rdf.Node
		for _, node := range level {
			if found := n.ownMeaning(node); found != meaningless && node == property {
				return found
			} else if found != meaningless {
				return inherited(found)
			}
			for _, pair := range n.About(node) {
				if pair.Predicate == rdf.SubPropertyOf && !pair.Object.IsLiteral() {
					above = append(above, pair.Object)
				}
			}
		}
		level = sortedBy(above, func(a, b rdf.Node) int { return strings.Compare(n.Name(a), n.Name(b)) })
	}
	return meaningless
}

func (n *interpreter) ownMeaning(property rdf.Node) meaning {
	if property.IsVocabulary() {
		return standardMeaning(property)
	}
	for _, key := range n.keys(property) {
		if found := namedMeaning(key); found != meaningless {
			return found
		}
	}
	return meaningless
}

// inherited ranks a sub-property below its parent. One of a comment is some special note, such as an editor's.
func inherited(parent meaning) meaning {
	switch parent {
	case preferredLabel, plainLabel:
		return fallbackLabel
	case textualDefinition:
		return elucidation
	case comment, description:
		return meaningless
	}
	return parent
}

// definitionOf chooses by the kind of property, then by language, then by the text, so that the order of triples does not count.
func (n *interpreter) definitionOf(node rdf.Node) string {
	best, bestRank := "", 0
	for _, pair := range n.About(node) {
		kind := n.meaningOf(pair.Predicate)
		if kind < textualDefinition || kind > comment {
			continue
		}
		text, language := n.english(pair.Object)
		rank := int(kind)*languageRanks + language
		if text != "" && (best == "" || rank < bestRank || rank == bestRank && isFuller(text, best)) {
			best, bestRank = text, rank
		}
	}
	return n.keep(best)
}

func isFuller(text, other string) bool {
	return len(text) > len(other) || len(text) == len(other) && text < other
}

// isRetired says whether a triple retires its subject.
func (n *interpreter) isRetired(t rdf.Triple) bool {
	// An individual's status is data, as when a person has retired.
	if t.Predicate != rdf.Deprecated && !n.roles[t.Subject].has(class|concept|anyProperty) {
		return false
	}
	switch n.meaningOf(t.Predicate) {
	case retirement:
		// The value may be the date.
		value := strings.ToLower(n.Text(t.Object))
		return t.Object.IsLiteral() && (value == "true" || value == "yes" || value != "" && value != "0" && rdf.IsDigit(value[0]))
	case status:
		return slices.ContainsFunc(n.keys(t.Object), func(key string) bool {
			return slices.Contains([]string{"retired", "retiredconcept", "obsolete", "obsoleteconcept", "deprecated", "superseded"},
				strings.TrimPrefix(key, "status"))
		})
	}
	return false
}

// findRetired marks the terms that a property retires, and those filed under a class such as Orphanet's ObsoleteClass.
func (n *interpreter) findRetired() {
	holders := map[rdf.Node]bool{}
	for _, t := range n.Triples {
		if t.Predicate == rdf.SubClassOf && n.Name(t.Object) != "" {
			holds, known := holders[t.Object]
			if !known {
				holds = n.holdsRetired(t.Object)
				holders[t.Object] = holds
			}
			if holds {
				n.mark(t.Subject, obsolete)
				n.mark(t.Object, obsolete)
			}
		} else if n.isRetired(t) {
			n.mark(t.Subject, obsolete)
		}
	}
}

func (n *interpreter) holdsRetired(node rdf.Node) bool {
	return slices.ContainsFunc(n.keys(node), func(key string) bool {
		for _, state := range [...]string{"obsolete", "deprecated", "retired"} {
			if rest, found := strings.CutPrefix(key, state); found {
				return slices.Contains([]string{"class", "classes", "term", "terms", "concept", "concepts"}, rest)
			}
		}
		return false
	})
}

// typedName is a synonym of a term.
type typedName struct {
	term rdf.Node
	text string
}

// findAbbreviations collects the synonyms whose OBO synonym type is an abbreviation or acronym.
func (n *interpreter) findAbbreviations() {
	n.abbreviations = map[typedName]bool{}
	for _, t := range n.Triples {
		if t.Predicate == rdf.SynonymType && n.meaningOf(t.Object) == abbreviation {
			text, _ := n.english(n.Value(t.Subject, rdf.AnnotatedTarget))
			n.abbreviations[typedName{n.Value(t.Subject, rdf.AnnotatedSource), text}] = true
			if habit := &n.model.Habits.AbbreviationType; *habit == "" || n.Name(t.Object) < *habit {
				*habit = n.Name(t.Object)
			}
		}
	}
}
