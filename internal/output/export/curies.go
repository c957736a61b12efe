package export

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

const dcTerms = "http://purl.org/dc/terms/"

// curies gives each namespace in use a prefix: the ontology's own if it has one.
type curies struct {
	preferred map[string]string // by namespace
	prefixes  map[string]string // by namespace
	taken     map[string]bool   // by prefix
	reserved  map[string]bool   // by namespace: its preferred prefix is kept for it
}

func newCURIEs(declared map[string]string) *curies {
	c := &curies{preferred: map[string]string{}, prefixes: map[string]string{}, taken: map[string]bool{}, reserved: map[string]bool{}}
	for _, prefix := range slices.Backward(slices.Sorted(maps.Keys(declared))) {
		if change.IsPlainName(prefix) && rdf.IsLetter(prefix[0]) {
			c.preferred[declared[prefix]] = prefix
		}
	}
	reserved := rdf.StandardPrefixes()
	maps.Copy(reserved, map[string]string{
		"skos": rdf.SKOSNamespace, "dcterms": dcTerms, "oboInOwl": rdf.OBOInOWLNamespace, "semapv": "https://w3id.org/semapv/vocab/",
		"espalier": ontology.VocabularyNamespace, "draft": ontology.DraftNamespace, "relation": ontology.RelationNamespace,
		"wn30": ontology.WordNetNamespace,
	})
	for prefix, namespace := range reserved {
		c.preferred[namespace], c.taken[prefix] = prefix, true
		c.reserved[namespace] = true
	}
	return c
}

// add makes sure that an IRI's namespace has a prefix.
func (c *curies) add(iri string) {
	namespace := ontology.NamespaceOf(iri)
	if _, known := c.prefixes[namespace]; known {
		return
	}
	wanted := c.preferred[namespace]
	if wanted == "" || change.OBOPrefix(namespace) != "" {
		wanted = inventPrefix(namespace)
	}
	prefix := wanted
	for number := 2; c.taken[prefix] && !c.reserved[namespace]; number++ {
		prefix = wanted + strconv.Itoa(number)
	}
	c.prefixes[namespace], c.taken[prefix] = prefix, true
}

// split gives the prefix and local name of an IRI. The prefix is empty unless the namespace was added.
func (c *curies) split(iri string) (prefix, local string) {
	namespace := ontology.NamespaceOf(iri)
	return c.prefixes[namespace], iri[len(namespace):]
}

func (c *curies) short(iri string) string {
	prefix, local := c.split(iri)
	return prefix + ":" + local
}

type declaration struct{ prefix, namespace string }

func (c *curies) declarations() []declaration {
	var all []declaration
	for namespace, prefix := range c.prefixes {
		all = append(all, declaration{prefix, namespace})
	}
	slices.SortFunc(all, func(a, b declaration) int { return strings.Compare(a.prefix, b.prefix) })
	return all
}

// inventPrefix takes the namespace's last word that is no file extension or number.
func inventPrefix(namespace string) string {
	if prefix := change.OBOPrefix(namespace); prefix != "" {
		return prefix
	}
	words := strings.FieldsFunc(namespace, func(r rune) bool { return r > 'z' || !rdf.IsLetter(byte(r)) })
	fillers := []string{"owl", "rdf", "ttl", "xml", "org", "com", "http", "https", "urn"}
	for _, word := range slices.Backward(words) {
		if len(word) > 1 && !slices.Contains(fillers, strings.ToLower(word)) {
			return word
		}
	}
	return "ns"
}
