package spark

import (
	"encoding/gob"
	"fmt"
	"io"
	"os"

	"espalier/internal/base/atomicfile"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/run/reading"
)

// job is what the workers need besides documents. The ontology travels loaded, so they need none of its files or imports.
type job struct {
	// Ontology is nil for WordNet.
	Ontology *ontology.Ontology
	Classes  []string
}

func saveJob(path string, stage *reading.Stage) error {
	saved := job{Classes: stage.Classes}
	if len(stage.Scope.Ontology.Files) > 0 {
		saved.Ontology = stage.Scope.Ontology
	}
	return atomicfile.Write(path, func(out io.Writer) error { return gob.NewEncoder(out).Encode(saved) })
}

// LoadJob makes, on a worker, the stage that Submit was given.
func LoadJob(path string, jobs int) (*reading.Stage, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var saved job
	if err := gob.NewDecoder(file).Decode(&saved); err != nil {
		return nil, fmt.Errorf("%s: not a job of this build of espalier: %w", path, err)
	}
	if saved.Ontology == nil {
		saved.Ontology = load.WordNet()
	}
	return reading.NewStage(saved.Ontology, saved.Classes, jobs)
}
