package mint

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/ontology"
)

// style is a way to write a name in an IRI.
type style struct {
	namespace string
	separator string
	// capitalFirst is for the first word, capitalRest for the others.
	capitalFirst, capitalRest bool
}

func (s style) join(words []string) string {
	var local strings.Builder
	for i, word := range words {
		letters := []rune(strings.ToLower(word))
		if i == 0 && s.capitalFirst || i > 0 && s.capitalRest {
			letters[0] = unicode.ToUpper(letters[0])
		}
		if i > 0 {
			local.WriteString(s.separator)
		}
		local.WriteString(string(letters))
	}
	return local.String()
}

// votes counts the habits of a set of local names.
type votes struct {
	names, numbered, capitalFirst int
	// compounds and capitalRest count names of several words, and those whose last word has a capital.
	compounds, capitalRest int
	separators             [len(separators)]int
}

var separators = [...]string{"", "_", "-"}

func (v *votes) add(local string) {
	v.names++
	if ontology.IsNumbered(local) || isOpaque(local) {
		v.numbered++
		return
	}
	if startsWithCapital(local) {
		v.capitalFirst++
	}
	if cut := strings.LastIndexAny(local, "_-"); cut > 0 {
		v.compounds++
		v.separators[slices.Index(separators[:], local[cut:cut+1])]++
		if startsWithCapital(local[cut+1:]) {
			v.capitalRest++
		}
	} else if strings.LastIndexFunc(local, unicode.IsUpper) > 0 && local != strings.ToUpper(local) {
		v.compounds++
		v.separators[0]++
		v.capitalRest++
	}
}

// isOpaque knows identifiers such as UUIDs by their many digits.
func isOpaque(local string) bool {
	digits := 0
	for _, r := range local {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits >= 4 && digits*8 >= len(local)
}

func startsWithCapital(text string) bool { return strings.IndexFunc(text, unicode.IsUpper) == 0 }

func (v *votes) style(namespace string) style {
	s := style{namespace: namespace, capitalFirst: 2*v.capitalFirst >= v.names-v.numbered, capitalRest: 2*v.capitalRest > v.compounds}
	if v.compounds == 0 && !s.capitalFirst {
		s.separator = "_"
	} else {
		s.separator = separators[slices.Index(v.separators[:], slices.Max(v.separators[:]))]
	}
	s.capitalRest = s.capitalRest || s.separator == ""
	return s
}

// publishers own vocabularies that many use and none of them may add to.
var publishers = []string{"schema.org", "dbpedia.org", "wikidata.org", "w3.org", "xmlns.com", "gs1.org", "dublincore.org", "purl.org/dc"}

func isPublished(namespace string) bool {
	_, address, _ := strings.Cut(namespace, "://")
	address = strings.TrimPrefix(strings.TrimPrefix(address, "www."), "ref.")
	return slices.ContainsFunc(publishers, func(publisher string) bool { return strings.HasPrefix(address, publisher+"/") })
}

// stylesOf gives the style of an ontology's classes and that of its individuals.
func stylesOf(ont *ontology.Ontology) [2]style {
	var classes, individuals votes
	if ont.Namespace != "" && !isPublished(ont.Namespace) {
		for i := range ont.Terms {
			term := &ont.Terms[i]
			if local, own := strings.CutPrefix(term.IRI, ont.Namespace); own && term.Individual {
				individuals.add(local)
			} else if own {
				classes.add(local)
			}
		}
	}
	if 2*(classes.numbered+individuals.numbered) >= classes.names+individuals.names {
		draft := style{namespace: ontology.DraftNamespace, separator: "_"}
		return [2]style{draft, draft}
	}
	if individuals.names == individuals.numbered {
		individuals = classes
	}
	return [2]style{classes.style(ont.Namespace), individuals.style(ont.Namespace)}
}

// wordsOf splits a name into words of letters and digits, without accents.
// They are not faithful if they leave out something that tells names apart, as in "C++".
func wordsOf(name string) (words []string, faithful bool) {
	faithful = true
	words = strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) && (r < unicode.MaxASCII || r >= 'À') || unicode.IsDigit(r):
			return r
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' || r == '.':
			return -1
		case !unicode.IsSpace(r) && !unicode.Is(unicode.Pd, r):
			faithful = false
		}
		return ' '
	}, norm.NFKD.String(name)))
	if len(words) == 0 {
		return []string{"term"}, false
	}
	return words, faithful
}
