package rdf

import (
	"fmt"
	"strings"
)

// IsAbsolute says whether an IRI begins with a scheme.
func IsAbsolute(iri string) bool {
	for i := range len(iri) {
		switch c := iri[i]; {
		case IsLetter(c):
		case i > 0 && (IsDigit(c) || c == '+' || c == '-' || c == '.'):
		default:
			return i > 0 && c == ':'
		}
	}
	return false
}

// Resolve makes a reference absolute, by section 5.2 of RFC 3986. Unlike net/url, it never escapes or refuses a character.
func Resolve(base, reference string) string {
	if IsAbsolute(reference) {
		return reference
	}
	base, _, _ = strings.Cut(base, "#")
	if reference == "" || reference[0] == '#' {
		return base + reference
	}
	base, _, _ = strings.Cut(base, "?")
	if reference[0] == '?' {
		return base + reference
	}
	schemeEnd := strings.IndexByte(base, ':') + 1
	if strings.HasPrefix(reference, "//") {
		return base[:schemeEnd] + reference
	}
	origin, path := base[:schemeEnd], base[schemeEnd:]
	if strings.HasPrefix(path, "//") {
		authority, rest, _ := strings.Cut(path[2:], "/")
		origin, path = origin+"//"+authority, "/"+rest
	}
	suffix := ""
	if i := strings.IndexAny(reference, "?#"); i >= 0 {
		reference, suffix = reference[:i], reference[i:]
	}
	if reference[0] != '/' {
		reference = path[:strings.LastIndexByte(path, '/')+1] + reference
	}
	return origin + withoutDots(reference) + suffix
}

func withoutDots(path string) string {
	if !strings.Contains(path, "/.") {
		return path
	}
	segments := strings.Split(path, "/")
	var kept []string
	for i, segment := range segments {
		if segment != "." && segment != ".." {
			kept = append(kept, segment)
			continue
		}
		if segment == ".." && len(kept) > 1 {
			kept = kept[:len(kept)-1]
		}
		if i == len(segments)-1 {
			kept = append(kept, "")
		}
	}
	return strings.Join(kept, "/")
}

// Split cuts an IRI into its namespace and its local name.
func Split(iri string) (namespace, local string) {
	for i := len(iri) - 1; i >= 0; i-- {
		if c := iri[i]; c == '#' || c == '/' || c == ':' {
			return iri[:i+1], iri[i+1:]
		}
	}
	return "", iri
}

// IsStandard says whether an IRI belongs to RDF, RDFS, OWL, XSD or SKOS themselves.
func IsStandard(iri string) bool {
	if !strings.HasPrefix(iri, "http://www.w3.org/") {
		return false
	}
	switch namespace, _ := Split(iri); namespace {
	case RDFNamespace, RDFSNamespace, OWLNamespace, XSDNamespace, SKOSNamespace, skosXL:
		return true
	}
	return false
}

// StandardPrefixes gives the prefixes that OWL's syntaxes may use without declaring them.
func StandardPrefixes() map[string]string {
	return map[string]string{"rdf": RDFNamespace, "rdfs": RDFSNamespace, "owl": OWLNamespace, "xsd": XSDNamespace}
}

// Escape percent-encodes the bytes that no IRI may hold, such as the spaces that XML and tables let through.
func Escape(iri string) string {
	var escaped []byte
	for i := range len(iri) {
		if c := iri[i]; IsBarredInIRI(c) {
			if escaped == nil {
				escaped = append(escaped, iri[:i]...)
			}
			escaped = fmt.Appendf(escaped, "%%%02X", c)
		} else if escaped != nil {
			escaped = append(escaped, c)
		}
	}
	if escaped == nil {
		return iri
	}
	return string(escaped)
}
