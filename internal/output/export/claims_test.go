package export

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"espalier/internal/output/outputtest"
)

// claimsOf writes axioms, as ROBOT lists them, as a subject, a predicate and an object, which is all that a graph or a mapping has.
func claimsOf(t *testing.T, axioms []string) (claims []string) {
	t.Helper()
	const name, text = `<([^<> ]+)>`, `"(.*)"(?:\^\^\S+?)?`
	shapes := [][2]string{
		{`SubClassOf\(N N\)`, "$1 is_a $2"},
		{`ClassAssertion\(N N\)`, "$2 type $1"},
		{`SubClassOf\(N Object(?:SomeValuesFrom|HasValue)\(N N\)\)`, "$1 $2 $3"},
		{`SubClassOf\(N DataHasValue\(N T\)\)`, "$1 $2 $3"},
		{`ClassAssertion\(ObjectSomeValuesFrom\(N N\) N\)`, "$3 $1 $2"},
		{`AnnotationAssertion\((?:rdfs:)?(label|definition|synonym) N T\)`, "$2 $1 $3"},
		{`\w+Assertion\(N N N\)`, "$2 $1 $3"},
		{`\w+Assertion\(N N T\)`, "$2 $1 $3"},
	}
	for _, axiom := range inOBO(logic(axioms)) {
		at := slices.IndexFunc(shapes, func(shape [2]string) bool {
			pattern := regexp.MustCompile("^" + strings.NewReplacer("N", name, "T", text).Replace(shape[0]) + "$")
			matches := pattern.MatchString(axiom)
			if matches {
				claims = append(claims, strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(pattern.ReplaceAllString(axiom, shape[1])))
			}
			return matches
		})
		if at < 0 {
			t.Errorf("this axiom has no known shape: %s", axiom)
		}
	}
	return claims
}

// agrees fails unless a tool found the module's claims and no others, but for the labels of old terms and properties.
func (c trial) agrees(t *testing.T, format string, found, module []string) {
	t.Helper()
	found = slices.DeleteFunc(slices.Clone(found), func(claim string) bool {
		words := strings.Fields(claim)
		return words[1] == "label" && !strings.Contains(words[0], "900000")
	})
	lacked, extra := outputtest.Without(module, found), outputtest.Without(found, module)
	if len(module) == 0 || len(lacked)+len(extra) > 0 {
		t.Errorf("%s: %s lacks\n%s\nand has besides\n%s", c.name, format, strings.Join(lacked, "\n"), strings.Join(extra, "\n"))
	}
}

// untyped is for the formats in which an individual stands under its class as a subclass does.
func untyped(claims []string) (changed []string) {
	for _, claim := range claims {
		changed = append(changed, regexp.MustCompile(`^(\S+) type `).ReplaceAllString(claim, "$1 is_a "))
	}
	return changed
}

func mappable(claims []string) []string {
	isMapping := regexp.MustCompile(`^\S+ (is_a|synonym|label) `)
	return slices.DeleteFunc(untyped(claims), func(claim string) bool { return !isMapping.MatchString(claim) })
}

// neo4jClaims imports the export, and asks the database for all that it holds.
func (c trial) neo4jClaims(t *testing.T) []string {
	t.Helper()
	const query = `CALL () {
		MATCH (s)-[r]->(o) RETURN s.iri + ' ' +
			CASE type(r) WHEN 'SUBCLASS_OF' THEN 'is_a' WHEN 'INSTANCE_OF' THEN 'type' ELSE r.predicate END + ' ' + o.iri AS line
		UNION ALL MATCH (s) UNWIND s.synonyms AS synonym RETURN s.iri + ' synonym ' + synonym AS line
		UNION ALL MATCH (s) RETURN s.iri + ' definition ' + s.definition AS line
		UNION ALL MATCH (s) RETURN s.iri + ' label ' + s.name AS line
	} RETURN reduce(text = '', line IN collect(line) | text + '\n' + line)`
	output := askNeo4j(t, c.result, Options{Header: c.header}, query)
	_, answer, _ := strings.Cut(output, "answer [\n")
	return strings.Split(strings.TrimSuffix(answer, "]\n"), "\n")
}
