package mcp_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"espalier"
	"espalier/internal/output/outputtest"
	"espalier/internal/serve/mcp"
	"espalier/internal/store"
)

const diary = "Fruits such as the medlar ripen late. Birds such as the dunnock nest in hedges. It rained, and rained. " +
	"Insects such as the earwig hide in pots."

// assistant is the SDK's client, connected to a folder that was grown from the diary.
type assistant struct {
	*testing.T
	session *sdk.ClientSession
	store   *store.Store
	options espalier.Options
}

type args = map[string]any

func connect(t *testing.T) assistant {
	t.Helper()
	garden, _ := outputtest.Copy(t, "../../../examples/garden/garden.ttl")
	a := assistant{T: t, options: espalier.Options{
		Ontologies: []string{garden}, Out: t.TempDir(),
		Documents: []espalier.Document{{ID: "diary", Title: "May", Text: diary}},
	}}
	_, err := espalier.Grow(t.Context(), a.options)
	a.must(err)
	a.store, err = store.Open(a.options.Out)
	a.must(err)
	ours, theirs := sdk.NewInMemoryTransports()
	_, err = mcp.NewServer(a.store, mcp.Options{Jobs: 1}).Connect(t.Context(), ours, nil)
	a.must(err)
	a.session, err = sdk.NewClient(&sdk.Implementation{Name: "helper", Version: "1"}, nil).Connect(t.Context(), theirs, nil)
	a.must(err)
	t.Cleanup(func() { _, _ = a.session.Close(), a.store.Close() })
	return a
}

func (a assistant) must(err error) {
	a.Helper()
	if err != nil {
		a.Fatal(err)
	}
}

// try gives a tool's text, and whether that is an error.
func (a assistant) try(tool string, arguments args) (text string, failed bool) {
	a.Helper()
	result, err := a.session.CallTool(a.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments})
	a.must(err)
	return result.Content[0].(*sdk.TextContent).Text, result.IsError
}

func (a assistant) call(tool string, arguments args, answer any) {
	a.Helper()
	text, failed := a.try(tool, arguments)
	if failed {
		a.Fatalf("%s: %s", tool, text)
	}
	a.must(json.Unmarshal([]byte(text), answer))
}

type term struct{ ID, Term, Parent, Sentence, Decision, Suggested string }

func (a assistant) terms(arguments args) []term {
	a.Helper()
	var answer struct{ Terms []term }
	a.call("missing_terms", arguments, &answer)
	return answer.Terms
}

func TestTermsComeInPagesAndByClass(t *testing.T) {
	a := connect(t)
	all := a.terms(nil)
	if len(all) < 3 {
		t.Fatalf("got %+v", all)
	}
	if second := a.terms(args{"offset": 1, "limit": 1}); len(second) != 1 || second[0] != all[1] || len(a.terms(args{"offset": 999})) != 0 {
		t.Errorf("the second of %+v is %+v", all, second)
	}
	if bird := a.terms(args{"under": "Bird"})[0]; bird.Term != "dunnock" || bird.Sentence != "Birds such as the dunnock nest in hedges." {
		t.Errorf("got %+v", bird)
	}
}

func TestEvidenceStandsBetweenItsNeighbours(t *testing.T) {
	var answer struct {
		Facts []struct {
			Statement string
			Passages  []struct{ Title, Before, After string }
		}
	}
	connect(t).call("evidence", args{"about": "Dunnocks"}, &answer)
	got := answer.Facts[0].Passages[0]
	if got.Title != "May" || got.Before != "Fruits such as the medlar ripen late. " || !strings.HasPrefix(got.After, " […] Insects such") {
		t.Errorf("got %+v", answer)
	}
}

func TestAKnownNameIsPlacedOnItsTerm(t *testing.T) {
	var answer struct {
		Placements []struct {
			SameAs  *struct{ Label string } `json:"same_as"`
			Parents []struct{ Label string }
		}
	}
	connect(t).call("place_terms", args{"terms": []args{{"term": "birds"}, {"term": "song bird"}}}, &answer)
	if same := answer.Placements[0].SameAs; same == nil || same.Label != "bird" || answer.Placements[1].Parents[0].Label != "bird" {
		t.Errorf("got %+v", answer)
	}
}

func TestASuggestionIsSignedAndDecidesNothing(t *testing.T) {
	a := connect(t)
	id := a.terms(nil)[0].ID
	for _, verdict := range []string{"accept", "reject term"} {
		a.call("suggest", args{"suggestions": []args{{"id": id, "decision": verdict, "reason": "As I read it."}}}, new(args))
	}
	kept, err := a.store.Suggestions()
	if a.must(err); len(kept) != 1 || kept[0].Author != "helper" {
		t.Errorf("kept %+v", kept)
	}
	if first := a.terms(nil)[0]; first.ID != id || first.Decision != "" || first.Suggested != "reject term" {
		t.Errorf("got %+v", first)
	}
}

func TestDecisionsAndRunsShowAtOnce(t *testing.T) {
	a := connect(t)
	first := a.terms(nil)[0]
	folder, err := espalier.Open(a.options.Out)
	a.must(err)
	defer folder.Close()
	_, err = folder.Decide(t.Context(), espalier.Decision{ID: first.ID, Verdict: espalier.Accept})
	if a.must(err); a.terms(nil)[0].ID == first.ID || a.terms(args{"decided": true})[0].Decision != "accept" {
		t.Error("the decision does not show")
	}
	a.call("evidence", args{"about": "dunnock"}, new(args))
	a.options.Documents = []espalier.Document{{Title: "June", Text: "Birds such as the linnet sing."}}
	_, err = espalier.Grow(t.Context(), a.options)
	a.must(err)
	if text, _ := a.try("evidence", args{"about": "linnet"}); !strings.Contains(text, "June") {
		t.Errorf("after another run: %s", text)
	}
}

func TestBadCallsSayWhatToDo(t *testing.T) {
	a := connect(t)
	terms := a.terms(nil)
	good := args{"id": terms[0].ID, "decision": "accept", "reason": "Fine."}
	with := func(key, value string) args {
		bad := args{"id": terms[1].ID, "decision": "accept", "reason": "Fine."}
		bad[key] = value
		return args{"suggestions": []args{good, bad}}
	}
	for _, c := range []struct {
		tool      string
		arguments args
		want      string
	}{
		{"missing_terms", args{"under": "mineral"}, "nothing was proposed under"},
		{"missing_terms", args{"offset": -1}, "offset"},
		{"evidence", args{"about": "dunock"}, `did you mean "dunnock"`},
		{"place_terms", args{"terms": []args{{"term": " "}}}, "term 1 has no name"},
		{"suggest", with("id", "f404"), "no such fact"},
		{"suggest", with("id", terms[0].ID), "stands twice"},
		{"suggest", with("decision", "maybe"), "is not a decision"},
		{"suggest", with("reason", " "), "give a reason"},
		{"suggest", with("move_to", "mineral"), terms[1].ID + ":"},
	} {
		if text, failed := a.try(c.tool, c.arguments); !failed || !strings.Contains(text, c.want) {
			t.Errorf("%s %v: got %s, want %q", c.tool, c.arguments, text, c.want)
		}
	}
	if kept, _ := a.store.Suggestions(); len(kept) > 0 {
		t.Errorf("kept %+v", kept)
	}
}

func TestItNeedsAndLeavesNothingOutsideTheFolder(t *testing.T) {
	a := connect(t)
	a.must(os.Remove(a.options.Ontologies[0]))
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "TMPDIR"} {
		t.Setenv(name, home)
	}
	if text, failed := a.try("place_terms", args{"terms": []args{{"term": "song bird"}}}); failed || !strings.Contains(text, `"bird"`) {
		t.Errorf("got %s", text)
	}
	// No fact names this class, so only the ontology has it.
	moved := args{"id": a.terms(args{"under": "fruit"})[0].ID, "decision": "accept", "reason": "r", "move_to": "nutrient"}
	a.call("suggest", args{"suggestions": []args{moved}}, new(any))
	a.call("evidence", args{"about": "dunnock"}, new(any))
	if left, err := os.ReadDir(home); err != nil || len(left) > 0 {
		t.Errorf("it left %v, %v", left, err)
	}
}
