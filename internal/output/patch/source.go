package patch

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// source is the file that is copied.
type source struct {
	*rdf.Index
	ontology     *ontology.Ontology
	path, syntax string
	// mark is any byte order mark, and text all after it.
	mark, text string
	newline    string
	// own holds the ontology's own current terms that the file describes.
	own []*ontology.Term
	// roles holds that of each predicate.
	roles map[rdf.Node]role
	// isOBO says that the ontology follows the ways of the OBO Foundry, and so is checked by "robot report".
	isOBO bool
	// spellsOut says to write whole IRIs.
	spellsOut bool
}

func readSource(path string, ont *ontology.Ontology) (*source, error) {
	content, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	raw, err := io.ReadAll(content)
	if err != nil {
		return nil, textfile.Fault(path, err)
	}
	if textfile.Decode(raw, "") != string(raw) {
		return nil, &fault.Error{File: path, Message: "the file is not in UTF-8, which new lines would be", Remedy: "save it as UTF-8"}
	}
	file := &source{ontology: ont, path: path, text: strings.TrimPrefix(string(raw), textfile.BOM), newline: "\n"}
	file.mark = string(raw[:len(raw)-len(file.text)])
	if feeds := strings.Count(file.text, "\n"); feeds == 0 && strings.Contains(file.text, "\r") {
		file.newline = "\r"
	} else if 2*strings.Count(file.text, "\r\n") > feeds {
		file.newline = "\r\n"
	}
	graph, syntax, err := load.Outline(path, file.text)
	if err != nil {
		return nil, err
	}
	file.Index, file.syntax = rdf.NewIndex(graph), syntax
	file.roles, file.isOBO = map[rdf.Node]role{}, syntax == load.OBO || syntax != load.Table && change.IsOBO(ont.Header())
	for _, t := range graph.Triples {
		if _, known := file.roles[t.Predicate]; !known {
			file.roles[t.Predicate] = roleOf(graph.Name(t.Predicate))
		}
	}
	for i := range ont.Terms {
		if term := &ont.Terms[i]; term.Source == "" && !term.Obsolete && len(file.about(term.IRI)) > 0 {
			file.own = append(file.own, term)
		}
	}
	return file, nil
}

func (f *source) about(iri string) []rdf.Pair { return f.About(f.Known(iri)) }

func (f *source) values(iri, property string) []rdf.Pair {
	return slices.DeleteFunc(slices.Clone(f.about(iri)), func(p rdf.Pair) bool { return f.Name(p.Predicate) != property })
}

func (f *source) textOf(node rdf.Node) string {
	if node.IsLiteral() {
		return strings.TrimSpace(f.Literal(node).Text)
	}
	return f.Name(node)
}

// sampleOf yields enough items to tell a habit by, evenly spread.
func sampleOf[T any](items []T) iter.Seq[T] {
	const enough = 500
	return func(yield func(T) bool) {
		for i := 0; i < len(items) && yield(items[i]); i += len(items)/enough + 1 {
		}
	}
}

// insertion is whole lines, each ending in a line feed, that go in at a byte.
type insertion struct {
	at    int
	lines string
}

// with gives the text with insertions. Those at one place keep their order.
func (f *source) with(insertions []insertion) string {
	slices.SortStableFunc(insertions, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })
	var text strings.Builder
	done, opened := 0, -1
	for _, next := range insertions {
		text.WriteString(f.text[done:next.at])
		if done = next.at; done != f.lineStart(done) && done != opened {
			text.WriteString(f.newline)
			opened = done
		}
		text.WriteString(strings.ReplaceAll(next.lines, "\n", f.newline))
	}
	text.WriteString(f.text[done:])
	return text.String()
}

func (f *source) lineBreak() byte { return f.newline[len(f.newline)-1] }

func (f *source) lineStart(at int) int { return strings.LastIndexByte(f.text[:at], f.lineBreak()) + 1 }

// nextLine gives the start of the line after a place, or the end of the text.
func (f *source) nextLine(at int) int {
	if length := strings.IndexByte(f.text[at:], f.lineBreak()); length >= 0 {
		return at + length + 1
	}
	return len(f.text)
}

// after gives the place for lines that follow a statement: the next line, unless more than a comment shares its own.
func (f *source) after(end int) int {
	rest := strings.TrimSpace(f.text[end:f.nextLine(end)])
	if rest == "" || rest[0] == '#' || strings.HasPrefix(rest, "<!--") && strings.HasSuffix(rest, "-->") {
		return f.nextLine(end)
	}
	return end
}

// opensLine says whether only white space stands before a place on its line.
func (f *source) opensLine(at int) bool { return strings.TrimSpace(f.text[f.lineStart(at):at]) == "" }

// indentAt gives the white space that a place's line begins with.
func (f *source) indentAt(at int) string {
	line := f.text[f.lineStart(at):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// commonest gives the key with the highest count. Of several, it takes the least.
func commonest(counts map[string]int) (best string) {
	most := 0
	for key, count := range counts {
		if count > most || count == most && key < best {
			best, most = key, count
		}
	}
	return best
}
