package mcp

import (
	"context"
	"fmt"
	"path/filepath"

	"espalier/internal/curate"
	"espalier/internal/weigh/place"
)

const aboutPlaceTerms = `Says of any names whether the ontology has them already, and under which of its classes they belong.
A definition helps most. It records nothing.`

// mostNames is how many a call takes.
const mostNames = 50

type placeQuery struct {
	Terms []unplaced `json:"terms" jsonschema:"up to 50"`
}

type unplaced struct {
	Term       string `json:"term"`
	Definition string `json:"definition,omitempty"`
	Sentence   string `json:"sentence,omitempty" jsonschema:"one that uses the term"`
}

type placeAnswer struct {
	Placements []place.Placement `json:"placements" jsonschema:"in the order of the terms"`
}

func (f *folder) placeTerms(ctx context.Context, _ string, query placeQuery) (placeAnswer, error) {
	if len(query.Terms) > mostNames {
		return placeAnswer{}, fmt.Errorf("a call takes %d terms; send the rest in another", mostNames)
	}
	requests := make([]place.Request, len(query.Terms))
	for i, t := range query.Terms {
		var isNamed bool
		if requests[i], isNamed = place.NewRequest(t.Term, t.Definition, t.Sentence); !isNamed {
			return placeAnswer{}, fmt.Errorf("term %d has no name", i+1)
		}
	}
	if f.placer == nil {
		ont, err := curate.LoadOntology(f.store, f.run)
		if err != nil {
			return placeAnswer{}, err
		}
		f.placer = place.New(ont, place.Options{Jobs: f.Jobs, CacheDir: filepath.Join(f.store.Folder(), ".vectors"), Thorough: true})
	}
	placements, err := f.placer.Placements(ctx, requests)
	_ = f.placer.Save() // A cache that cannot be written costs the next session some seconds, and nothing else.
	return placeAnswer{placements}, err
}
