package espalier_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier"
	"espalier/internal/fact"
	"espalier/internal/store"
)

const zooNamespace = "http://example.org/zoo#"

// release is the zoo's ontology. The second gives a class another label, and has one more.
func release(second bool) string {
	text := `@prefix : <` + zooNamespace + `> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
:Animal a owl:Class ; rdfs:label "animal" . :Bird a owl:Class ; rdfs:label "bird" ; rdfs:subClassOf :Animal ; owl:disjointWith :Mammal .
:Owl a owl:Class ; rdfs:label "owl" ; rdfs:subClassOf :Bird . :Bat a owl:Class ; rdfs:label "bat" ; rdfs:subClassOf :Mammal .
:eats a owl:ObjectProperty ; rdfs:label "eats" . :Mammal a owl:Class ; rdfs:subClassOf :Animal ; `
	if second {
		return text + `rdfs:label "beast" ; skos:altLabel "mammal" . :Fish a owl:Class ; rdfs:label "fish" ; rdfs:subClassOf :Animal .`
	}
	return text + `rdfs:label "mammal" .`
}

var zooSentences = []string{
	"The dunlet is a bird.", "The dunlet is an owl.", "The dunlet is an animal.", "The hollock is a mammal.", "The hollock is a bird.",
	"The tarling is a bird. Birds such as the tarling sing.", "The grey tarling is a tarling.", "The corbet is a tarling.",
	"The quillet is a mammal.", "The quillet is a bat.", "Owls eat quillets.", "Tarlings eat bats.", "Hollocks eat pellins.",
	"Owls eat tarlings.", "Dunlets eat bats.", "Pellins nest beside the owls, and pellins sing.",
}

// word is what a curator has said of a fact, and the fact as she then saw it.
type word struct {
	espalier.Fact
	verdict espalier.Verdict
}

// trial is a working folder beside a simple model of it: her words by fact id, after each step that can be undone.
type trial struct {
	*testing.T
	random  *rand.Rand
	options espalier.Options
	folder  *espalier.Folder
	history []map[string]word
	// stood has the ids of the facts that may stay in the module without a run's or her word: those that are in it.
	stood map[string]bool
	// ever has the ids of all that were ever in it.
	ever map[string]bool
}

// What a curator accepted stays in the module with its evidence and IRI, and what she rejected stays out, until she says
// otherwise: whatever is grown, decided, corrected, undone, learned and exported in between. Nothing enters the module
// that neither she nor the run asked for.
func TestDecisionsOutliveEverything(t *testing.T) {
	const trials, steps = 8, 25
	for seed := range uint64(trials) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			work := t.TempDir()
			tr := &trial{T: t, random: rand.New(rand.NewPCG(seed, 16)), history: []map[string]word{{}}, ever: map[string]bool{}}
			tr.options = espalier.Options{
				Ontologies: []string{filepath.Join(work, "zoo.ttl")}, Out: filepath.Join(work, "out"), Threshold: 0.3, Jobs: 1,
			}
			if seed%2 == 1 {
				tr.options.IDRange = "ZOO:0000100-0000199"
			}
			tr.grow()
			tr.folder = must(espalier.Open(tr.options.Out))
			defer tr.folder.Close()
			tr.check(tr.folder)
			actions := []func(){tr.grow, tr.grow, tr.grow, tr.decide, tr.decide, tr.decide, tr.decide, tr.decide, tr.undo, tr.learn, tr.share}
			for step := 0; step < steps && !t.Failed(); step++ {
				pick(tr, actions)()
				tr.check(tr.folder)
			}
		})
	}
}

func pick[T any](tr *trial, from []T) T { return from[tr.random.IntN(len(from))] }

func (tr *trial) words() map[string]word { return tr.history[len(tr.history)-1] }

func (tr *trial) grow() {
	second := tr.random.IntN(3) == 0
	check(os.WriteFile(tr.options.Ontologies[0], []byte(release(second)), 0o600))
	tr.options.Classes = pick(tr, [][]string{nil, nil, nil, {"bird"}})
	tr.options.Threshold = pick(tr, []float64{0.3, 0.3, 0.8, 0.9})
	tr.options.Documents = []espalier.Document{{ID: "always", Text: "The ollet is an owl."}}
	for _, sentence := range zooSentences {
		if tr.random.IntN(2) == 0 {
			tr.options.Documents = append(tr.options.Documents, espalier.Document{ID: sentence, Text: sentence})
		}
	}
	tr.Log("grow", second, tr.options.Threshold, tr.options.Classes, tr.options.Documents)
	must(espalier.Grow(tr.Context(), tr.options))
}

// place stands for an is-a fact under any labels and corrections.
func place(f espalier.Fact) string { return f.Evidence[0].Sentence + f.Predicate + firstName(f) }

// firstName is the subject's name before any renaming.
func firstName(f espalier.Fact) string { return strings.TrimSuffix(f.Subject, " proper") }

func (tr *trial) decide() {
	facts := slices.DeleteFunc(factsOf(tr.T, tr.folder), func(f espalier.Fact) bool { return f.ObjectIRI == "" || f.Status == espalier.Known })
	if len(facts) == 0 {
		return
	}
	f := pick(tr, facts)
	d := espalier.Decision{
		ID: f.ID, Verdict: pick(tr, []espalier.Verdict{espalier.Accept, espalier.Accept, espalier.Reject, espalier.Undecided}),
	}
	if d.Verdict == espalier.Accept && f.Kind == espalier.Subclass {
		d.Rename, d.MoveTo = pick(tr, []string{"", "", firstName(f) + " proper"}), pick(tr, []string{"", "", "", "owl"})
	}
	before := tr.export()
	outcome, err := tr.folder.Decide(tr.Context(), d)
	tr.Log("decide", f.Subject, f.Predicate, f.Object, d, outcome.Message, err)
	if err != nil || strings.Contains(outcome.Message, "1 as before") {
		if tr.export() != before {
			tr.Error("a step that was refused changed the module")
		}
		return
	}
	words := maps.Clone(tr.words())
	maps.DeleteFunc(words, func(_ string, w word) bool { return w.ID == f.ID || place(w.Fact) == place(f) })
	// Her other accepted facts may be renamed or lose a term's place by this step, as she is told.
	for _, now := range factsOf(tr.T, tr.folder) {
		for id, w := range words {
			if place(w.Fact) == place(now) && w.verdict == espalier.Accept {
				words[id] = word{now, w.verdict}
			}
		}
		if now.ID == f.ID && d.Verdict != espalier.Undecided {
			words[f.ID] = word{now, d.Verdict}
		}
	}
	tr.history = append(tr.history, words)
}

func (tr *trial) undo() {
	outcome, err := tr.folder.Undo(tr.Context())
	if tr.Log("undo", outcome.Message, err); (err != nil) != (len(tr.history) == 1) {
		tr.Fatalf("with %d steps to undo: %v", len(tr.history)-1, err)
	}
	tr.stood = tr.ever
	tr.history = tr.history[:max(len(tr.history)-1, 1)]
}

func (tr *trial) learn() {
	if tr.Log("learn"); must(tr.folder.Learn(tr.Context(), "")).Changed {
		tr.history = append(tr.history, tr.words())
	}
}

// share gives the decisions to a colleague who has grown the same.
func (tr *trial) share() {
	tr.Log("share")
	theirs := tr.options
	theirs.Out, theirs.Decisions = tr.TempDir(), filepath.Join(filepath.Dir(tr.options.Out), "decisions.tsv")
	check(tr.folder.WriteDecisionsTo(tr.Context(), theirs.Decisions))
	must(espalier.Grow(tr.Context(), theirs))
	folder := must(espalier.Open(theirs.Out))
	defer folder.Close()
	facts := factsOf(tr.T, folder)
	for _, w := range tr.words() {
		isHeld := func(f espalier.Fact) bool {
			return f.Decision == espalier.Accept && f.SubjectIRI == w.SubjectIRI && f.Subject == w.Subject
		}
		if w.verdict == espalier.Accept && w.Status == espalier.Added && w.Kind != espalier.Relation && !slices.ContainsFunc(facts, isHeld) {
			tr.Errorf("the colleague lacks %+v", w)
		}
	}
}

func (tr *trial) export() string {
	var module strings.Builder
	check(tr.folder.Export(tr.Context(), &module, "turtle", espalier.Filter{}))
	return module.String()
}

func (tr *trial) check(folder *espalier.Folder) {
	module := string(must(os.ReadFile(filepath.Join(tr.options.Out, "additions.ttl"))))
	if module != tr.export() {
		tr.Error("additions.ttl is not what export writes")
	}
	added := factsOf(tr.T, folder, espalier.Added)
	placed, labels := map[string]bool{"": true}, map[string]string{}
	for _, class := range []string{"Animal", "Bird", "Owl", "Bat", "Mammal", "Fish"} {
		placed[zooNamespace+class] = true
	}
	for _, f := range added {
		placed[f.SubjectIRI] = placed[f.SubjectIRI] || f.Predicate == "is a"
		if other, taken := labels[f.SubjectIRI]; taken && other != f.Subject {
			tr.Errorf("%s and %s share an IRI", other, f.Subject)
		}
		labels[f.SubjectIRI] = f.Subject
	}
	for _, f := range added {
		if !placed[f.SubjectIRI] || !placed[f.ObjectIRI] {
			tr.Errorf("a term of %+v has no parent", f)
		}
	}
	tr.checkAsked(added)
	for _, w := range tr.words() {
		if w.verdict == espalier.Accept {
			tr.checkAccepted(w, added)
		} else {
			tr.checkRejected(w, added)
		}
	}
}

func (tr *trial) checkAsked(added []espalier.Fact) {
	st := must(store.Open(tr.options.Out))
	defer st.Close()
	proposed, _, err := st.Result(tr.Context())
	check(err)
	stands := map[string]bool{}
	for _, f := range added {
		isWanted := func(run fact.Fact) bool { return run.ID == f.ID && (run.Status == fact.Added || run.Reason.Waits) }
		// An id changes with a class's label.
		key := f.SubjectIRI + " " + f.PredicateIRI + " " + f.ObjectIRI
		if f.Decision != espalier.Accept && !slices.ContainsFunc(proposed.Facts, isWanted) && !tr.stood[f.ID] && !tr.stood[key] {
			tr.Errorf("nobody asked for %+v", f)
		}
		stands[f.ID], stands[key] = true, true
	}
	tr.stood = stands
	maps.Copy(tr.ever, stands)
}

func (tr *trial) checkAccepted(w word, added []espalier.Fact) {
	// A member that was moved up moves down again once its class has a place.
	isIt := func(f espalier.Fact) bool {
		sameObject := f.ObjectIRI == w.ObjectIRI || strings.Contains(w.Reason+f.Reason, "has no place")
		return f.Decision == espalier.Accept && f.SubjectIRI == w.SubjectIRI && f.Predicate == w.Predicate && sameObject && len(f.Evidence) > 0
	}
	if w.Status == espalier.Added && !slices.ContainsFunc(added, isIt) {
		tr.Errorf("the module has lost %+v", w)
	}
}

func (tr *trial) checkRejected(w word, added []espalier.Fact) {
	class := strings.ReplaceAll(strings.TrimSuffix(w.Object, " proper"), "beast", "mammal")
	isClass := func(label string) bool {
		return strings.ReplaceAll(strings.TrimSuffix(label, " proper"), "beast", "mammal") == class
	}
	for _, f := range added {
		saysIt := firstName(f) == firstName(w.Fact) && f.Predicate == w.Predicate &&
			(isClass(f.Object) || slices.ContainsFunc(f.Ancestors, isClass))
		if saysIt && f.Decision != espalier.Accept {
			tr.Errorf("%+v says what was rejected: %+v", f, w)
		}
	}
}
