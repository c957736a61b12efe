package espalier_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"espalier"
)

func Example() {
	ctx := context.Background()
	out, err := os.MkdirTemp("", "espalier")
	check(err)
	defer os.RemoveAll(out)

	_, err = espalier.Grow(ctx, espalier.Options{
		Ontologies: []string{"examples/garden/garden.ttl"},
		Documents:  []espalier.Document{{ID: "diary", Text: "Birds such as the dunnock nest in hedges."}},
		Out:        out,
	})
	check(err)

	folder, err := espalier.Open(out)
	check(err)
	defer folder.Close()
	for fact, err := range folder.Facts(ctx, espalier.Filter{Statuses: []espalier.Status{espalier.Added}}) {
		check(err)
		if fact.Kind == espalier.Subclass {
			fmt.Printf("%s %s %s, says %s\n", fact.Subject, fact.Predicate, fact.Object, fact.Evidence[0].Document)
			_, err = folder.Decide(ctx, espalier.Decision{ID: fact.ID, Verdict: espalier.Accept, Rename: "hedge sparrow"})
			check(err)
		}
	}
	for fact, err := range folder.Facts(ctx, espalier.Filter{Classes: []string{"bird"}, MinProbability: 0.5}) {
		check(err)
		if fact.Kind == espalier.Subclass {
			fmt.Println(fact.Subject, fact.Predicate, fact.Object)
		}
	}
	// Output:
	// dunnock is a bird, says diary
	// hedge sparrow is a bird
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
