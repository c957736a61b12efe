package grow

import (
	"slices"
	"sync"

	"espalier/internal/document"
	"espalier/internal/read"
	"espalier/internal/run/reading"
	"espalier/internal/store"
)

// earlier is the last run's reading, for another release of the ontology or other classes.
// What it found is kept where the changes cannot matter.
type earlier struct {
	store   *store.Store
	stage   *reading.Stage
	release *read.Release
}

// findEarlier gives nil if nothing of the last run can be carried over. An error only means that all is read again.
func findEarlier(st *store.Store, stage *reading.Stage) func() *earlier {
	return sync.OnceValue(func() *earlier {
		last, err := st.RunIfAny()
		isUnchanged := last.OntologyFingerprint == stage.Identity.Ontology && slices.Equal(last.Classes, stage.Classes)
		if err != nil || last.Generation == 0 || isUnchanged {
			return nil
		}
		ont, err := st.Ontology()
		if err != nil {
			return nil
		}
		e := &earlier{store: st}
		if e.stage, err = reading.NewStage(ont, last.Classes, 1); err != nil {
			return nil
		}
		if e.release = stage.Since(e.stage); e.release == nil {
			return nil
		}
		return e
	})
}

// carryOver gives what the last run found in a document, if reading it again would find the same.
func (g *gatherer) carryOver(doc *document.Document) (found reading.Reading, holds bool) {
	e := g.earlier()
	if e == nil {
		return found, false
	}
	stored := g.finished[e.stage.ReadingHash(*doc)]
	if stored == nil {
		return found, false
	}
	packed, err := e.store.Packed(stored.Observations)
	if found.Asked = packed.Note(); err != nil || !e.release.Spares(found.Asked) {
		return found, false
	}
	if found.Sentences, err = packed.Unpack(); err != nil {
		return found, false
	}
	e.release.Renumber(found.Sentences)
	found.Words = stored.Words
	return found, true
}
