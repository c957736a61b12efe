package review

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"espalier/internal/run/grow"
	"espalier/internal/store"
	"espalier/internal/weigh/filled"
)

// growVariable makes this program a run on the folder that it names, in a process of its own.
const growVariable = "ESPALIER_TEST_GROW"

const birds = "term,parent\nbird,animal\n"

func TestMain(m *testing.M) {
	if folder := os.Getenv(growVariable); folder == "" {
		m.Run()
	} else if err := growIn(folder); err != nil {
		log.Fatal(err)
	}
}

func growIn(folder string) error {
	_, err := grow.Run(context.Background(), grow.Options{
		Ontologies: []string{filepath.Join(folder, "ontology")}, Inputs: []string{filepath.Join(folder, "notes.jsonl")},
		Out: filepath.Join(folder, "out"), Threshold: 0.3, Jobs: 1,
	})
	return err
}

// openRun shows a real run on an ontology and notes.
func openRun(b *browser, ontology, notes string) (folder string, server *Server) {
	folder = b.t.TempDir()
	must(b.t, os.WriteFile(filepath.Join(folder, "ontology"), []byte(ontology), 0o600))
	must(b.t, os.WriteFile(filepath.Join(folder, "notes.jsonl"), []byte(notes), 0o600))
	must(b.t, growIn(folder))
	st, err := store.Open(filepath.Join(folder, "out"))
	must(b.t, err)
	b.t.Cleanup(func() { must(b.t, st.Close()) })
	server, _ = serve(b.t, st, Options{
		Split: func(ctx context.Context, split filled.Split) error { return grow.Split(ctx, st, split, 1) },
	})
	b.open(server)
	return folder, server
}

func sources(b *browser) {
	folder, _ := openRun(b, birds, `{"id": "n1", "text": "Nothing to see."}`+"\n"+
		`{"id": "n2", "title": "Shore life", "text": "We walked at dawn. The dunlet is a bird. It was cold. Dunlets eat worms."}`)
	b.sees("figcaption", "Shore life (n2)")
	b.press("o")
	b.sees("#reader", "notes.jsonl:2")
	b.sees("#reader blockquote", "We walked at dawn. The dunlet is a bird. It was cold.")
	b.press(kb.Escape)
	b.awaitIdle()
	b.press("O")
	b.sees("#reader mark", "dunlet | Dunlets")
	b.press(kb.Escape)
	b.awaitIdle()
	must(b.t, os.Remove(filepath.Join(folder, "notes.jsonl")))
	b.press("o")
	b.sees("#reader", "has moved or changed since it was read.")
	b.sees("#reader blockquote", "The dunlet is a bird.")
}

func searchingAndRenaming(b *browser) {
	openRun(b, "format-version: 1.2\n\n[Term]\nid: F:1\nname: ice cream\nsynonym: \"gelato\" RELATED []\n\n[Term]\nid: F:2\nname: cheese\n",
		`{"id": "n1", "title": "Akutaq", "text": "Akutaq or agutak, also known as Eskimo ice cream, is common in western Alaska."}`+"\n"+
			`{"id": "n2", "text": "Filmjölk is a cheese."}`)
	for _, typed := range []string{"cheeses", "filmjolk"} {
		b.press("x")
		b.sees("#list", "under ice cream")
		b.press("/" + typed + kb.Enter)
		b.sees("#shown", "1 term")
		b.sees("#list", "ilmjölk under cheese")
	}
	b.awaitIdle()
	b.press("n")
	b.sees("#picker-title", "Rename")
	b.press("gelato" + kb.Enter)
	b.sees("#toast", "“ice cream” has that name as a synonym")
}

func mergedNames(b *browser) {
	openRun(b, `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
		@prefix : <http://example.org/people#> . :Person a owl:Class . :Writer rdfs:subClassOf :Person . :Ann a :Writer .
		:birthDate a owl:DatatypeProperty ; rdfs:domain :Person ; rdfs:range <http://www.w3.org/2001/XMLSchema#date> .`,
		`{"id": "n1", "text": "Marta Okonkwo is a writer. Okonkwo was born on 3 May 1961. Ida Varga is a writer."}`)
	b.sees("#list", "Ida Varga")
	choose(b, "merged")
	b.sees("#shown", "1 term")
	b.sees("#fact figure", "Okonkwo was born on 3 May 1961.n1“Okonkwo” is another thing")
	b.click(`[data-action="split"]`)
	b.sees("#picker-title", "Split “Okonkwo” from “Marta Okonkwo”")
	b.press("Ben Okonkwo" + kb.Enter)
	b.sees("#toast", "Split off “Ben Okonkwo”")
	choose(b, "value")
	b.sees("#list", "Ben Okonkwo birth date 1961-05-03")
}

func relationsOnCards(b *browser) {
	_, server := openRun(b, `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
		@prefix : <http://example.org/crops#> . :Disease a owl:Class . :Fungus a owl:Class . :Ergot rdfs:subClassOf :Disease .
		:causedBy a owl:ObjectProperty ; rdfs:domain :Disease ; rdfs:range :Fungus .`,
		`{"id": "n1", "text": "Claviceps purpurea is a fungus. Ergot is caused by Claviceps purpurea."}`)
	b.sees(".card .brief", "caused by Claviceps purpurea")
	b.press("A")
	b.sees("#confirm-title", "Accept 1 term?")
	b.press(kb.Enter)
	b.sees("#toast", "Accepted 2 facts")
	stored(b, server, "accept Claviceps purpurea", "accept ergot")
}

func deepTree(b *browser) {
	ranks := strings.Fields("organism eukaryote animal chordate vertebrate tetrapod amniote reptile archosaur dinosaur bird")
	ontology := "term,parent\n"
	for i, rank := range ranks[1:] {
		ontology += rank + "," + ranks[i] + "\n"
	}
	openRun(b, ontology, `{"id": "n1", "text": "The dunlet is a bird."}`)
	b.sees("#tree .label", "dinosaur | bird | dunlet")
	b.await(`[...document.querySelectorAll("#tree .label")].every((label, i, labels) => {
		const box = label.getBoundingClientRect();
		return label.scrollWidth <= Math.ceil(box.width) && box.right < document.querySelector(".queue").offsetLeft &&
			(i === 0 || box.left > labels[i - 1].getBoundingClientRect().left);
	})`)
	const width = `document.querySelector(".classes").offsetWidth`
	before, corner := evaluate[int](b, width), b.at(".classes", 0.98, 0.992)
	must(b.t, b.tab.drag(corner, point{corner.X + 100, corner.Y}))
	b.await(fmt.Sprint(width, " > ", before+90, ` && localStorage.getItem("tree width")`))
	b.reload()
	b.await(fmt.Sprint(width, " > ", before+90))
}

// besideARun decides while another process grows the same folder from more notes.
func besideARun(b *browser) {
	const first, more = 40, 20
	notes := make([]string, first+more)
	for i := range notes {
		notes[i] = fmt.Sprintf(`{"id": "n%d", "text": "The dun%co%cet is a bird."}`, i, "bdfgklmnpr"[i/10], "bdfgklmnpr"[i%10])
	}
	folder, server := openRun(b, birds, strings.Join(notes[:first], "\n"))
	must(b.t, os.WriteFile(filepath.Join(folder, "notes.jsonl"), []byte(strings.Join(notes, "\n")), 0o600))
	run := exec.CommandContext(b.t.Context(), os.Args[0])
	run.Env, run.Stderr = append(os.Environ(), growVariable+"="+folder), os.Stderr
	must(b.t, run.Start())
	ended := make(chan error, 1)
	go func() { ended <- run.Wait() }()

	// Each key either decides the term in view, or says that it did not. A later message may replace that one at once.
	evaluate[bool](b, `window.told = [], new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
		addedNodes.forEach((node) => told.push(node.textContent)))).observe(document.getElementById("toast"), { childList: true }), true`)
	// The page must not turn to the new run's first term between the look and the key, so it hears of the run by a refusal.
	evaluate[bool](b, `Object.defineProperty(document, "hidden", { value: true, configurable: true }).hidden`)
	b.awaitIdle()
	var want []string
	for turn := 0; turn < first-1 && (len(ended) == 0 || turn < 4); turn++ {
		term, key := evaluate[string](b, `document.querySelector("#fact h2").textContent`), "ar"[turn%2:][:1]
		b.press(key)
		b.awaitIdle()
		if told := evaluate[string](b, `told.splice(0).join("\n")`); !strings.Contains(told, "so nothing was decided") {
			want = append(want, map[string]string{"a": "accept ", "r": "reject term "}[key]+term)
		}
	}
	must(b.t, <-ended)
	evaluate[bool](b, `delete document.hidden`)
	b.sees("#progress-text", fmt.Sprintf("rejected · %d terms to review", first+more-len(want)))
	slices.Sort(want)
	stored(b, server, want...)
}
