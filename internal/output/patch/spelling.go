package patch

import (
	"maps"
	"slices"
	"strings"

	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// speller writes IRIs as the file writes others of their namespace, be that with a prefix, an entity, a base or whole.
type speller struct {
	*source
	// patterns holds a name for each namespace, with localSign for the local part.
	patterns map[string]string
	// bare holds the prefixes that the file writes on their own, for an IRI that is just their namespace.
	bare  map[string]string
	whole func(iri string) string
}

const localSign = "\x00"

// newSpeller learns from how the passages name their subjects.
func newSpeller(file *source, subjectIn func(passage string) string, whole func(string) string) speller {
	counts := map[string]map[string]int{}
	for _, p := range file.Passages {
		namespace, local := rdf.Split(file.Name(p.Subject))
		written := subjectIn(file.text[p.Start:p.End])
		if at := strings.LastIndex(written, local); local != "" && at >= 0 {
			if counts[namespace] == nil {
				counts[namespace] = map[string]int{}
			}
			counts[namespace][written[:at]+localSign+written[at+len(local):]]++
		}
	}
	s := speller{file, map[string]string{}, map[string]string{}, whole}
	for namespace, patterns := range counts {
		s.patterns[namespace] = commonest(patterns)
	}
	return s
}

// withPrefixes also uses the declared prefixes, for the namespaces that no subject is in.
func (s speller) withPrefixes() speller {
	prefixes := maps.Clone(s.Prefixes)
	if strings.Contains(s.text, "^^xsd:") {
		prefixes["xsd"] = rdf.XSDNamespace // The functional syntax needs no declaration of it.
	}
	for _, prefix := range slices.Sorted(maps.Keys(prefixes)) {
		namespace := prefixes[prefix]
		if strings.Count(s.text, " "+prefix+": ") > strings.Count(s.text, "<"+namespace+">") {
			s.bare[namespace] = prefix + ":"
		}
		if s.patterns[namespace] == "" && strings.Count(s.text, prefix+":") >= strings.Count(s.text, "<"+namespace) {
			s.patterns[namespace] = prefix + ":" + localSign
		}
	}
	return s
}

func (s speller) spell(iri string) string {
	namespace, local := rdf.Split(iri)
	if pattern := s.patterns[namespace]; pattern != "" && change.IsPlainName(local) && !s.spellsOut {
		return strings.Replace(pattern, localSign, local, 1)
	}
	if prefix := s.bare[iri]; prefix != "" && !s.spellsOut {
		return prefix
	}
	return s.whole(iri)
}
