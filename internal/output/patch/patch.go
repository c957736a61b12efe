// Package patch writes accepted facts into a copy of the ontology's own file, as a careful editor would type them.
// It only adds lines.
package patch

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/output/change"
)

// Options says which file to copy, and who edits it.
type Options struct {
	// Source is one of the ontology's files.
	Source string
	// Changed says that the ontology is not the one that the facts were checked against.
	Changed bool
	// Numbers says where new terms get their ids, if the ontology's terms are numbered.
	Numbers Numbers
	// Contributor is a name or an IRI, such as an ORCID's. It and Date are written where the file has such notes.
	Contributor string
	Date        time.Time
	// Undefined lets terms that have no definition into an OBO ontology.
	Undefined bool
	// Notes go before the patch's own.
	Notes []string
}

// Patch is the changed file.
type Patch struct {
	Content []byte
	// Summary describes the change in Markdown, for a pull request.
	Summary string
	// Terms counts the new terms, and Facts all that was added.
	Terms, Facts int
	// Notes says what was left out and why, and what is left for the editor to do.
	Notes []string
}

// syntax is a kind of file that can be patched.
type syntax interface {
	// lacks says why a statement has no place in such a file, if it has none.
	lacks(term *change.Term, s change.Statement) string
	insertions(entries []*entry) []insertion
}

// Make patches the source with the added facts of a result, which it changes. The ontology is the one in the files now.
func Make(result *fact.Result, ont *ontology.Ontology, options Options) (*Patch, error) {
	file, err := readSource(options.Source, ont)
	if err != nil {
		return nil, err
	}
	writer, err := syntaxOf(file)
	if err != nil {
		return nil, err
	}
	var facts []*fact.Fact
	for i := range result.Facts {
		if result.Facts[i].Status == fact.Added {
			facts = append(facts, &result.Facts[i])
		}
	}
	if len(facts) == 0 {
		return nil, &fault.Error{
			Message: "no accepted fact is waiting to be added", Remedy: "accept some with 'espalier review' or 'espalier decide'",
		}
	}
	habits := customsOf(file)
	checker := newChecker(file, writer, file.isOBO && habits.defined > 0 && !options.Undefined)
	proposed := change.New(result, facts, ont.Header())
	problem := checker.outdated(proposed)
	if problem == "" && options.Changed {
		problem = contradiction(ont, proposed)
	}
	if problem != "" {
		return nil, &fault.Error{
			File: options.Source, Message: "the ontology has changed since the run: " + problem,
			Remedy: "run 'espalier grow' again, which keeps your decisions, and then apply",
		}
	}
	facts = checker.admit(proposed)
	if len(facts) == 0 {
		reasons := strings.Join(checker.notes[:min(3, len(checker.notes))], " ")
		return nil, &fault.Error{File: options.Source, Message: "none of the accepted facts fits this file: " + reasons}
	}
	numbered, err := options.Numbers.give(result, facts, file)
	if err != nil {
		return nil, err
	}
	var numbering []string
	if numbered > 0 && len(ont.MissingImports) > 0 {
		numbering = append(numbering, "The new ids could not be checked against the missing import "+strings.Join(ont.MissingImports, ", "))
	}
	set := change.New(withoutOwnTexts(result), facts, ont.Header())
	editor := newEditor(file, habits, set, options)
	entries := editor.entries()
	content, err := write(file, writer, entries)
	if err != nil {
		return nil, err
	}
	patch := &Patch{Content: content, Facts: len(facts), Notes: slices.Concat(options.Notes, checker.notes, numbering, editor.notes)}
	patch.Terms = len(slices.DeleteFunc(slices.Clone(set.Terms), func(t *change.Term) bool { return !t.New }))
	patch.Summary = summarise(set, patch.Notes)
	return patch, result.Err()
}

// withoutOwnTexts drops the texts that came with the terms, as those that were admitted are among the facts by now.
func withoutOwnTexts(result *fact.Result) *fact.Result {
	for i := range result.Terms {
		result.Terms[i].Synonyms, result.Terms[i].Definition = nil, ""
	}
	return result
}

func syntaxOf(file *source) (syntax, error) {
	switch file.syntax {
	case load.OBO:
		return newOBO(file), nil
	case load.Functional:
		return functional{file}, nil
	case load.Turtle:
		return turtle{file}, nil
	case load.RDFXML:
		return newRDFXML(file)
	case load.Table:
		return newSheet(file)
	}
	return nil, &fault.Error{
		File: file.path, Message: fmt.Sprintf("this is %s, and apply edits OBO, functional syntax, Turtle, RDF/XML and tables", file.syntax),
		Remedy: "merge what 'espalier export --accepted' writes, with Protégé or ROBOT",
	}
}

// write spells names as the file does. If the copy then reads back otherwise, as where a prefix changes its meaning
// halfway, it spells them out.
func write(file *source, writer syntax, entries []*entry) (content []byte, err error) {
	for _, file.spellsOut = range []bool{false, true} {
		text := file.with(writer.insertions(entries))
		if err = verify(file, text, entries); err == nil {
			return []byte(file.mark + text), nil
		}
	}
	return nil, &fault.Error{
		File: file.path, Message: "cannot add to this file as it is laid out, since the copy would not read back: " + err.Error(),
		Remedy: "save it anew with Protégé or ROBOT, or merge what 'espalier export --accepted' writes",
	}
}
