package ontology

import (
	"slices"
	"sort"
	"strings"

	"espalier/internal/ontology/rdf"
)

// WordNetNamespace is where the senses of WordNet 3.0 have their IRIs, such as .../wn30/02084071-n.
const WordNetNamespace = "http://wordnet-rdf.princeton.edu/wn30/"

// ByIRI finds a term by its IRI, by a CURIE with a declared prefix, or by an OBO id such as DOID:4.
func (o *Ontology) ByIRI(name string) (TermID, bool) {
	id, found := o.find(name, len(o.Terms), func(i int) string { return o.Terms[i].IRI })
	return TermID(id), found
}

// PropertyByIRI is ByIRI for properties.
func (o *Ontology) PropertyByIRI(name string) (PropertyID, bool) {
	id, found := o.find(name, len(o.Properties), func(i int) string { return o.Properties[i].IRI })
	return PropertyID(id), found
}

// HasID says whether an IRI is or was in use: by a term, obsolete or merged ones too, or by a property.
func (o *Ontology) HasID(iri string) bool {
	_, isTerm := o.ByIRI(iri)
	_, isProperty := o.PropertyByIRI(iri)
	_, isMerged := slices.BinarySearch(o.MergedIDs, iri)
	return isTerm || isProperty || isMerged
}

// Expand gives the IRI of a CURIE with a declared prefix or of an OBO id. An IRI stays as it is.
func (o *Ontology) Expand(name string) string {
	prefix, local, prefixed := strings.Cut(name, ":")
	if !prefixed || strings.HasPrefix(local, "//") || prefix == "urn" {
		return name
	}
	if namespace, declared := o.Prefixes[prefix]; declared {
		return namespace + local
	}
	return rdf.OBONamespace + prefix + "_" + local
}

func (o *Ontology) find(name string, count int, iriOf func(int) string) (int, bool) {
	search := func(iri string) (int, bool) {
		return sort.Find(count, func(i int) int { return strings.Compare(iri, iriOf(i)) })
	}
	name = strings.TrimSuffix(strings.TrimPrefix(name, "<"), ">")
	prefix, local, prefixed := strings.Cut(name, ":")
	if i, found := search(name); found || !prefixed || strings.HasPrefix(local, "//") {
		return i, found
	}
	if namespace, declared := o.Prefixes[prefix]; declared {
		if i, found := search(namespace + local); found {
			return i, true
		}
	}
	return search(rdf.OBONamespace + prefix + "_" + local)
}

// LocalName gives what follows an IRI's last slash or hash, to stand in for a label.
func LocalName(iri string) string {
	return iri[strings.LastIndexAny(strings.TrimRight(iri, "#/"), "#/")+1:]
}

// NamespaceOf gives an IRI without its local name. An id's prefix, such as DOID_, counts as part of the namespace.
func NamespaceOf(iri string) string {
	namespace, local := rdf.Split(iri)
	const longestYear = 4 // Boeing_747 and Expo_2000 are names
	end := strings.LastIndexByte(local, '_')
	isID := namespace == rdf.OBONamespace || len(local[end+1:]) > longestYear && IsNumbered(local[end+1:])
	if end > 0 && namespace != DraftNamespace && isID {
		return iri[:len(namespace)+end+1]
	}
	return namespace
}

// IsNumbered says whether a local name is a number, with at most two letters before it, and so no name at all.
func IsNumbered(local string) bool {
	letters := len(local)
	for letters > 0 && rdf.IsDigit(local[letters-1]) {
		letters--
	}
	return letters < len(local) && letters <= 2
}
