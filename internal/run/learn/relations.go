package learn

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"espalier/internal/engine/ilp"
	"espalier/internal/read/deppath"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/rules"
)

// leastPairs is the number of different known pairs that a rule for a property must find.
const leastPairs = 2

// relationRules learns rules for each property that has known pairs. It gives them as Prolog, with a report.
func (s *pairSurvey) relationRules(ctx context.Context, jobs int) (text, report string, err error) {
	report = strings.Join(s.notes, "")
	for _, id := range slices.Sorted(maps.Keys(s.properties)) {
		var paths []*pathSurvey
		for _, key := range slices.Sorted(maps.Keys(s.properties[id].paths)) {
			paths = append(paths, s.properties[id].paths[key])
		}
		met, _ := countPairs(paths)
		if met == 0 {
			continue
		}
		name := property.Name(s.graph.Ontology(), id)
		learned, err := learnProperty(ctx, name, paths, jobs)
		if err != nil {
			return "", "", err
		}
		text += strings.Join(learned, "")
		report += fmt.Sprintf("New rules for %q: %d. Known pairs that a sentence links: %d.\n", name, len(learned), met)
	}
	return text, report, nil
}

// countPairs counts the different right pairs of some paths, and weighs the different wrong ones.
func countPairs(paths []*pathSurvey) (right int, wrong float64) {
	rights, wrongs := map[namePair]bool{}, map[namePair]float64{}
	for _, each := range paths {
		maps.Copy(rights, each.right)
		maps.Copy(wrongs, each.wrong)
	}
	// In a fixed order, so that rounding is the same in every run.
	for _, weight := range slices.Sorted(maps.Values(wrongs)) {
		wrong += weight
	}
	return len(rights), wrong
}

func learnProperty(ctx context.Context, name string, paths []*pathSurvey, jobs int) ([]string, error) {
	// The real examples come first, and sources gives the path of each.
	var examples, misses []deppath.Example
	var sources []*pathSurvey
	for _, each := range paths {
		right, wrong := countPairs([]*pathSurvey{each})
		if wrong > 0 {
			examples, sources = append(examples, deppath.Example{Path: each.path, Negative: true, Weight: wrong}), append(sources, each)
		}
		if right > 0 {
			examples, sources = append(examples, deppath.Example{Path: each.path, Weight: float64(right)}), append(sources, each)
			for _, miss := range each.path.NearMisses() {
				misses = append(misses, deppath.Example{Path: miss, Negative: true, Weight: float64(right)})
			}
		}
	}
	task, err := deppath.NewTask(deppath.ChainModes, name, append(examples, misses...))
	if err != nil {
		return nil, err
	}
	settings := &task.Settings
	settings.Evaluation, settings.MinPositives, settings.MinPrecision = ilp.Coverage, leastPairs, 0.6
	// Room for the longest path with all its words, and patience for the many paths that occur once.
	settings.ClauseLength, settings.Layers, settings.SampleSize, settings.Patience = 8, 3, 1, len(examples)
	theory, err := ilp.Learn(ctx, task, jobs)
	if err != nil {
		return nil, err
	}
	var learned []string
	for _, rule := range theory.Rules {
		var covered []*pathSurvey
		for n, source := range sources {
			if rule.Covers(n) {
				covered = append(covered, source)
			}
		}
		if right, wrong := countPairs(covered); right >= leastPairs {
			rule.Positives, rule.Negatives = right, int(math.Floor(wrong))
			learned = append(learned, rules.FormatRule(rules.FolderTag, rule))
		}
	}
	return learned, nil
}
