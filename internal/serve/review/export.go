package review

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"os"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/output/export"
)

const decisionsFormat = "decisions"

// format is a download that the page offers.
type format struct {
	Name        string `json:"name"`
	File        string `json:"file"`
	Description string `json:"description"`
}

func formats() []format {
	return []format{
		{"turtle", "additions.ttl", "OWL module, for Protégé"},
		{"rdfxml", "additions.owl", "OWL module in RDF/XML"},
		{"obo", "additions.obo", "OBO stanzas"},
		{"skos", "additions.skos.ttl", "SKOS concepts"},
		{"robot", "template.csv", "ROBOT template"},
		{"kgcl", "changes.kgcl", "Change requests"},
		{"sssom", "mappings.sssom.tsv", "Mappings"},
		{export.Neo4j, "neo4j.zip", "Nodes and relationships"},
		{"jsonl", "facts.jsonl", "All facts, with evidence"},
		{"tsv", "facts.tsv", "All facts, for a spreadsheet"},
		{decisionsFormat, "decisions.tsv", "Your decisions, sorted, for git"},
	}
}

// export sends nothing until all is written, so that a failure never looks like a short file.
func (s *Server) export(w http.ResponseWriter, r *http.Request) {
	var in struct{ Format string }
	if !decode(w, r, &in) {
		return
	}
	var file bytes.Buffer
	if err := s.write(r.Context(), &file, in.Format); err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = file.WriteTo(w) // It fails only if the browser has gone.
}

func (s *Server) write(ctx context.Context, w io.Writer, format string) error {
	if format == decisionsFormat {
		s.deskLock.Lock()
		defer s.deskLock.Unlock()
		return cmp.Or(s.desk.Refresh(ctx), s.desk.Export(w))
	}
	if err := export.CheckFormat(format); err != nil {
		return err
	}
	result, run, err := curate.Load(ctx, s.store)
	if err != nil {
		return err
	}
	options := export.Options{Header: run.Header, Jobs: 1}
	if format == export.Neo4j {
		return zipNeo4j(w, result, options)
	}
	return export.Write(w, format, result, options)
}

func zipNeo4j(w io.Writer, result *fact.Result, options export.Options) (err error) {
	folder, err := os.MkdirTemp("", "espalier-neo4j-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if _, _, err := export.WriteNeo4j(folder, result, options); err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close())
}
