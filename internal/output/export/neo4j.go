package export

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"espalier/internal/base/atomicfile"
	"espalier/internal/fact"
)

// WriteNeo4j writes the two files of neo4j-admin's import into a folder, and gives their paths.
func WriteNeo4j(folder string, result *fact.Result, options Options) (nodes, relationships string, err error) {
	m := newModule(result, options)
	nodes, relationships = filepath.Join(folder, "nodes.csv"), filepath.Join(folder, "relationships.csv")
	if err = os.MkdirAll(folder, 0o755); err == nil {
		err = atomicfile.Write(nodes, m.writeNodes)
	}
	if err == nil {
		err = atomicfile.Write(relationships, m.writeRelationships)
	}
	return nodes, relationships, err
}

func (m *module) writeNodes(out io.Writer) error {
	w := newRowWriter(out, ',')
	w.row("iri:ID", "name", "synonyms:string[]", "new:boolean", ":LABEL")
	for _, term := range m.terms {
		// A semicolon splits an array, and has no escape.
		synonyms := make([]string, len(term.Synonyms))
		for i, synonym := range term.Synonyms {
			synonyms[i] = strings.ReplaceAll(synonym, ";", ",")
		}
		label := "Class"
		if term.Concept {
			label = "Concept"
		} else if term.Individual {
			label = "Individual"
		}
		w.row(term.IRI, term.Label, strings.Join(synonyms, ";"), strconv.FormatBool(term.New), label)
	}
	return w.finish()
}

func (m *module) writeRelationships(out io.Writer) error {
	w := newRowWriter(out, ',')
	w.row(":START_ID", ":END_ID", ":TYPE", "predicate", "fact", "status", "confidence:double", "evidence", "source")
	for _, term := range m.terms {
		for _, f := range term.facts {
			sentence, source := bestEvidence(m.result, f)
			w.row(f.SubjectIRI, f.ObjectIRI, relationshipType(f), f.PredicateIRI, f.ID, string(f.Status), confidence(f), sentence, source)
		}
	}
	return w.finish()
}

// relationshipType follows Cypher's habit, as in PREYS_ON.
func relationshipType(f *fact.Fact) string {
	if f.Kind != fact.Relation {
		return strings.ToUpper(string(f.Kind)) + "_OF"
	}
	words := strings.FieldsFunc(f.Predicate, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.ToUpper(strings.Join(words, "_")), "RELATED_TO")
}
