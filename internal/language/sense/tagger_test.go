package sense_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/base/sharedtest"
	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
)

// annotated gives the token with that form.
func annotated(t *testing.T, analyzer *pipeline.Analyzer, text, form string) language.Token {
	t.Helper()
	sentence := &analyzer.SplitLines(text).Sentences[0]
	analyzer.Annotate(sentence, language.Senses)
	return sentence.Tokens[slices.IndexFunc(sentence.Tokens, func(token language.Token) bool { return token.Form == form })]
}

// The model is statistical, so a few misses pass.
func TestTheContextChoosesTheSense(t *testing.T) {
	const allowed = 2
	var missed []string
	analyzer := pipeline.New()
	for _, test := range []struct{ text, form, kind string }{
		{"Dried dates and figs are rich in sugar.", "dates", "edible_fruit.n.01"},
		{"The exact date of the battle is unknown.", "date", "measure.n.02"},
		{"The lake is stocked with bass, pike and trout.", "bass", "fish.n.01"},
		{"She plays the bass and the drums in a rock band.", "bass", "musical_instrument.n.01"},
		{"The crane nests in marshes and migrates in flocks.", "crane", "bird.n.01"},
		{"A crane lifted the steel containers onto the ship.", "crane", "device.n.01"},
		{"Turkey borders Greece and Syria.", "Turkey", "country.n.02"},
		{"The wild turkey is a large bird of open woodland.", "turkey", "bird.n.01"},
		{"The kiwi lays a huge egg and cannot fly.", "kiwi", "bird.n.01"},
		{"Oranges and lemons contain vitamin C.", "Oranges", "edible_fruit.n.01"},
		{"The plant has narrow leaves and yellow flowers.", "plant", "organism.n.01"},
		{"The company closed its assembly plant and dismissed the workers.", "plant", "artifact.n.01"},
		{"Each cell has a nucleus and a membrane.", "cell", "living_thing.n.01"},
		{"The prisoner was locked in a cell.", "cell", "room.n.01"},
		{"He wears glasses for reading.", "glasses", "spectacles.n.01"},
	} {
		if got := annotated(t, analyzer, test.text, test.form).Sense; !got.IsA(wordnet.ByName(test.kind)) {
			missed = append(missed, test.text+" "+got.Name())
		}
	}
	t.Log(missed)
	if len(missed) > allowed {
		t.Errorf("missed %d", len(missed))
	}
}

func TestAMultiwordNounIsFoundAsOne(t *testing.T) {
	analyzer := pipeline.New()
	for _, test := range []struct {
		text, last, want string
		tokens           uint8
	}{
		{"Barn owls hunt mice.", "owls", "barn_owl.n.01", 2},
		{"Barn owls hunt mice.", "Barn", "", 0},
		{"Hawks are birds of prey.", "prey", "bird_of_prey.n.01", 3},
		{"She has Parkinson’s disease.", "disease", "paralysis_agitans.n.01", 3},
		{"The red-winged blackbird sings.", "blackbird", "red-winged_blackbird.n.01", 4},
		{"He took a blood-pressure pill.", "pressure", "blood_pressure.n.01", 3},
		{"Two barn_owls flew past.", "barn_owls", "barn_owl.n.01", 1},
		{"Taco Bell opened in 1962.", "Taco", "taco.n.02", 1},
		{"They visited Costa Rica.", "Rica", "costa_rica.n.01", 2},
		{"They live in a white house.", "house", "house.n.01", 1},
		{"The match was won by Irving Crane.", "Crane", "", 0},
	} {
		if got := annotated(t, analyzer, test.text, test.last); got.Sense.Name() != test.want || got.SenseWords != test.tokens {
			t.Errorf("%s: %s is %s, of %d tokens", test.text, test.last, got.Sense.Name(), got.SenseWords)
		}
	}
}

func TestSensesDependOnTheirSentenceAlone(t *testing.T) {
	used := sense.New()
	words := strings.Fields("the bass of prey bird Birds - 's glasses Turkey date Crane zzz ’ eat")
	rapid.Check(t, func(t *rapid.T) {
		tokens := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) language.Token {
			form := rapid.SampledFrom(words).Draw(t, "form")
			tags := []language.Tag{language.NN, language.NNS, language.NNP, language.IN, language.HYPH, language.POS}
			tag := rapid.SampledFrom(tags).Draw(t, "tag")
			return language.Token{Form: form, Lemma: strings.TrimSuffix(form, "s"), Tag: tag}
		}), 0, 120).Draw(t, "tokens")
		again := slices.Clone(tokens)
		used.Tag(&language.Sentence{Tokens: tokens})
		sense.New().Tag(&language.Sentence{Tokens: again})
		if !slices.Equal(tokens, again) {
			t.Fatalf("a used tagger gives %v, a new one %v", tokens, again)
		}
	})
}

func BenchmarkTag(b *testing.B) {
	var sentences []language.Sentence
	analyzer, words := pipeline.New(), 0
	text, err := textfile.Read(sharedtest.Path(b, "data/corpus/wikipedia-for-schools-2007.jsonl.gz"))
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.Lines(text[:4<<20]) {
		var document struct{ Text string }
		_ = json.Unmarshal([]byte(line), &document) // the last line is cut short
		for _, sentence := range analyzer.Split(document.Text).Sentences {
			sentence.Tokens = slices.Clone(sentence.Tokens)
			analyzer.Annotate(&sentence, language.Tags)
			sentences = append(sentences, sentence)
		}
		words += len(strings.Fields(document.Text))
	}
	tagger := sense.New()
	for b.Loop() {
		for i := range sentences {
			tagger.Tag(&sentences[i])
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*words), "ns/word")
}
