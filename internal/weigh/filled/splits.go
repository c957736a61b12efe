package filled

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/fault"
	"espalier/internal/base/table"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/entity"
	"espalier/internal/read/observation"
)

// Split is a curator's word that some mentions of a named thing are of another.
type Split struct {
	Name, Into string
	// Each of these narrows the mentions, unless it is empty: a document's id or file name, some words of the sentence,
	// and how the mention itself is written.
	Document, Sentence, Written string
}

// Check says what a split lacks.
func (s Split) Check() error {
	switch {
	case strings.TrimSpace(s.Name) == "" || strings.TrimSpace(s.Into) == "":
		return errors.New("a split needs the thing's name, and a name for the other thing")
	case lexicon.Key(s.Name) == lexicon.Key(s.Into):
		return errors.New("the other thing needs another name, such as “" + s.Name + " (painter)”")
	case strings.TrimSpace(s.Document+s.Sentence+s.Written) == "":
		return errors.New("a split needs a document, a sentence or a written form, to say which mentions are of the other thing")
	}
	return nil
}

// ReadSplits reads a table of splits. There are none if there is no such file.
func ReadSplits(path string) ([]Split, error) {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	read, err := table.Read(path, "name", "into")
	if err != nil {
		return nil, err
	}
	var splits []Split
	for _, row := range read.Rows {
		cell := func(name string) string { return row.Get(read.Column(name)) }
		s := Split{cell("name"), cell("into"), cell("document"), cell("sentence"), cell("written")}
		if err := s.Check(); err != nil {
			return nil, &fault.Error{File: path, Line: row.Line, Message: err.Error(), Remedy: "mend or remove the row"}
		}
		splits = append(splits, s)
	}
	return splits, nil
}

// WriteSplits writes what ReadSplits reads.
func WriteSplits(path string, splits []Split) error {
	return atomicfile.Write(path, func(out io.Writer) error {
		rows := table.NewWriter(out)
		rows.Write("name", "into", "document", "sentence", "written")
		for _, s := range splits {
			rows.Write(s.Name, s.Into, s.Document, s.Sentence, s.Written)
		}
		return rows.Flush()
	})
}

// Idle is a run's note on a split that changed nothing.
func (s Split) Idle() string {
	where := strings.Join(strings.Fields(s.Document+" "+s.Sentence+" "+s.Written), " ")
	return fmt.Sprintf("The split of “%s” from “%s” fits no mention (%s).", s.Into, s.Name, where)
}

// IdleSplits gives a note on each split that changed nothing.
func (p *Populator) IdleSplits() (notes []string) {
	for i, s := range p.splits {
		if !p.used[i] {
			notes = append(notes, s.Idle())
		}
	}
	return notes
}

// Part gives each thing its own name: first the namesakes whose facts conflict, and then as the splits say, in their order.
func (p *Populator) Part(documents Documents, splits []Split, threshold float64) Documents {
	p.splits, p.used = splits, make([]bool, len(splits))
	byName := map[string][]int{}
	for i, s := range splits {
		byName[thingKey(s.Name)] = append(byName[thingKey(s.Name)], i)
	}
	return func(yield func(observation.Document, error) bool) {
		for document, err := range partNamesakes(p.graph.Ontology(), documents, threshold) {
			for i := 0; i < len(document.Sentences) && len(splits) > 0; i++ {
				for name := range document.Sentences[i].Names {
					p.split(byName, document.ID, document.Sentences[i].Text, name)
				}
			}
			if !yield(document, err) {
				return
			}
		}
	}
}

func (p *Populator) split(byName map[string][]int, document, sentence string, name *observation.Mention) {
	label := name.Name
	if name.Term != 0 {
		label = p.graph.Ontology().Terms[name.Term-1].Label
	}
	for next, last := byName[thingKey(label)], -1; len(next) > 0; {
		i := next[0]
		if next = next[1:]; i <= last || !p.splits[i].takes(document, sentence, name) {
			continue
		}
		*name = observation.Mention{Name: p.splits[i].Into, Proper: true, Start: name.Start, End: name.End}
		if node, found := p.graph.Find(lexicon.Key(name.Name)); found && p.graph.IsTerm(node) {
			name.Term = int32(node) + 1
		}
		next, last, p.used[i] = byName[thingKey(name.Name)], i, true
	}
}

// isSplit reports whether a curator has had a say on the things of a name, with or without a legal suffix.
func (p *Populator) isSplit(name string) bool {
	key := thingKey(name)
	return slices.ContainsFunc(p.splits, func(s Split) bool { return thingKey(s.Into) == key && thingKey(s.Name) == key })
}

func thingKey(name string) string { return lexicon.Key(entity.Core(name)) }

func (s *Split) takes(document, sentence string, name *observation.Mention) bool {
	isIn := strings.HasSuffix("/"+filepath.ToSlash(document), "/"+filepath.ToSlash(filepath.Clean(s.Document))) || document == s.Document
	return (s.Document == "" || isIn) && strings.Contains(table.Fold(sentence), table.Fold(s.Sentence)) &&
		(s.Written == "" || table.Fold(sentence[name.Start:name.End]) == table.Fold(s.Written))
}
