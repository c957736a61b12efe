package review

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"espalier/internal/curate"
	"espalier/internal/document/source"
	"espalier/internal/fact"
	"espalier/internal/output/explain"
	"espalier/internal/store"
)

const (
	// contextLength is how many code points are shown on either side of a sentence.
	contextLength = 900
	maxMentions   = 200
)

// catalogue finds the last run's documents by id.
type catalogue struct {
	store *store.Store
	lock  sync.Mutex
	run   int64
	byID  map[string]*store.Document
}

func (s *catalogue) find(id string) (*store.Document, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	versions, err := s.store.Versions()
	if err == nil && versions.Result != s.run {
		var documents []*store.Document
		if documents, err = s.store.Documents(); err != nil {
			return nil, err
		}
		s.run, s.byID = versions.Result, make(map[string]*store.Document, len(documents))
		for _, document := range documents {
			if document.State == store.StateRead {
				s.byID[document.ID] = document
			}
		}
	}
	return s.byID[id], err
}

// entitle gives each quote its document's title.
func (s *catalogue) entitle(quotes []explain.Quote, evidence []fact.Evidence) error {
	for i := range quotes {
		document, err := s.find(evidence[i].Document)
		if err != nil {
			return err
		} else if document != nil {
			quotes[i].Title = document.Title
		}
	}
	return nil
}

// passage is a sentence in its document.
type passage struct {
	Title    string `json:"title"`
	Place    string `json:"place"`
	Before   string `json:"before"`
	Sentence string `json:"sentence"`
	After    string `json:"after"`
}

// passage reads a sentence's document again, as the store holds no texts.
func (s *Server) passage(ctx context.Context, evidence fact.Evidence) (any, error) {
	stored, err := s.catalogue.find(evidence.Document)
	if err != nil || stored == nil {
		return nil, cmp.Or[error](err, curate.Refusal(fmt.Sprintf("the latest run did not read %.200q", evidence.Document)))
	}
	run, err := s.store.Run()
	if err != nil {
		return nil, err
	}
	name := stored.Source
	if !filepath.IsAbs(name) {
		name = filepath.Join(run.Directory, name)
	}
	files, _ := source.Find(fileOf(name), nil) // With none, the refusal below says enough.
	for entry := range source.Entries(ctx, files) {
		if entry.Name() != filepath.ToSlash(name) {
			continue
		}
		document, err := entry.Decode(ctx)
		if err != nil {
			return nil, err
		}
		if found, ok := around([]rune(document.Text), evidence); ok {
			found.Title, found.Place = cmp.Or(stored.Title, stored.ID), placeOf(stored, evidence, document.Text)
			return found, nil
		}
		break
	}
	return nil, cmp.Or[error](ctx.Err(), curate.Refusal(stored.Source+" has moved or changed since it was read"))
}

// fileOf gives the file at the start of a source, which may go on with a member or a line. It gives none if that is gone.
func fileOf(name string) []string {
	for end := len(name); end > 0; end = strings.LastIndexAny(name[:end], `:/\`) {
		if info, err := os.Stat(name[:end]); err == nil {
			if !info.Mode().IsRegular() {
				break
			}
			return []string{name[:end]}
		}
	}
	return nil
}

func around(text []rune, e fact.Evidence) (passage, bool) {
	if e.Start < 0 || e.Start > e.End || e.End > len(text) || string(text[e.Start:e.End]) != e.Sentence {
		before, _, found := strings.Cut(string(text), e.Sentence)
		if !found {
			return passage{}, false
		}
		e.Start = utf8.RuneCountInString(before)
		e.End = e.Start + utf8.RuneCountInString(e.Sentence)
	}
	from, to := max(e.Start-contextLength, 0), min(e.End+contextLength, len(text))
	found := passage{Before: string(text[from:e.Start]), Sentence: e.Sentence, After: string(text[e.End:to])}
	if from > 0 {
		found.Before = "…" + found.Before
	}
	if to < len(text) {
		found.After += "…"
	}
	return found, true
}

func placeOf(document *store.Document, e fact.Evidence, text string) string {
	if e.Page > 0 {
		return fmt.Sprintf("%s, page %d", document.Source, e.Page)
	}
	return fmt.Sprintf("%s, %d%% of the way through", document.Source, 100*e.Start/max(utf8.RuneCountInString(text), 1))
}

// mention is a sentence that has a term's name.
type mention struct {
	explain.Quote
	Evidence fact.Evidence `json:"evidence"`
}

// mentions lists the stored sentences that have one of some names, in any case and as a plural too.
func (s *Server) mentions(ctx context.Context, in struct{ Names []string }) (any, error) {
	var patterns []string
	for _, name := range slices.DeleteFunc(in.Names, func(name string) bool { return strings.TrimSpace(name) == "" }) {
		pattern := regexp.QuoteMeta(strings.Join(strings.Fields(name), " "))
		if stem, found := strings.CutSuffix(pattern, "y"); found {
			pattern = stem + "(?:y|ie)"
		}
		patterns = append(patterns, strings.ReplaceAll(pattern, " ", `[\s-]+`))
	}
	named, err := regexp.Compile(`(?i)(?:^|\PL)((?:` + strings.Join(patterns, "|") + `)(?:e?s)?)(?:\PL|$)`)
	if err != nil || len(patterns) == 0 {
		return nil, curate.Refusal("give a name to look for")
	}
	found, total := []mention{}, 0
	for document, err := range s.store.Observations(ctx, runtime.GOMAXPROCS(0)) {
		if err != nil {
			return nil, err
		}
		for i := range document.Sentences {
			sentence := &document.Sentences[i]
			at := named.FindStringSubmatchIndex(sentence.Text)
			if at == nil {
				continue
			}
			if total++; total <= maxMentions {
				e := fact.Evidence{
					Document: document.ID, URL: document.URL, Page: sentence.Page, Start: sentence.Start, End: sentence.End, Sentence: sentence.Text,
					Subject: [...]int32{int32(utf8.RuneCountInString(sentence.Text[:at[2]])), int32(utf8.RuneCountInString(sentence.Text[:at[3]]))},
				}
				quote := explain.NewQuote(e)
				quote.Title = document.Title
				found = append(found, mention{quote, e})
			}
		}
	}
	return map[string]any{"mentions": found, "total": total}, nil
}
