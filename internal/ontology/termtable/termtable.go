// Package termtable reads a spreadsheet of terms and their parents into triples.
package termtable

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/table"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// The names that each column may have.
const (
	termColumn   = "term|label|name|class|concept|child|subclass|preferred label|preflabel|term name"
	parentColumn = "parent|parents|superclass|subclass of|subclassof|is a|broader|" +
		"parent id|parent term|parent class|parent label|parent name"
	idColumn           = "id|iri|uri|curie|identifier|term id|class id"
	synonymColumn      = "synonyms|synonym|alt labels|alt label|altlabel|aliases|alias"
	definitionColumn   = "definition|definitions|def|description|gloss|meaning|scope note|comment"
	abbreviationColumn = "abbreviation|abbreviations|acronym|acronyms"
	kindColumn         = "kind|type"
)

type reader struct {
	*table.Table
	graph *rdf.Graph
	// ids and labels find the terms that have a row. A label of several terms has None.
	ids, labels map[string]rdf.Node
}

// Parse adds the triples of a CSV or TSV file to a graph.
func Parse(source rdf.Source, graph *rdf.Graph) error {
	rows, err := table.Parse(source.Path, source.Text, termColumn, parentColumn)
	if err != nil {
		return err
	}
	r := reader{rows, graph, make(map[string]rdf.Node), make(map[string]rdf.Node, len(rows.Rows))}
	terms, err := r.declare()
	if err != nil {
		return err
	}
	parents, synonyms, kind := r.column(parentColumn), r.column(synonymColumn), r.column(kindColumn)
	definition, abbreviations := r.column(definitionColumn), r.column(abbreviationColumn)
	for i, row := range rows.Rows {
		declaration, link := rdf.Class, rdf.SubClassOf
		if IsIndividual(row.Get(kind)) {
			declaration, link = rdf.NamedIndividual, rdf.Type
		}
		graph.Add(terms[i], rdf.Type, declaration)
		for _, synonym := range split(row.Get(synonyms)) {
			graph.AddText(terms[i], rdf.AltLabel, synonym)
		}
		for _, abbreviation := range split(row.Get(abbreviations)) {
			graph.AddText(terms[i], rdf.Abbreviation, abbreviation)
		}
		if text := row.Get(definition); text != "" {
			graph.AddText(terms[i], rdf.Definition, text)
		}
		for _, name := range r.parentNames(row.Get(parents)) {
			parent := r.parent(name)
			if parent == rdf.None {
				return r.fault(row, fmt.Sprintf("several terms are called %q", name), "give the parent's id")
			}
			graph.Add(terms[i], link, parent)
		}
	}
	return nil
}

// IsIndividual reads a cell of the column "kind".
func IsIndividual(kind string) bool {
	word := table.Fold(kind)
	return word == "instance" || strings.HasSuffix(word, "individual")
}

// Layout is a table, and the columns that it has. One that it lacks is -1.
type Layout struct {
	*table.Table
	Term, Parent, ID, Synonyms, Abbreviations, Definition, Kind int
}

// LayoutOf reads a table for one who wants to add rows.
func LayoutOf(path, text string) (Layout, error) {
	rows, err := table.Parse(path, text, termColumn, parentColumn)
	if err != nil {
		return Layout{}, err
	}
	column := reader{Table: rows}.column
	return Layout{
		rows, column(termColumn), column(parentColumn), column(idColumn), column(synonymColumn), column(abbreviationColumn),
		column(definitionColumn), column(kindColumn),
	}, nil
}

func (r reader) column(names string) int { return r.Column(strings.Split(names, "|")...) }

func (r reader) fault(row table.Row, message, remedy string) error {
	return &fault.Error{File: r.File, Line: row.Line, Message: message, Remedy: remedy}
}

// declare gives the term of each row.
func (r reader) declare() ([]rdf.Node, error) {
	labels, ids := r.column(termColumn), r.column(idColumn)
	terms := make([]rdf.Node, len(r.Rows))
	// Rows with an id come first, so that a row without one can add to them.
	for _, withID := range []bool{true, false} {
		for i, row := range r.Rows {
			label, id := row.Get(labels), row.Get(ids)
			if (id != "") != withID {
				continue
			}
			known, seen := r.labels[table.Fold(label)]
			switch {
			case withID:
				terms[i] = r.graph.IRI(IRIOf(id))
				r.ids[id] = terms[i]
			case label == "":
				return nil, r.fault(row, "this row has no term", "fill it in, or remove the row")
			default:
				terms[i] = cmp.Or(known, r.named(label))
			}
			if seen && known != terms[i] {
				r.labels[table.Fold(label)] = rdf.None
			} else {
				r.labels[table.Fold(label)] = terms[i]
			}
			if known != terms[i] {
				r.graph.AddText(terms[i], rdf.Label, label)
			}
		}
	}
	return terms, nil
}

// parentNames splits a cell at commas too, if each part is then a term.
func (r reader) parentNames(cell string) []string {
	if r.isKnown(cell) {
		return []string{cell}
	}
	parts := split(strings.ReplaceAll(cell, ",", "|"))
	if !slices.ContainsFunc(parts, func(part string) bool { return !r.isKnown(part) }) {
		return parts
	}
	return split(cell)
}

func (r reader) isKnown(name string) bool {
	_, labelled := r.labels[table.Fold(name)]
	return name != "" && (labelled || r.ids[name] != rdf.None)
}

// parent finds a term by its id or label. One without a row of its own is made.
func (r reader) parent(name string) rdf.Node {
	if r.isKnown(name) {
		return cmp.Or(r.ids[name], r.labels[table.Fold(name)])
	}
	var node rdf.Node
	if rdf.IsAbsolute(name) && !strings.Contains(name, " ") {
		if node = r.graph.IRI(IRIOf(name)); rdf.IsStandard(r.graph.Name(node)) {
			return node
		}
	} else {
		node = r.named(name)
		r.graph.AddText(node, rdf.Label, name)
	}
	r.labels[table.Fold(name)] = node
	r.graph.Add(node, rdf.Type, rdf.Class)
	return node
}

func (r reader) named(label string) rdf.Node {
	return r.graph.Joined(ontology.TableNamespace, url.PathEscape(strings.ReplaceAll(table.Fold(label), " ", "_")))
}

// IRIOf reads an id as OBO does.
func IRIOf(id string) string {
	prefix, local, _ := strings.Cut(id, ":")
	switch {
	case !rdf.IsAbsolute(id):
		return ontology.TableNamespace + url.PathEscape(id)
	case strings.HasPrefix(local, "//") || prefix == "urn":
		return id
	case prefix == "owl":
		return rdf.OWLNamespace + local
	}
	return rdf.OBONamespace + prefix + "_" + local
}

func split(cell string) []string {
	var parts []string
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return r == '|' || r == ';' || r == '\n' }) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}
