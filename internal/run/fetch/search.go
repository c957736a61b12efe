// Package fetch is the method's first step: it sends phrases to a search service and fetches the documents found.
//
// Plurals come from go-pluralize. Of 4,722 common nouns, it has the usual form of 52 that the rule of -s and -es gets wrong.
// Singulars come from WordNet, as that library undoes only 287 of its 1,381 irregular plurals.
package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
	"unicode"

	"espalier/internal/base/version"
	"espalier/internal/document"
	"espalier/internal/document/extract"
	"espalier/internal/ontology/scope"
	"espalier/internal/run/fetch/web"
	"espalier/internal/run/reading"
)

// Settings says what to fetch, and from where.
type Settings struct {
	// Classes are looked up in the Ontologies, or else in WordNet.
	Classes, Ontologies []string
	// Limit is the number of documents for each phrase.
	Limit int

	Source string
	// Endpoint replaces the service's usual address.
	Endpoint string
	// List is the file of addresses for the source "urls".
	List string
	// Contact tells a server's operators whom to write to.
	Contact string
	// BraveKey is sent to Brave's endpoint and goes nowhere else.
	BraveKey string

	// These are passed on to web.Options.
	CacheFolder  string
	MaxAge       time.Duration
	AllowedHosts []string
	Clock        web.Clock

	// Log gets a line for each phrase, warning and skipped hit.
	Log io.Writer
}

// Job is a fetch whose settings make sense.
type Job struct {
	settings Settings
	client   *web.Client
	source   source // nil for a list
	logging  sync.Mutex
}

// New checks the settings. It reads and sends nothing, so its error is one of usage.
func New(settings Settings) (*Job, error) {
	if settings.Source = strings.ToLower(settings.Source); settings.Source == "" && settings.List != "" {
		settings.Source = listSource
	}
	listed := settings.Source == listSource
	switch {
	case settings.Source == "":
		return nil, fmt.Errorf("choose a --source from %s", strings.Join(SourceNames, ", "))
	case listed != (settings.List != ""):
		return nil, errors.New("--source urls and --urls FILE go together")
	case !listed && len(settings.Classes) == 0:
		return nil, errors.New("name at least one --class to search for")
	case settings.Limit < 1:
		return nil, errors.New("--limit must be at least 1")
	case strings.ContainsFunc(settings.Contact+strings.TrimSpace(settings.BraveKey), unicode.IsControl):
		return nil, errors.New("the contact and the key must each be one line")
	}
	job := &Job{settings: settings}
	job.client = web.New(web.Options{
		UserAgent:   fmt.Sprintf("%s/%s (%s)", web.Product, version.String(), cmp.Or(settings.Contact, "ontology learning bot")),
		CacheFolder: settings.CacheFolder, MaxAge: settings.MaxAge, AllowedHosts: settings.AllowedHosts,
		Clock: settings.Clock, Warn: job.log,
	})
	var err error
	if !listed {
		job.source, err = newSource(job.client, settings, job.log)
	}
	return job, err
}

// Plan gives the phrases that Run would search for, or the addresses that it would fetch.
func (j *Job) Plan() ([]string, error) {
	if j.settings.List != "" {
		return readAddresses(j.settings.List)
	}
	ont, err := reading.LoadOntology(j.settings.Ontologies)
	if err != nil {
		return nil, err
	}
	classes, err := scope.Resolve(ont, j.settings.Classes)
	if err != nil {
		return nil, err
	}
	return phrasesFor(namesOf(classes)), nil
}

// Run writes the documents as JSON Lines.
func (j *Job) Run(ctx context.Context, out io.Writer) (Summary, error) {
	collector := newCollector(func(found document.Document) error {
		_, err := out.Write(append(extract.AppendRecord(nil, found), '\n'))
		return err
	}, func(name string, reason error) { j.log(fmt.Sprintf("skipped %s: %v", name, reason)) })
	plan, err := j.Plan()
	if err != nil {
		return Summary{}, err
	}
	if j.source == nil {
		err = collector.fetch(ctx, j.client, plan)
		return collector.summary(), err
	}
	for _, phrase := range plan {
		found, err := collector.search(ctx, j.source, phrase, j.settings.Limit)
		if err != nil {
			return collector.summary(), err
		}
		j.log(fmt.Sprintf("%5d  %q", found, phrase))
	}
	return collector.summary(), nil
}

// log drops control characters, with which a server's text could take over the terminal.
func (j *Job) log(message string) {
	j.logging.Lock()
	defer j.logging.Unlock()
	fmt.Fprintln(j.settings.Log, strings.Join(strings.FieldsFunc(message, unicode.IsControl), " "))
}
