package main

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/weigh/place"
)

type concept struct{ IDs, Names []string }

// mention is right if each of its parts is linked to one of its ids.
type mention struct{ parts, ids []string }

func (m mention) means(c concept) bool {
	return slices.ContainsFunc(c.IDs, func(id string) bool { return slices.Contains(m.ids, id) })
}

// link gives the answer for each distinct part.
func link(set string, concepts []concept, mentions []mention) map[string]*place.Answer {
	ont := &ontology.Ontology{Namespace: set}
	for _, c := range concepts {
		term := ontology.Term{IRI: c.IDs[0], Label: c.Names[0]}
		for _, name := range c.Names[1:] {
			term.Synonyms = append(term.Synonyms, ontology.Synonym{Text: name})
		}
		ont.Terms = append(ont.Terms, term)
	}
	matches := map[string]*place.Answer{}
	var requests []place.Request
	for _, m := range mentions {
		for _, part := range m.parts {
			if _, asked := matches[part]; !asked {
				matches[part], requests = nil, append(requests, place.Request{Name: part})
			}
		}
	}
	for i, a := range answer(place.New(ont, options()), requests) {
		matches[requests[i].Name] = &a
	}
	return matches
}

func measureLinking(set string, concepts []concept, mentions []mention) {
	matches := link(set, concepts, mentions)
	bearers := map[string][]concept{}
	for _, c := range concepts {
		for _, name := range c.Names {
			bearers[name] = append(bearers[name], c)
		}
	}
	var byName, best, sure tally
	for _, m := range mentions {
		all := func(test func(*place.Answer) bool) bool {
			return !slices.ContainsFunc(m.parts, func(part string) bool { return !test(matches[part]) })
		}
		right := all(func(a *place.Answer) bool { return m.means(concepts[a.SameAs[0].Term]) })
		byName.add(right || all(func(a *place.Answer) bool { return slices.ContainsFunc(bearers[a.SameAs[0].Name], m.means) }), func() string {
			gold := concepts[max(0, slices.IndexFunc(concepts, m.means))]
			return fmt.Sprintf("%q: %v, not %s", m.parts, matches[m.parts[0]].SameAs[0], gold.Names[0])
		})
		best.add(right, nil)
		sure.add(right && all((*place.Answer).IsKnown), nil)
	}
	fmt.Printf("%s %s: best name right %v, best term right %v, and taken for known %v\n", set, *split, byName, best, sure)
	measureAbsence(set, concepts, mentions)
}

// measureAbsence removes two fifths of the concepts. A few concepts have most mentions, so it draws five times, and removes each twice.
func measureAbsence(set string, concepts []concept, mentions []mention) {
	const fifths = 5
	var precision, recall tally
	f1 := func(precision, recall tally) float64 {
		return 2 * float64(recall.right) / float64(precision.all+recall.all)
	}
	var each []float64
	for draw := range uint32(fifths) {
		kept := slices.DeleteFunc(slices.Clone(concepts), func(c concept) bool {
			return (crc32.ChecksumIEEE([]byte(c.IDs[0]))%fifths+draw)%fifths < 2
		})
		matches := link(set, kept, mentions)
		var drawnPrecision, drawnRecall tally
		for _, m := range mentions {
			a := matches[m.parts[0]]
			absent, said := !slices.ContainsFunc(kept, m.means), !a.IsKnown()
			if said {
				precision.add(absent, nil)
				drawnPrecision.add(absent, nil)
			}
			if absent {
				recall.add(said, nil)
				drawnRecall.add(said, nil)
			}
		}
		each = append(each, f1(drawnPrecision, drawnRecall))
	}
	fmt.Printf("%s %s, not in the ontology: F1 %.3f, by draw %.3f, precision %v, recall %v\n",
		set, *split, f1(precision, recall), each, precision, recall)
}

func gsc() {
	type abstract struct {
		Split    string
		Mentions [][4]any
	}
	var mentions []mention
	for _, a := range readRows[abstract]("synonyms/gscplus.jsonl.gz") {
		for _, m := range a.Mentions {
			if a.Split == *split {
				mentions = append(mentions, mention{[]string{fmt.Sprint(m[2])}, []string{strings.TrimSpace(fmt.Sprint(m[3]))}})
			}
		}
	}
	measureLinking("GSC+", readRows[concept]("synonyms/hpo_names.jsonl.gz"), mentions)
}
