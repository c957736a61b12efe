package export

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/table"
	"espalier/internal/fact"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// Neo4jFiles gives the paths that WriteNeo4j writes.
func Neo4jFiles(folder string) (nodes, relationships string) {
	return filepath.Join(folder, "nodes.csv"), filepath.Join(folder, "relationships.csv")
}

// WriteNeo4j writes the two files of neo4j-admin's import into a folder, and gives their paths.
func WriteNeo4j(folder string, result *fact.Result, options Options) (nodes, relationships string, err error) {
	m := newModule(result, options)
	nodes, relationships = Neo4jFiles(folder)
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
	header := []string{"iri:ID", "name", "synonyms:string[]", "new:boolean", ":LABEL", "definition"}
	const synonymsAt, definitionAt = 2, 5
	columns := map[string]int{}
	for _, property := range m.Properties {
		if kind := m.neo4jType(property.IRI); kind != "" {
			columns[property.IRI] = len(header)
			header = append(header, freeName(strings.ToLower(strings.Join(wordsOf(property.Label), "_")), header)+":"+kind)
		}
	}
	rows, delimiter := make([][][]string, len(m.Terms)), ";"
	for i, term := range m.Terms {
		row := make([][]string, len(header))
		copy(row, [][]string{{term.IRI}, {term.Label}, nil, {strconv.FormatBool(term.New)}, m.neo4jLabels(term)})
		for _, s := range term.Statements {
			at := columns[s.Property]
			switch s.Kind {
			case fact.Definition:
				row[definitionAt] = []string{s.Literal.Text}
				continue
			case fact.Synonym:
				at = synonymsAt
			case fact.Value:
			default:
				continue
			}
			if row[at] = append(row[at], s.Literal.Text); strings.HasSuffix(header[at], "[]") && strings.Contains(s.Literal.Text, ";") {
				delimiter = unitSeparator
			}
		}
		rows[i] = row
	}
	if delimiter == unitSeparator {
		// An import that splits at semicolons fails on these numbers, and so cannot misread the other arrays.
		header = append(header, freeName("array_delimiter_check", header)+":int[]")
		rows[0] = append(rows[0], []string{"0", "0"})
		if m.warn != nil {
			m.warn("a synonym or value holds ';', so give neo4j-admin's import --array-delimiter=U+001F")
		}
	}
	w.row(header...)
	for _, row := range rows {
		cells := make([]string, len(header))
		for at, items := range row {
			cells[at] = m.neo4jCell(items, delimiter)
		}
		_ = w.Write(cells) // Errors wait for finish.
	}
	m.tellChanged("so that no spreadsheet runs a formula, ' stands first")
	return w.finish()
}

// unitSeparator is in no printable text. Neo4j has no escape for the semicolon, which it splits arrays at by default.
const unitSeparator = "\x1f"

func (m *module) neo4jCell(items []string, delimiter string) string {
	for i := range items {
		items[i] = change.OneLine(items[i])
	}
	cell := strings.Join(items, delimiter)
	guarded := table.Guard(cell)
	if guarded != cell {
		m.changed = append(m.changed, items[0])
	}
	return guarded
}

func freeName(wanted string, header []string) string {
	name := cmp.Or(wanted, "value")
	for slices.ContainsFunc(header, func(cell string) bool { return strings.HasPrefix(cell+":", name+":") }) {
		name += "_"
	}
	return name
}

var neo4jTypes = map[string]string{
	"date": "date", "boolean": "boolean", "decimal": "double", "double": "double", "float": "double",
	"integer": "long", "int": "long", "long": "long", "nonNegativeInteger": "long", "positiveInteger": "long", "gYear": "long",
}

// neo4jType gives the type that holds all values of a property, or nothing if it has none.
func (m *module) neo4jType(property string) string {
	kind, array := "", ""
	for _, term := range m.Terms {
		count := 0
		for _, s := range term.Statements {
			if s.Kind != fact.Value || s.Property != property {
				continue
			}
			own := cmp.Or(neo4jTypes[strings.TrimPrefix(s.Literal.Datatype, rdf.XSDNamespace)], "string")
			if _, err := strconv.ParseInt(s.Literal.Text, 10, 64); kind != "" && kind != own || own == "long" && err != nil {
				own = "string"
			}
			if kind, count = own, count+1; count > 1 {
				array = "[]"
			}
		}
	}
	return kind + array
}

// neo4jLabels gives a node its sort, and its classes as Cypher spells them: SnowyOwl.
func (m *module) neo4jLabels(term *change.Term) []string {
	labels := []string{"Class"}
	if term.Concept {
		labels[0] = "Concept"
	} else if term.Individual {
		labels[0] = "Individual"
	}
	var classes []string
	for _, s := range term.Statements {
		if s.Kind.Places() {
			classes = append(classes, s.Object)
		}
	}
	for _, iri := range term.Parents {
		if parent, found := m.Known(iri); found && !term.New {
			classes = append(classes, parent.Label)
		}
	}
	for _, class := range classes {
		var label strings.Builder
		for _, word := range wordsOf(class) {
			letters := []rune(word)
			label.WriteString(string(unicode.ToUpper(letters[0])) + string(letters[1:]))
		}
		if label.Len() > 0 && !slices.Contains(labels, label.String()) {
			labels = append(labels, label.String())
		}
	}
	return labels
}

func (m *module) writeRelationships(out io.Writer) error {
	w := newRowWriter(out, ',')
	w.row(":START_ID", ":END_ID", ":TYPE", "predicate", "fact", "status", "confidence:double", "evidence", "source")
	for _, term := range m.Terms {
		for _, s := range term.Statements {
			if f := s.Fact; s.Target != nil {
				sentence, source := bestEvidence(m.Result, f)
				w.row(f.SubjectIRI, f.ObjectIRI, relationshipType(f), f.PredicateIRI, f.ID, string(f.Status), confidence(f), sentence, source)
			}
		}
	}
	return w.finish()
}

// relationshipType follows Cypher's habit, as in PREYS_ON.
func relationshipType(f *fact.Fact) string {
	if f.Kind != fact.Relation {
		return strings.ToUpper(string(f.Kind)) + "_OF"
	}
	return cmp.Or(strings.ToUpper(strings.Join(wordsOf(f.Predicate), "_")), "RELATED_TO")
}

func wordsOf(label string) []string {
	return strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
