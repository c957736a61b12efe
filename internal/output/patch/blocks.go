package patch

import (
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// block is the passages about one subject that stand together, with the notes on its axioms.
type block struct {
	passages []rdf.Passage
	// term is nil if the subject is none. gap is what stands between the block and the one before.
	term *ontology.Term
	gap  string
}

func (b *block) start() int { return b.passages[0].Start }
func (b *block) end() int   { return b.passages[len(b.passages)-1].End }

// layout knows where a file describes each term, and so where a new one goes.
type layout struct {
	*source
	// blocks holds the longest block of each subject, by its IRI.
	blocks map[string]*block
	// shelves holds the blocks of the own terms in the file's order: the classes and concepts, then the individuals.
	shelves  [2][]*block
	isSorted [2]bool
	// gaps holds the usual gap of a shelf, by its first block.
	gaps map[*block]string
}

func newLayout(file *source, passages []rdf.Passage) layout {
	l := layout{source: file, blocks: map[string]*block{}, gaps: map[*block]string{}}
	var all []*block
	previous := 0
	for _, p := range passages {
		gap := strings.ReplaceAll(file.text[min(file.nextLine(previous), file.lineStart(p.Start)):file.lineStart(p.Start)], file.newline, "\n")
		isNote := file.IsBlank(p.Subject) && strings.TrimSpace(gap) == ""
		if len(all) == 0 || p.Subject != all[len(all)-1].passages[0].Subject && !isNote {
			all = append(all, &block{gap: gap})
		}
		last := all[len(all)-1]
		last.passages, previous = append(last.passages, p), p.End
	}
	for _, b := range all {
		iri := file.Name(b.passages[0].Subject)
		if known := l.blocks[iri]; iri != "" && (known == nil || b.end()-b.start() > known.end()-known.start()) {
			l.blocks[iri] = b
		}
	}
	for _, b := range all {
		iri := file.Name(b.passages[0].Subject)
		if id, found := file.ontology.ByIRI(iri); found && l.blocks[iri] == b {
			if b.term = &file.ontology.Terms[id]; b.term.Source == "" {
				l.shelves[shelfOf(b.term.Individual)] = append(l.shelves[shelfOf(b.term.Individual)], b)
			}
		}
	}
	l.isSorted = [2]bool{isMostlySorted(l.shelves[0]), isMostlySorted(l.shelves[1])}
	return l
}

func shelfOf(individual bool) int {
	if individual {
		return 1
	}
	return 0
}

// shelf gives the blocks that a term's should look like, and stand among.
func (l layout) shelf(e *entry) []*block {
	if own := l.shelves[shelfOf(e.Individual && !e.Concept)]; len(own) > 0 {
		return own
	}
	return l.shelves[0]
}

// anchor gives the block that a new one follows: the one before it by IRI in a sorted file, and else its last sibling or
// its parent. It is nil if the file has no terms.
func (l layout) anchor(e *entry) *block {
	shelf := l.shelf(e)
	if len(shelf) == 0 {
		return nil
	}
	if shelf[0].term.Individual != (e.Individual && !e.Concept) {
		return shelf[len(shelf)-1]
	}
	under, isOld := l.ontology.ByIRI(e.under)
	var before, sibling *block
	for _, b := range shelf {
		if b.term.IRI < e.IRI && (before == nil || b.term.IRI > before.term.IRI) {
			before = b
		}
		if b.term.IRI == e.under || isOld && slices.Contains(b.term.Parents, under) {
			sibling = b
		}
	}
	switch {
	case l.isSorted[shelfOf(shelf[0].term.Individual)] && before != nil:
		return before
	case sibling != nil:
		return sibling
	}
	return shelf[len(shelf)-1]
}

func isMostlySorted(blocks []*block) bool {
	descents := 0
	for i := 1; i < len(blocks); i++ {
		if strings.ToLower(blocks[i].term.IRI) < strings.ToLower(blocks[i-1].term.IRI) && blocks[i].term.IRI < blocks[i-1].term.IRI {
			descents++
		}
	}
	return 10*descents <= len(blocks)
}

// gapBefore gives what stands before most blocks: blank lines, or a comment that names the term, as Protégé writes.
func (l layout) gapBefore(e *entry, spell func(iri string) string) string {
	shelf := l.shelf(e)
	if len(shelf) == 0 {
		return "\n"
	}
	if _, known := l.gaps[shelf[0]]; !known {
		l.gaps[shelf[0]] = usualGap(shelf, spell)
	}
	// Two hyphens would end a comment in XML.
	iri, name := strings.ReplaceAll(rdf.Escape(e.IRI), "--", "-%2D"), strings.ReplaceAll(spell(e.IRI), "--", "-%2D")
	return strings.NewReplacer(nameSign, name, iriSign, iri, labelSign, "("+change.OneLine(e.Label)+")").Replace(l.gaps[shelf[0]])
}

const nameSign, iriSign, labelSign = "\x00", "\x01", "\x02"

func usualGap(shelf []*block, spell func(iri string) string) string {
	counts := map[string]int{}
	for b := range sampleOf(shelf) {
		gap := strings.NewReplacer(spell(b.term.IRI), nameSign, b.term.IRI, iriSign, "("+b.term.Label+")", labelSign).Replace(b.gap)
		if strings.TrimSpace(gap) == "" || strings.ContainsAny(gap, nameSign+iriSign) && strings.Count(strings.TrimSpace(gap), "\n") == 0 {
			counts[gap]++
		}
	}
	if len(counts) == 0 {
		return "\n"
	}
	return commonest(counts)
}

// declarationsEnd gives the block of the last annotation property, after which another is declared. It is nil if there is none.
func (l layout) declarationsEnd() (last *block) {
	for iri, b := range l.blocks {
		if slices.Contains(l.about(iri), rdf.Pair{Predicate: rdf.Type, Object: rdf.AnnotationProperty}) && (last == nil || b.end() > last.end()) {
			last = b
		}
	}
	return last
}
