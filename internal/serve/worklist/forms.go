package worklist

import (
	"slices"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/output/explain"
)

const (
	// formsBatch is how many facts' sentences are read at a time.
	formsBatch = 200
	maxForms   = 8
)

// Form is one way in which a document names a thing, with a sentence that does so.
type Form struct {
	// Name is the thing's label in the run.
	Name     string         `json:"name"`
	Written  string         `json:"written"`
	Document string         `json:"document"`
	Parts    []explain.Part `json:"parts"`
	// isOther says that it is not the thing's own name.
	isOther bool
}

// merged marks, by node, the things that some sentence names otherwise than by their label. Read counts the rows that were looked at.
type merged struct {
	is   map[curate.Node]bool
	read int
}

func (d *Display) isNewThing(n curate.Node) bool { return d.IsNew(n) && d.Individual(n) }

// eachForm visits the mentions of new individuals in the sentences of some rows.
func (d *Display) eachForm(rows []int32, visit func(curate.Node, Form)) error {
	_, facts, err := d.Facts(rows...)
	for at, f := range facts {
		r := &d.Proposed()[rows[at]]
		for _, e := range f.Evidence {
			sentence := []rune(e.Sentence)
			offer := func(n curate.Node, label string, span [2]int32) {
				if d.isNewThing(n) && span[0] < span[1] && int(span[1]) <= len(sentence) {
					written, parts := string(sentence[span[0]:span[1]]), explain.NewQuote(fact.Evidence{Sentence: e.Sentence, Subject: span}).Parts
					visit(n, Form{label, written, e.Document, parts, lexicon.Key(written) != lexicon.Key(label)})
				}
			}
			if offer(r.Subject, f.Subject, e.Subject); !r.HasText() {
				offer(r.Object, f.Object, e.Object)
			}
		}
	}
	return err
}

// findMerged reads one more batch of facts, and says whether more remain. It stops for now at a batch that it cannot read.
func (d *Display) findMerged() (more bool) {
	var rows []int32
	end := d.merged.read
	for ; end < d.Size() && len(rows) < formsBatch; end++ {
		if r := &d.Proposed()[end]; d.isNewThing(r.Subject) || d.isNewThing(r.Object) {
			rows = append(rows, int32(end))
		}
	}
	if d.merged.is == nil {
		d.merged.is = map[curate.Node]bool{}
	}
	err := d.eachForm(rows, func(n curate.Node, form Form) {
		if form.isOther {
			d.merged.is[n] = true
		}
	})
	if err == nil {
		d.merged.read = end
	}
	return err == nil && end < d.Size()
}

// forms lists the ways in which the documents name a thing, other names first. It gives none if there is but one.
func (d *Display) forms(thing curate.Node) ([]Form, error) {
	if !d.isNewThing(thing) {
		return nil, nil
	}
	var rows []int32
	for i := 0; i < d.Size() && len(rows) < formsBatch; i++ {
		if r := &d.Proposed()[i]; r.Subject == thing || r.Object == thing {
			rows = append(rows, int32(i))
		}
	}
	var others, own []Form
	seen := map[[2]string]bool{}
	err := d.eachForm(rows, func(n curate.Node, form Form) {
		key := [2]string{form.Written, form.Document}
		if n != thing || seen[key] {
			return
		}
		if seen[key] = true; form.isOther {
			others = append(others, form)
		} else {
			own = append(own, form)
		}
	})
	if len(others) == 0 && len(own) < 2 {
		return nil, err
	}
	return slices.Concat(others, own)[:min(len(seen), maxForms)], err
}
