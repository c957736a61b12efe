package patch

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology"
	"espalier/internal/ontology/idranges"
	"espalier/internal/ontology/load"
)

// Numbers says where the terms that have only a draft IRI get their ids.
type Numbers struct {
	// Range is one such as "ZOO:0001000-0001999". Without it, the range is the Editor's in the id-ranges file beside the ontology.
	Range, Editor string
	// Taken holds IRIs that runs have given to other terms.
	Taken []string
}

// give numbers the drafts that some facts name, in the order of their names, from after the last number in use.
func (n Numbers) give(result *fact.Result, facts []*fact.Fact, file *source) (numbered int, _ error) {
	named := map[string]bool{}
	for _, f := range facts {
		named[f.SubjectIRI], named[f.ObjectIRI] = true, true
	}
	var drafts []string
	for iri := range named {
		if mint.IsDraft(iri) && !file.ontology.HasID(iri) {
			drafts = append(drafts, iri)
		}
	}
	if len(drafts) == 0 {
		return 0, nil
	}
	slices.Sort(drafts)
	numbers, err := n.find(file)
	if err != nil {
		return 0, err
	}
	free := n.free(numbers, result, file.ontology, len(drafts))
	if len(free) < len(drafts) {
		return 0, &fault.Error{
			Message: fmt.Sprintf("the id range %d-%d has room for %d of the %d new terms", numbers.From, numbers.To, len(free), len(drafts)),
			Remedy:  "give a larger --id-range",
		}
	}
	renamed := map[string]string{}
	for i, draft := range drafts {
		renamed[draft] = free[i]
	}
	for _, f := range facts {
		f.SubjectIRI, f.ObjectIRI = cmp.Or(renamed[f.SubjectIRI], f.SubjectIRI), cmp.Or(renamed[f.ObjectIRI], f.ObjectIRI)
	}
	for i := range result.Terms {
		result.Terms[i].IRI = cmp.Or(renamed[result.Terms[i].IRI], result.Terms[i].IRI)
	}
	slices.SortFunc(result.Terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
	return len(drafts), nil
}

// free gives the unused IRIs after the last used one. It fills gaps only if those are too few, as a gap may be an unmerged term.
func (n Numbers) free(numbers mint.Range, result *fact.Result, ont *ontology.Ontology, wanted int) []string {
	iriOf := func(number int) string { return fmt.Sprintf("%s%0*d", numbers.Prefix, numbers.Width, number) }
	used := slices.Concat(n.Taken, ont.MergedIDs)
	for i := range ont.Terms {
		used = append(used, ont.Terms[i].IRI)
	}
	for i := range result.Terms {
		used = append(used, result.Terms[i].IRI)
	}
	taken, first := map[string]bool{}, max(numbers.From, 1)
	next := first
	for _, iri := range used {
		var number int
		if digits, found := strings.CutPrefix(iri, numbers.Prefix); found {
			taken[iri] = true
			if _, err := fmt.Sscanf(digits, "%d", &number); err == nil && number <= numbers.To {
				next = max(next, number+1)
			}
		}
	}
	var free []string
	for _, span := range [][2]int{{next, numbers.To}, {first, next - 1}} {
		for number := span[0]; number <= span[1] && len(free) < wanted; number++ {
			if iri := iriOf(number); !taken[iri] && !ont.HasID(iri) {
				free = append(free, iri)
			}
		}
	}
	return free
}

func (n Numbers) find(file *source) (mint.Range, error) {
	if n.Range != "" {
		return mint.ParseRange(n.Range, file.ontology)
	}
	path, ranges, err := allotted(filepath.Dir(file.path))
	if err != nil {
		return mint.Range{}, err
	}
	if len(ranges) == 0 {
		return mint.Range{}, &fault.Error{
			File: file.path, Message: "the new terms need numbers, and no id-ranges file is beside the ontology",
			Remedy: "give the numbers that you may use, as in --id-range EX:0001000-0001999",
		}
	}
	var editors []string
	for _, r := range ranges {
		editors = append(editors, fmt.Sprintf("%q", r.Editor))
	}
	mine := slices.DeleteFunc(slices.Clone(ranges), func(r idranges.Range) bool { return !strings.EqualFold(r.Editor, n.Editor) })
	if len(mine) == 0 {
		mine = slices.DeleteFunc(ranges, func(r idranges.Range) bool { return !strings.Contains(key(r.Editor), key(n.Editor)) })
	}
	if len(mine) == 0 || slices.ContainsFunc(mine, func(r idranges.Range) bool { return r.Editor != mine[0].Editor }) {
		return mint.Range{}, &fault.Error{
			File: path, Message: "the new terms need numbers from one editor's range",
			Remedy: "give --editor one of " + strings.Join(slices.Compact(editors), ", "),
		}
	}
	// An editor gets a further range when one is full.
	last := mine[len(mine)-1]
	if last.Prefix == "" {
		last.Prefix = file.ontology.Namespace
	}
	return mint.Range{Prefix: last.Prefix, From: last.From, To: last.To, Width: last.Digits}, nil
}

// allotted reads the id-ranges file of a folder, if it has one.
func allotted(folder string) (path string, ranges []idranges.Range, err error) {
	entries, _ := os.ReadDir(folder) // The ontology was read from it.
	for _, entry := range entries {
		if strings.HasSuffix(strings.ToLower(entry.Name()), "idranges.owl") {
			path = filepath.Join(folder, entry.Name())
			text, err := textfile.Read(path)
			if err != nil {
				return "", nil, err
			}
			graph, _, err := load.Outline(path, text)
			if err != nil {
				return "", nil, err
			}
			return path, idranges.Read(graph), nil
		}
	}
	return "", nil, nil
}
