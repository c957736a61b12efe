package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/weigh/place"
	"espalier/tools/encoder/lesson"
)

// node is a row of a placement set, or a cut term of a job.
type node struct {
	ID, Name, Label, Definition, Split, Kind string
	Parents                                  []string
	hidden                                   []ontology.TermID
}

// placing sums up how terms were placed.
type placing struct {
	first, topTen, takenForKnown tally
	probabilities                []float64
	labels                       []bool
}

func (p *placing) String() string {
	_, gap := logistic.Calibration(p.probabilities, p.labels, 5)
	return fmt.Sprintf("first %v, among ten %.3f, taken for known %.3f, calibration gap %.3f",
		p.first, p.topTen.share(), p.takenForKnown.share(), gap)
}

func placeAll(placer *place.Placer, ont *ontology.Ontology, asked []node, defined bool, sums ...*placing) {
	requests := make([]place.Request, len(asked))
	for i, n := range asked {
		requests[i] = place.Request{Name: n.Name, Hidden: n.hidden}
		if defined {
			requests[i].Definition = n.Definition
		}
	}
	for i, a := range answer(placer, requests) {
		rank := slices.IndexFunc(a.Parents, func(p place.Parent) bool { return slices.Contains(asked[i].Parents, ont.Terms[p.Class].IRI) })
		describe := func() string {
			gold, _ := ont.ByIRI(asked[i].Parents[0])
			best := a.Parents[0]
			return fmt.Sprintf("%s: %s %.2f, not %s (%d) %.120s",
				asked[i].Name, ont.Terms[best.Class].Label, best.Probability, ont.Terms[gold].Label, rank, requests[i].Definition)
		}
		for _, sum := range sums {
			sum.first.add(rank == 0, describe)
			sum.topTen.add(rank >= 0, nil)
			sum.takenForKnown.add(a.IsKnown(), nil)
			sum.probabilities, sum.labels = append(sum.probabilities, a.Parents[0].Probability), append(sum.labels, rank == 0)
			describe = nil
		}
	}
}

func mesh() { placementSet("completion_mesh") }

func semEval() {
	placementSet("semeval16_science")
	placementSet("semeval16_environment")
}

// placementSet places the split's terms among the seeds. A set with no such split has each seed hidden in turn.
func placementSet(name string) {
	var seeds, asked []node
	for _, n := range readRows[node]("placement/" + name + ".jsonl.gz") {
		if n.ID == "" {
			n.ID = n.Name
		}
		switch n.Split {
		case "seed":
			seeds = append(seeds, n)
		case *split:
			asked = append(asked, n)
		}
	}
	slices.SortFunc(seeds, func(a, b node) int { return slices.Compare([]byte(a.ID), []byte(b.ID)) })
	ont := &ontology.Ontology{Namespace: name}
	for _, seed := range seeds {
		ont.Terms = append(ont.Terms, ontology.Term{IRI: seed.ID, Label: seed.Name, Definition: seed.Definition})
	}
	hideSeeds := asked == nil
	for i, seed := range seeds {
		for _, parent := range seed.Parents {
			if id, found := ont.ByIRI(parent); found {
				ont.Terms[i].Parents = append(ont.Terms[i].Parents, id)
			}
		}
		if hideSeeds && len(ont.Terms[i].Parents) > 0 {
			seed.hidden = []ontology.TermID{ontology.TermID(i)}
			asked = append(asked, seed)
		}
	}
	placer := place.New(ont, options())
	for _, defined := range []bool{false, true} {
		var sum placing
		placeAll(placer, ont, asked, defined, &sum)
		fmt.Printf("%s %s, definitions %t: %v\n", name, *split, defined, &sum)
	}
}

func cutTerms() {
	var byName, byDefinition placing
	for _, job := range []string{"anatomy", "astronomy", "diseases", "environment", "security"} {
		ont := must(load.Files(must(filepath.Glob(filepath.Join(*data, "jobs", job, "ontology.*")))...))
		var cut, defined []node
		for _, n := range readRows[node]("jobs/" + job + "/gold.jsonl") {
			if n.Name = n.Label; n.Kind == "term" {
				if cut = append(cut, n); n.Definition != "" {
					defined = append(defined, n)
				}
			}
		}
		placer := place.New(ont, options())
		var names, definitions placing
		placeAll(placer, ont, cut, false, &names, &byName)
		placeAll(placer, ont, defined, true, &definitions, &byDefinition)
		fmt.Printf("%s: by name %v, with definitions %v\n", job, names.first, definitions.first)
	}
	fmt.Printf("jobs, by name: %v\njobs, those with definitions: %v\n", &byName, &byDefinition)
}

// heldOutLeaves hides in turn some leaves of the ontologies that the network has not seen. The rankers have, unless trained with --check.
func heldOutLeaves() {
	const mostLeaves = 400
	var byName, byDefinition placing
	for _, source := range must(lesson.Sources(*data)) {
		if !slices.Contains([]string{"edam", "nbo", "stato", "unesco"}, source.Name) {
			continue
		}
		ont := must(load.Files(source.Path))
		leaves := leavesOf(ont)
		leaves = leaves[:min(len(leaves), mostLeaves)]
		placer := place.New(ont, options())
		var names, definitions placing
		placeAll(placer, ont, leaves, false, &names, &byName)
		placeAll(placer, ont, slices.DeleteFunc(leaves, func(n node) bool { return n.Definition == "" }), true, &definitions, &byDefinition)
		fmt.Printf("%s: by name %v, with definitions %v\n", source.Name, names.first, definitions.first)
	}
	fmt.Printf("domains, by name: %v\ndomains, those with definitions: %v\n", &byName, &byDefinition)
}

// leavesOf gives them shuffled.
func leavesOf(ont *ontology.Ontology) (leaves []node) {
	isParent := make([]bool, len(ont.Terms))
	for i := range ont.Terms {
		for _, parent := range ont.Terms[i].Parents {
			isParent[parent] = true
		}
	}
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(ont.Terms)) {
		term := &ont.Terms[i]
		leaf := node{Name: term.Label, Definition: term.Definition, hidden: []ontology.TermID{ontology.TermID(i)}}
		for _, parent := range term.Parents {
			if lesson.IsFit(&ont.Terms[parent]) {
				leaf.Parents = append(leaf.Parents, ont.Terms[parent].IRI)
			}
		}
		if !isParent[i] && lesson.IsFit(term) && leaf.Parents != nil {
			leaves = append(leaves, leaf)
		}
	}
	return leaves
}
