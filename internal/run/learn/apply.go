package learn

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/digest"
	"espalier/internal/output/publish"
	"espalier/internal/run/grow"
	"espalier/internal/store"
)

// learnedSetting holds a digest of the rules file as learning wrote it.
const learnedSetting = "learned"

// objection says why the new is-a rules and weights are not to be used, or nothing if they are better on held-out labels.
// Examples are given in order to be used, so for them it is enough not to be worse.
func (f *Fitted) objection(threshold float64, hasExamples bool) string {
	before, after := f.errors(f.Before, threshold), f.errors(f.After, threshold)
	switch {
	case len(f.Labels) == 0:
		return "no is-a fact has a decision or an example to test them on"
	case hasExamples && after <= before:
		return ""
	case after >= before:
		return "the new ones do no better on held-out facts"
	case !slices.Contains(f.Labels, false):
		return "accepted facts alone cannot show what they would wrongly add; reject some facts too"
	}
	return ""
}

func (f *Fitted) errors(probabilities []float64, threshold float64) (count int) {
	for i, probability := range probabilities {
		if (probability >= threshold) != f.Labels[i] {
			count++
		}
	}
	return count
}

// readRules gives the text of a rules file, or none if there is no file.
func readRules(path string) (string, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// writeRules replaces the rules file, as a step that can be undone. It reports whether the file was different.
func writeRules(ctx context.Context, st *store.Store, path, text string) (changed bool, err error) {
	before, err := readRules(path)
	if err != nil || before == text {
		return false, err
	}
	step := store.Step{Description: "Learned " + grow.RulesFile, Besides: store.Besides{Rules: &before}}
	// The curator may have gone on deciding meanwhile, which does not matter here.
	for err = store.ErrStale; errors.Is(err, store.ErrStale); {
		var versions store.Versions
		if versions, err = st.Versions(); err == nil {
			err = st.Decide(ctx, versions, step, store.Needs{})
		}
	}
	if err = cmp.Or(err, st.SetSetting(ctx, learnedSetting, digest.Of(text).String())); err != nil {
		return false, err
	}
	return true, atomicfile.WriteBytes(path, []byte(text))
}

// Unlearn brings back the rules from before a step of learning, and the facts that they gave. A file edited since is kept aside.
func Unlearn(ctx context.Context, st *store.Store, before string, jobs int) (kept string, err error) {
	path := filepath.Join(st.Folder(), grow.RulesFile)
	now, err := readRules(path)
	var learned string
	if err = cmp.Or(err, st.Setting(learnedSetting, &learned)); err != nil {
		return "", err
	}
	if now != "" && now != before && digest.Of(now).String() != learned {
		kept = publish.FreeName(path)
		if err := atomicfile.WriteBytes(kept, []byte(now)); err != nil {
			return "", err
		}
	}
	if before != "" {
		err = atomicfile.WriteBytes(path, []byte(before))
	} else if now != "" {
		err = os.Remove(path)
	}
	if err = cmp.Or(err, st.SetSetting(ctx, learnedSetting, digest.Of(before).String())); err != nil {
		return kept, err
	}
	_, err = grow.Reweigh(ctx, st, jobs)
	return kept, err
}

// AndWeigh learns from the decisions and weighs the last run's observations again: both, or neither.
func AndWeigh(ctx context.Context, st *store.Store, jobs int) (Outcome, error) {
	before, err := readRules(filepath.Join(st.Folder(), grow.RulesFile))
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := Folder(ctx, st, "", jobs)
	if outcome.Changed = outcome.Changed && !outcome.Copied; err != nil || !outcome.Changed {
		return outcome, err
	}
	if _, err = grow.Reweigh(ctx, st, jobs); err != nil {
		_, _ = Unlearn(context.WithoutCancel(ctx), st, before, jobs) // The rules are back even if weighing fails again.
	}
	return outcome, err
}
