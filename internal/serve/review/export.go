package review

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/output/export"
	"espalier/internal/serve/worklist"
)

// The downloads that are no format of export.
const (
	decisionsFormat = "decisions"
	patchFormat     = "patch"
)

// format is a download that the page offers.
type format struct {
	Name        string `json:"name"`
	File        string `json:"file"`
	Description string `json:"description"`
}

func formats() []format {
	return []format{
		{patchFormat, "patch.zip", "Your ontology's file with what you accepted"},
		{"turtle", "additions.ttl", "OWL module, for Protégé"},
		{"rdfxml", "additions.owl", "OWL module in RDF/XML"},
		{"obo", "additions.obo", "OBO stanzas"},
		{"obographs", "additions.json", "OBO Graphs"},
		{"skos", "additions.skos.ttl", "SKOS concepts"},
		{"robot", "template.csv", "ROBOT template"},
		{"kgcl", "changes.kgcl", "Change requests"},
		{"sssom", "mappings.sssom.tsv", "Mappings"},
		{export.Neo4j, "neo4j.zip", "Nodes and relationships"},
		{"requests", "requests.tsv", "Terms for other ontologies"},
		{"jsonl", "facts.jsonl", "Facts, with evidence"},
		{"tsv", "facts.tsv", "Facts, for a spreadsheet"},
		{decisionsFormat, "decisions.tsv", "Your decisions, sorted, for git"},
	}
}

type exportRequest struct {
	Format string
	// Facts is "accepted", "added", or "shown" for those of the Filter. Only jsonl and tsv list facts that are not added.
	Facts  string
	Filter worklist.Filter
	PatchOptions
}

// PatchOptions is what the page may say of a patch, as the flags of 'espalier apply' do.
type PatchOptions struct {
	IDRange, Editor string
	Undefined       bool
}

// narrow keeps the facts that were asked for, and the parents that their new terms need.
func (s *Server) narrow(ctx context.Context, result *fact.Result, in exportRequest) (*fact.Result, error) {
	switch {
	case in.Facts == worklist.Accepted:
		return result.Accepted(), nil
	case in.Facts == string(fact.Added) && (in.Format == "jsonl" || in.Format == "tsv"):
		return result.Only(func(f *fact.Fact) bool { return f.Status == fact.Added }), nil
	case in.Facts != "shown":
		return result, nil
	}
	s.deskLock.Lock()
	defer s.deskLock.Unlock()
	if err := cmp.Or(s.desk.Refresh(ctx), s.complete(&in.Filter)); err != nil {
		return nil, err
	}
	rows, shown := s.desk.Shown(in.Filter), map[string]bool{}
	if in.Filter.ByTerm() {
		rows = s.desk.WithParts(rows)
	}
	for _, i := range rows {
		shown[s.desk.ID(i)] = true
	}
	return result.Only(func(f *fact.Fact) bool { return shown[f.ID] }), nil
}

// export sends nothing until all is written, so that a failure never looks like a short file.
func (s *Server) export(w http.ResponseWriter, r *http.Request) {
	var in exportRequest
	if !decode(w, r, &in) {
		return
	}
	var file bytes.Buffer
	var notes string
	var err error
	if in.Format == patchFormat && s.options.Patch != nil {
		err = zipped(&file, func(folder string) (err error) {
			notes, err = s.options.Patch(r.Context(), folder, in.PatchOptions)
			return err
		})
	} else {
		err = s.write(r.Context(), &file, in)
	}
	if err != nil {
		fail(w, err)
		return
	}
	// A browser takes only so long a header. The archive has all the notes.
	w.Header().Set("Espalier-Notes", url.PathEscape(fmt.Sprintf("%.20000s", notes)))
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = file.WriteTo(w) // It fails only if the browser has gone.
}

func (s *Server) write(ctx context.Context, w io.Writer, in exportRequest) error {
	format := in.Format
	if format == decisionsFormat {
		s.deskLock.Lock()
		defer s.deskLock.Unlock()
		return cmp.Or(s.desk.Refresh(ctx), s.desk.Export(w))
	}
	if err := export.CheckFormat(format); err != nil {
		return err
	}
	result, run, err := curate.Load(ctx, s.store)
	if err == nil {
		result, err = s.narrow(ctx, result, in)
	}
	if err != nil {
		return err
	}
	options := export.Options{Header: run.Header, Jobs: 1}
	if format == export.Neo4j {
		return zipped(w, func(folder string) error {
			_, _, err := export.WriteNeo4j(folder, result, options)
			return err
		})
	}
	return export.Write(w, format, result, options)
}

// zipped writes, as one archive, the files that fill puts into a folder.
func zipped(w io.Writer, fill func(folder string) error) (err error) {
	folder, err := os.MkdirTemp("", "espalier-export-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if err := fill(folder); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close())
}
