// Package export writes a run's facts in the formats that curators' tools open.
package export

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// Options says what the facts were grown on, and which of them to write.
type Options struct {
	Header ontology.Header
	Filter Filter
	Jobs   int
	// Warn, if it is set, is told of facts that the format cannot hold.
	Warn func(string)
}

// Neo4j is the one format that takes two files, so WriteNeo4j writes it.
const Neo4j = "neo4j"

// Formats lists the names of the formats.
func Formats() []string {
	return []string{"turtle", "rdfxml", "obo", "obographs", "skos", "robot", "kgcl", "sssom", Neo4j, "requests", "jsonl", "tsv"}
}

// CheckFormat refuses a name that is no format's.
func CheckFormat(format string) error {
	if slices.Contains(Formats(), format) {
		return nil
	}
	return &fault.Error{
		Message: fmt.Sprintf("there is no format %q", format),
		Remedy:  cmp.Or(fault.DidYouMean(format, slices.Values(Formats())), "choose from "+strings.Join(Formats(), ", ")),
	}
}

// Write writes a result in one format. Unless the filter names statuses, the tables jsonl, tsv and requests draw on
// all facts, and the other formats the added ones.
func Write(w io.Writer, format string, result *fact.Result, options Options) error {
	var write func(*bufio.Writer, *module) error
	switch format {
	case "jsonl":
		return writeJSONLines(w, result, options.Filter.Apply(result), options.Jobs)
	case "tsv":
		return writeTSV(w, result, options.Filter.Apply(result))
	case "requests":
		return writeRequests(w, result, options.Filter.Apply(result))
	case "turtle":
		write = func(out *bufio.Writer, m *module) error { return writeTurtle(out, m, m.owl()) }
	case "rdfxml":
		write = func(out *bufio.Writer, m *module) error { return writeRDFXML(out, m, m.owl()) }
	case "skos":
		write = func(out *bufio.Writer, m *module) error { return writeTurtle(out, m, m.skos()) }
	case "obo":
		write = writeOBO
	case "obographs":
		write = writeOBOGraphs
	case "robot":
		write = writeROBOT
	case "kgcl":
		write = writeKGCL
	case "sssom":
		write = writeSSSOM
	default:
		return cmp.Or(CheckFormat(format), fmt.Errorf("%s takes more than one file", format))
	}
	out := bufio.NewWriterSize(w, 1<<16)
	if err := write(out, newModule(result, options)); err != nil {
		return err
	}
	return out.Flush()
}
