package main

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/entity"
	"espalier/internal/read/filling"
	"espalier/internal/read/meaning"
	"espalier/internal/read/value"
)

// inDBpedia gives the Wikidata property that each of DBpedia's labels is counted as. DBpedia has several for each.
var inDBpedia = map[string]string{
	"birth date": "P569", "birth year": "P569", "birth place": "P19", "founded by": "P112", "founder": "P112", "headquarter": "P159",
	"alma mater": "P69", "education": "P69", "school": "P69", "college": "P69", "university": "P69", "highschool": "P69", "alumni": "~P69",
}

func docREDSplit() []docREDRow {
	if *split == "test" {
		return rowsOf[docREDRow]("redocred_test")
	}
	var kept []docREDRow
	for i, row := range rowsOf[docREDRow]("train_redocred_dev") {
		if i%keptForDevelopment == 0 {
			kept = append(kept, row)
		}
	}
	return kept
}

func letters(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" .,'’\"-–", r) }), "")
}

// names gives the entity of each spelling in a document. A date also goes by its form in XML Schema, and by its year.
func (row *docREDRow) names(analyzer *pipeline.Analyzer) map[string][]int {
	text, spans := row.text()
	numbers := map[string][]int{}
	for number, mentions := range row.Entities {
		for _, m := range mentions {
			at := m.span(spans)
			forms := []string{text[at[0]:at[1]], strings.TrimPrefix(strings.TrimPrefix(text[at[0]:at[1]], "the "), "The ")}
			if doc := analyzer.Split(forms[0]); m.kind == "TIME" && len(doc.Sentences) > 0 {
				var tree lang.Tree
				analyzer.Annotate(&doc.Sentences[0], lang.Parse)
				tree.Reset(doc.Sentences[0].Tokens)
				if date, found := value.At(&tree, 0); found && len(date.Text) >= 4 {
					forms = append(forms, date.Text, date.Text[:4])
				}
			}
			for _, form := range forms {
				numbers[letters(form)] = append(numbers[letters(form)], number)
			}
		}
	}
	return numbers
}

// measureDocRED reads raw text against the whole of DBpedia's ontology, and counts five properties.
func measureDocRED() {
	lister := filling.ForListing(must(scope.Resolve(must(load.Files(filepath.Join(*data, "ontologies", "dbpedia.ttl.gz"))), nil))).NewLister()
	analyzer := pipeline.New()
	type answer struct {
		property   string
		confidence float64
		right      bool
	}
	var answers []answer
	tallies, all := map[string]*tally{"P569": {}, "P19": {}, "P112": {}, "P69": {}, "P159": {}}, tally{}
	for _, row := range docREDSplit() {
		text, spans := row.text()
		name := func(number int) string { at := row.Entities[number][0].span(spans); return text[at[0]:at[1]] }
		wanted, given, propertyOf := map[string]float64{}, map[string]float64{}, map[string]string{}
		for _, t := range row.Triples {
			if tallies[t.property] != nil {
				wanted[name(t.head)+" | "+t.property+" | "+name(t.tail)] = 1
				tallies[t.property].wanted++
				all.wanted++
			}
		}
		numbers := row.names(analyzer)
		rows, _ := lister(text)
		for _, found := range rows {
			property, turned := strings.CutPrefix(inDBpedia[strings.Join(meaning.Words(found.Relation), " ")], "~")
			if turned {
				found.Subject, found.Object = found.Object, found.Subject
			}
			key := found.Subject + " | " + property + " | " + found.Object
			for _, head := range numbers[letters(found.Subject)] {
				for _, tail := range numbers[letters(found.Object)] {
					if wanted[key] == 0 {
						key = name(head) + " | " + property + " | " + name(tail)
					}
				}
			}
			if property != "" {
				given[key], propertyOf[key] = max(given[key], found.Confidence), property
			}
		}
		for _, key := range slices.Sorted(maps.Keys(given)) {
			answers = append(answers, answer{propertyOf[key], given[key], wanted[key] > 0})
		}
		if *errors {
			printErrors(text[:min(len(text), 600)], wanted, given)
		}
	}
	slices.SortStableFunc(answers, func(a, b answer) int { return cmp.Compare(b.confidence, a.confidence) })
	const precise, added = 0.85, 0.76
	var best, byDefault tally
	for _, a := range answers {
		if all.give(a.right); float64(all.right) >= precise*float64(all.given) {
			best = all
		}
		if a.confidence >= added {
			byDefault = all
			tallies[a.property].give(a.right)
		}
	}
	for _, property := range slices.Sorted(maps.Keys(tallies)) {
		fmt.Printf("%s from %.2f: %v\n", property, added, tallies[property])
	}
	fmt.Printf("from %.2f: %v\nat a precision of %.2f: %v\nall listed: %v\n", added, &byDefault, precise, &best, &all)
}

// measureClusters scores, by B-cubed, the entities that the given mentions of each document are sorted into.
func measureClusters() {
	finder := entity.NewFinder(must(scope.Resolve(&ontology.Ontology{}, nil)))
	kinds := map[string]lang.Entity{"PER": lang.Person, "ORG": lang.Organization, "LOC": lang.Location, "MISC": lang.Miscellaneous}
	type mention struct {
		docREDMention
		entity int
		// found holds what it is sorted under: by the finder, and by its spelling alone.
		found [2]any
	}
	var precision, recall [2]float64
	count := 0.0
	for _, row := range docREDSplit() {
		text, spans := row.text()
		var mentions []mention
		for number, own := range row.Entities {
			for _, m := range own {
				mentions = append(mentions, mention{docREDMention: m, entity: number})
			}
		}
		slices.SortStableFunc(mentions, func(a, b mention) int { return cmp.Or(a.sentence-b.sentence, a.start-b.start) })
		finder.Reset()
		for i := range mentions {
			at := mentions[i].span(spans)
			if name := text[at[0]:at[1]]; kinds[mentions[i].kind] == lang.NoEntity {
				mentions[i].found = [2]any{name, name}
			} else {
				mentions[i].found = [2]any{finder.Named(name, kinds[mentions[i].kind]), name}
			}
		}
		for _, m := range mentions {
			count++
			for way := range m.found {
				var together, shared float64
				for _, other := range mentions {
					if other.found[way] == m.found[way] {
						if together++; other.entity == m.entity {
							shared++
						}
					}
				}
				precision[way], recall[way] = precision[way]+shared/together, recall[way]+shared/float64(len(row.Entities[m.entity]))
			}
		}
	}
	for way, name := range [...]string{"Espalier", "same spelling"} {
		p, r := precision[way]/count, recall[way]/count
		fmt.Printf("%s: precision %.3f, recall %.3f, F1 %.3f\n", name, p, r, 2*p*r/(p+r))
	}
}
