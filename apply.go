package espalier

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/fault"
	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/output/patch"
	"espalier/internal/output/publish"
)

// ApplyOptions says where Apply writes, and who edits.
type ApplyOptions struct {
	// To is the path of the copy. From is the file of the ontology that is copied, by default the run's first.
	To, From string
	// Summary is the path of the description for a pull request, by default pull-request.md in the working folder.
	Summary string
	// IDRange, such as "ZOO:0001000-0001999", numbers the new terms that the run did not.
	// Without it, their numbers come from the Editor's range in the id-ranges file beside the ontology.
	IDRange, Editor string
	// Contributor, a name or an ORCID's IRI, and Date sign new terms where the ontology's own are signed.
	// The date is by default that of the last decision.
	Contributor string
	Date        time.Time
	// Undefined lets terms that have no definition into an OBO ontology, where "robot report" warns of each.
	Undefined bool
}

// Applied is what Apply did.
type Applied struct {
	// Terms counts the new terms, and Facts all that was added.
	Terms, Facts int
	// From and Summary are the paths that the options left open.
	From, Summary string
	// Notes says what was left out and why, and what is left to do.
	Notes []string
}

// Apply writes a copy of the ontology's own file with the accepted facts in it, in that file's style. It only adds lines.
// It never writes over an input, and fails if the ontology has changed in a way that matters to these facts.
func (f *Folder) Apply(ctx context.Context, options ApplyOptions) (Applied, error) {
	result, run, err := curate.Load(ctx, f.store)
	if err != nil {
		return Applied{}, err
	}
	if len(run.Ontologies) == 0 {
		return Applied{}, &fault.Error{Message: "this run grew WordNet, which has no file of yours", Remedy: "use 'espalier export --accepted'"}
	}
	ont, err := curate.LoadOntology(f.store, run)
	if err != nil {
		return Applied{}, err
	}
	applied := Applied{
		From: cmp.Or(options.From, run.Ontologies[0]), Summary: cmp.Or(options.Summary, filepath.Join(f.store.Folder(), "pull-request.md")),
	}
	if err := f.checkPaths(ont, applied.From, options.To, applied.Summary); err != nil {
		return Applied{}, err
	}
	minted, err := f.store.Minted()
	if err != nil {
		return Applied{}, err
	}
	if options.Date.IsZero() {
		if options.Date, err = f.lastDecided(ctx); err != nil {
			return Applied{}, err
		}
	}
	accepted := result.Accepted()
	made, err := patch.Make(accepted, ont, patch.Options{
		Source: applied.From, Changed: ont.Fingerprint() != run.OntologyFingerprint, Contributor: options.Contributor, Date: options.Date,
		Undefined: options.Undefined, Notes: heldBack(accepted),
		Numbers: patch.Numbers{Range: options.IDRange, Editor: options.Editor, Taken: slices.Collect(maps.Values(minted))},
	})
	if err != nil {
		return Applied{}, err
	}
	applied.Terms, applied.Facts, applied.Notes = made.Terms, made.Facts, made.Notes
	if err := atomicfile.WriteBytes(options.To, made.Content); err != nil {
		return Applied{}, err
	}
	return applied, atomicfile.WriteBytes(applied.Summary, []byte(made.Summary))
}

func (f *Folder) checkPaths(ont *ontology.Ontology, from, to, summary string) error {
	var inputs []string
	for _, file := range ont.Files {
		inputs = append(inputs, file.Path)
	}
	source, _ := os.Stat(from)
	isSource := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(source, info)
	}
	switch extension := strings.ToLower(filepath.Ext(to)); {
	case to == "" || to == "-":
		return errors.New("the copy needs a path")
	case !slices.ContainsFunc(inputs, isSource):
		return &fault.Error{File: from, Message: "this is not a file of the run's ontology", Remedy: "choose from " + strings.Join(inputs, ", ")}
	case slices.Contains(inputs, to) || isSource(to):
		return &fault.Error{File: to, Message: "this is the ontology's own file, which is never changed", Remedy: "name a new file for the copy"}
	case extension == ".gz" || extension == ".zst":
		return &fault.Error{File: to, Message: "the copy is not compressed", Remedy: "name it without " + extension}
	case filepath.Clean(to) == filepath.Clean(summary):
		return &fault.Error{File: to, Message: "the copy and the summary need a file each"}
	}
	return cmp.Or(publish.Guard(to, f.store, inputs...), publish.Guard(summary, f.store, inputs...))
}

// lastDecided is now only if no decision has a date, so that applying twice gives the same file.
func (f *Folder) lastDecided(ctx context.Context) (last time.Time, _ error) {
	curation, err := f.store.Curation(ctx)
	for _, decision := range curation.Decisions {
		if date, err := time.Parse(time.RFC3339, decision.Date); err == nil && date.After(last) {
			last = date
		}
	}
	if last.IsZero() {
		last = time.Now()
	}
	return last, err
}

// heldBack names the accepted facts that a constraint keeps out.
func heldBack(accepted *fact.Result) (notes []string) {
	for _, f := range accepted.Facts {
		if f.Status == fact.Candidate {
			why := cmp.Or(strings.TrimSuffix(strings.Join(f.Reason.Constraints, "; "), "."), "it is not in the module")
			notes = append(notes, fmt.Sprintf("Left out “%s”: %s.", fact.Statement(f.Subject, f.Predicate, f.Object), why))
		}
	}
	return notes
}
