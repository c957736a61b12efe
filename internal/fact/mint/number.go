package mint

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// Range is the numbers that a curator may give to new terms.
type Range struct {
	// Prefix is the IRI before the number.
	Prefix   string
	From, To int
	// Width is how many digits a number is padded to.
	Width int
}

// ParseRange reads a range such as "DOID:9000000-9000999". Without a prefix, it lies in the ontology's own namespace.
func ParseRange(text string, ont *ontology.Ontology) (Range, error) {
	parts := regexp.MustCompile(`^(\S*?)(\d{1,15})\s*(?:-|–|\.\.)\s*(\S*?)(\d{1,15})$`).FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[3] != "" && parts[3] != parts[1] || strings.ContainsAny(parts[1], "<>\"{}|^`\\") {
		return Range{}, fmt.Errorf("cannot read the id range %q; write it as in EX:0001000-0001999", text)
	}
	r := Range{Prefix: parts[1], Width: len(parts[2])}
	r.From, _ = strconv.Atoi(parts[2]) // The pattern lets only digits through.
	r.To, _ = strconv.Atoi(parts[4])
	prefix, local, prefixed := strings.Cut(r.Prefix, ":")
	switch namespace, declared := ont.Prefixes[prefix]; {
	case r.From > r.To:
		return Range{}, fmt.Errorf("the id range %q ends before it begins", text)
	case !prefixed && ont.Namespace == "":
		return Range{}, fmt.Errorf("the id range %q needs a prefix, as in EX:0001000-0001999", text)
	case !prefixed && strings.HasSuffix(ont.Namespace, r.Prefix):
		r.Prefix = ont.Namespace
	case !prefixed:
		r.Prefix = ont.Namespace + r.Prefix
	case declared:
		r.Prefix = namespace + local
	case strings.HasPrefix(local, "//") || prefix == "urn":
	case strings.HasSuffix(ont.Namespace, "/"+prefix+"_") || strings.HasSuffix(ont.Namespace, "#"+prefix+"_"):
		r.Prefix = ont.Namespace + local
	default:
		r.Prefix = rdf.OBONamespace + prefix + "_" + local
	}
	return r, nil
}

// Finish settles the IRIs of the new terms in the module. With a range, it numbers those that have no number yet,
// throughout the result. Candidates use up no numbers.
func (m *Minter) Finish(result *fact.Result) error {
	inModule := map[string]bool{}
	for i := range result.Facts {
		if f := &result.Facts[i]; f.Status == fact.Added {
			inModule[f.SubjectIRI], inModule[f.ObjectIRI] = true, true
		}
	}
	renamed := map[string]string{}
	for _, term := range result.Terms {
		key, minted := m.keys[term.IRI]
		if !term.New || !minted || !inModule[term.IRI] {
			continue
		}
		iri, err := m.Settle(key, term.IRI)
		if err != nil {
			return err
		} else if iri != term.IRI {
			renamed[term.IRI] = iri
		}
	}
	rename(result, renamed)
	return nil
}

// Settle gives the IRI with which a term enters a module. With a range, that is a number, unless an earlier module had another.
func (m *Minter) Settle(key, iri string) (string, error) {
	if m.numbers.Prefix != "" && (m.given[key] != iri || IsDraft(iri)) {
		for iri = ""; iri == "" || m.ontology.HasID(iri) || m.keys[iri] != ""; m.next++ {
			if m.next > m.numbers.To {
				return "", fmt.Errorf("the id range %d-%d is too small for the new terms; give a larger one", m.numbers.From, m.numbers.To)
			}
			iri = fmt.Sprintf("%s%0*d", m.numbers.Prefix, m.numbers.Width, m.next)
		}
	}
	m.give(key, iri)
	return iri, nil
}

// rename replaces IRIs of terms throughout a result.
func rename(result *fact.Result, renamed map[string]string) {
	if len(renamed) == 0 {
		return
	}
	update := func(iri *string) {
		if numbered, found := renamed[*iri]; found {
			*iri = numbered
		}
	}
	for i := range result.Facts {
		update(&result.Facts[i].SubjectIRI)
		update(&result.Facts[i].ObjectIRI)
		for choice := range result.Facts[i].Placing.Choices() {
			update(&choice.IRI)
		}
	}
	for i := range result.Terms {
		update(&result.Terms[i].IRI)
		for j := range result.Terms[i].Parents {
			update(&result.Terms[i].Parents[j])
		}
	}
	slices.SortFunc(result.Terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
}
