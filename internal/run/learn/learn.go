// Package learn turns what a curator knows into rules and weights: the ontology's members, decisions and examples.
package learn

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"espalier/internal/base/cache"
	"espalier/internal/base/spool"
	"espalier/internal/base/textfile"
	"espalier/internal/engine/prolog"
	"espalier/internal/read/observation"
	"espalier/internal/run/grow"
	"espalier/internal/run/reading"
	"espalier/internal/store"
	"espalier/internal/weigh"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/propose"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
)

// Outcome is what learning did.
type Outcome struct {
	// Path is the rules file. Changed says that it was written, and Copied that it only holds the built-in rules, as none was there.
	Path            string
	Changed, Copied bool
	Report          string
}

// Folder learns from a working folder's last run, its decisions and an examples file, which may be "".
// It writes the folder's rules file, and keeps all that a person has written there.
// The is-a rules and weights stay as they are unless the new ones do better on held-out facts.
func Folder(ctx context.Context, st *store.Store, examplesFile string, jobs int) (Outcome, error) {
	unlock, err := st.LockRun()
	if err != nil {
		return Outcome{}, err
	}
	defer unlock()
	run, err := st.Run()
	if err != nil {
		return Outcome{}, err
	}
	stage, err := stageOf(st, &run)
	if err != nil {
		return Outcome{}, err
	}
	known, err := gather(ctx, st, examplesFile)
	if err != nil {
		return Outcome{}, err
	}
	path := filepath.Join(st.Folder(), grow.RulesFile)
	kept, err := keptRules(path, false)
	if err != nil {
		return Outcome{}, err
	}
	present := path
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		present = ""
	}
	start, err := rules.Load(present)
	if err != nil {
		return Outcome{}, err
	}
	texts := spool.New(st.Folder())
	defer texts.Close()
	pool, err := propose.NewProposer(stage.Scope, run.Wishes, claim.NewQuotes(texts))
	if err != nil {
		return Outcome{}, err
	}
	pairs := newPairSurvey(taxonomy.New(stage.Scope), known)
	err = weigh.Each(ctx, st.Observations(ctx, jobs), pool.Quotes, func(sentence claim.Sentence, observed *observation.Sentence) {
		pool.Add(sentence, observed)
		pairs.add(observed.Paths)
	})
	if err != nil {
		return Outcome{}, err
	}
	relationRules, relationReport, err := pairs.relationRules(ctx, jobs)
	if err != nil {
		return Outcome{}, err
	}

	placer := place.New(stage.Scope.Ontology, place.Options{Jobs: jobs, CacheDir: cache.UserFolder(), Identity: stage.Identity.String()})
	threshold := known.threshold
	options := propose.Options{Rules: start, Placer: placer, Threshold: threshold, Jobs: jobs}
	fitted, err := fitting{pool: pool, known: known, options: options, path: path, kept: kept + relationRules}.fit(ctx)
	if err != nil {
		return Outcome{}, err
	}
	_ = placer.Save() // It only spares the next weighing some seconds.
	outcome := Outcome{Path: path, Report: fitted.Report(threshold) + known.unmetNote() + relationReport}
	text := fitted.Text
	if objection := fitted.objection(threshold, len(known.examples) > 0); objection != "" {
		outcome.Report += "The is-a rules and weights stay as they were: " + objection + ".\n"
		if text, err = keptRules(path, true); err != nil {
			return Outcome{}, err
		}
		if before, _ := readRules(path); strings.TrimSpace(before) == strings.TrimSpace(text+relationRules) {
			return outcome, nil
		}
		text += relationRules
	}
	outcome.Copied = present == "" && strings.TrimSpace(text) == strings.TrimSpace(rules.BuiltIn)
	outcome.Changed, err = writeRules(ctx, st, path, text)
	return outcome, err
}

func stageOf(st *store.Store, run *store.Run) (*reading.Stage, error) {
	ont, err := reading.LoadOntology(run.Ontologies)
	if err != nil {
		return nil, err
	}
	if ont.Fingerprint() != run.OntologyFingerprint {
		return nil, grow.OntologyChanged(st)
	}
	return reading.NewStage(ont, run.Classes, 1)
}

// keptRules gives a rules file, or else the built-in one, without what learning writes anew: its own rules, and the weights.
// With isA, it keeps the weights and the is-a rules too.
func keptRules(path string, isA bool) (string, error) {
	text := rules.BuiltIn
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		if text, err = textfile.Read(path); err != nil {
			return "", err
		}
	}
	var kept strings.Builder
	for source, err := range prolog.Read(path, text) {
		if err != nil {
			return "", err
		}
		_, text, _ = strings.Cut(text, source.Comment+source.Text)
		switch {
		case isA && (!strings.Contains(source.Comment, rules.FolderTag) || strings.HasPrefix(source.Text, "is_a(")):
			kept.WriteString(source.Comment + source.Text)
		case source.Term.Is("weight", 2):
			kept.WriteString(strings.TrimRight(strings.Replace(source.Comment, rules.WeightsHeading, "", 1), "\r\n"))
		case strings.Contains(source.Comment, rules.FolderTag):
			kept.WriteString(strings.TrimRight(source.Comment[:strings.LastIndex(source.Comment, rules.FolderTag)], "% \r\n"))
		default:
			kept.WriteString(source.Comment + source.Text)
		}
	}
	return strings.TrimSpace(kept.String()+text) + "\n\n", nil
}
