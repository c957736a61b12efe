// Package learn turns what a curator knows into rules and weights: the ontology's members, decisions and examples.
package learn

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/fault"
	"espalier/internal/base/spool"
	"espalier/internal/base/textfile"
	"espalier/internal/engine/prolog"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/observation"
	"espalier/internal/run/grow"
	"espalier/internal/run/reading"
	"espalier/internal/store"
	"espalier/internal/weigh"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
)

// wordModes lets a user's rules name the words of their own subject.
const wordModes = `
:- modeb(1, c_head(+class, #value)).
:- modeb(1, c_name(+class, #value)).
:- modeb(1, t_head(+member, #value)).
`

// Outcome is what learning did.
type Outcome struct {
	// Path is the rules file that was written.
	Path   string
	Report string
}

// Folder learns from a working folder's last run, its decisions and an examples file, which may be "".
// It writes the folder's rules file, and keeps all that a person has written there.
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
	chosen, err := scopeOf(st, &run)
	if err != nil {
		return Outcome{}, err
	}
	known, err := gather(st, examplesFile)
	if err != nil {
		return Outcome{}, err
	}
	path := filepath.Join(st.Folder(), grow.RulesFile)
	kept, err := keptRules(path)
	if err != nil {
		return Outcome{}, err
	}
	start, err := rules.Parse(path, kept)
	if err != nil {
		return Outcome{}, err
	}
	pool := isa.NewCandidates(taxonomy.New(chosen), chosen)
	pool.Respect(known.decisions)
	pairs := newPairSurvey(taxonomy.New(chosen), known)
	texts := spool.New(st.Folder())
	defer texts.Close()
	err = weigh.Each(ctx, st.Observations(ctx, jobs), claim.NewQuotes(texts), func(sentence claim.Sentence, observed *observation.Sentence) {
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

	const priorStrength, leastExamples = 4, 3
	fitted, err := Fit(ctx, Fitting{
		Lessons: []Lesson{{Pool: pool, Label: known.labeller(pool.Graph())}},
		Start:   start, Path: path, Kept: kept + relationRules, Modes: Modes + wordModes + kept,
		Tiers: []Tier{{Precision: 0.9, MinPositives: leastExamples}},
		Prior: start.Weights, L2: priorStrength, Threshold: run.Threshold, Jobs: jobs,
	})
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Path: path, Report: fitted.Report(run.Threshold) + known.unmetNote() + relationReport}
	return outcome, atomicfile.WriteBytes(path, []byte(fitted.Text))
}

func scopeOf(st *store.Store, run *store.Run) (*scope.Scope, error) {
	ont, err := reading.LoadOntology(run.Ontologies)
	if err != nil {
		return nil, err
	}
	if ont.Fingerprint() != run.OntologyFingerprint {
		return nil, &fault.Error{File: st.Folder(), Message: "the ontology has changed since the documents were read", Remedy: "run 'espalier grow' again"}
	}
	return scope.Resolve(ont, run.Classes)
}

// keptRules gives a rules file, or else the built-in one, without what learning writes anew: its own rules, and the weights.
func keptRules(path string) (string, error) {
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
		case source.Term.Is("weight", 2):
			kept.WriteString(strings.TrimRight(strings.Replace(source.Comment, weightsHeading, "", 1), "\r\n"))
		case strings.Contains(source.Comment, ownTag):
			kept.WriteString(strings.TrimRight(source.Comment[:strings.LastIndex(source.Comment, ownTag)], "% \r\n"))
		default:
			kept.WriteString(source.Comment + source.Text)
		}
	}
	return strings.TrimSpace(kept.String()+text) + "\n\n", nil
}
