// Package spans turns scores for each word into well-formed named entities.
package spans

import (
	"math"
	"slices"

	"espalier/internal/language"
)

// Part is a word's place in an entity.
type Part int

// The places.
const (
	First Part = iota
	Middle
	Last
	Only
	Parts
)

// Outside is the label of a word in no entity, and Labels the number of labels.
const (
	Outside = 0
	Labels  = 1 + int(Parts)*int(language.EntityCount-1)
)

// Label numbers a place in a type of entity.
func Label(entity language.Entity, part Part) int { return 1 + int(Parts)*int(entity-1) + int(part) }

// cost is taken from the score of each entity. Sets that label only some types never punish a false name, least of all
// a miscellaneous one, so the network finds too many. The values did best on the development sets.
var cost = [language.EntityCount]float32{language.Person: 1, language.Organization: 1, language.Location: 1, language.Miscellaneous: 2}

// step records the last piece of the best labelling that is complete after a word.
type step struct {
	entity language.Entity
	start  int
}

// Decoder keeps its memory between sentences. Its zero value is ready.
type Decoder struct{ steps []step }

// Decode sets the entities whose labels have the greatest sum. A word's scores begin at its index times the stride.
func (d *Decoder) Decode(tokens []language.Token, scores []float32, stride int) {
	d.steps = slices.Grow(d.steps[:0], len(tokens))[:len(tokens)]
	var (
		complete float32
		open     [language.EntityCount]float32
		starts   [language.EntityCount]int
	)
	for entity := range open {
		open[entity] = -math.MaxFloat32 / 2
	}
	for i := range tokens {
		row := scores[i*stride:][:Labels]
		top, best := complete+row[Outside], step{language.NoEntity, i}
		for entity := language.NoEntity + 1; entity < language.EntityCount; entity++ {
			parts := (*[Parts]float32)(row[Label(entity, First):])
			if score := complete + parts[Only] - cost[entity]; score > top {
				top, best = score, step{entity, i}
			}
			if score := open[entity] + parts[Last]; score > top {
				top, best = score, step{entity, starts[entity]}
			}
			open[entity] += parts[Middle]
			if score := complete + parts[First] - cost[entity]; score > open[entity] {
				open[entity], starts[entity] = score, i
			}
		}
		complete, d.steps[i] = top, best
	}
	for i := len(tokens) - 1; i >= 0; {
		for piece := d.steps[i]; i >= piece.start; i-- {
			tokens[i].Entity, tokens[i].BeginsEntity = piece.entity, i == piece.start && piece.entity != language.NoEntity
		}
	}
}
