package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/ontology"
)

// writeOutline lists a setup's terms after the cut, so that a labeller can search for twins and closer parents.
func (w *workspace) writeOutline(name string, ont *ontology.Ontology) error {
	return atomicfile.Write(filepath.Join(w.work, name+".outline"), func(out io.Writer) error {
		for i := range ont.Terms {
			term := &ont.Terms[i]
			if term.Obsolete {
				continue
			}
			names, parents := []string{term.Label}, []string{}
			for _, synonym := range term.Synonyms {
				names = append(names, synonym.Text)
			}
			for _, parent := range term.Parents {
				parents = append(parents, ont.Terms[parent].Label)
			}
			if _, err := fmt.Fprintf(out, "%s < %s\n", strings.Join(names, " = "), strings.Join(parents, "; ")); err != nil {
				return err
			}
		}
		return nil
	})
}
