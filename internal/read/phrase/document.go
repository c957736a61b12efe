package phrase

import (
	"slices"
	"strings"

	"espalier/internal/base/memo"
	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
)

// Document is what naming knows beyond the sentence: the ontology's names, and the document's own usage.
type Document struct {
	lexicon *lexicon.Lexicon
	traits  *memo.Table[*traits]
	// entries holds common names, then proper ones.
	entries [2]*memo.Table[*entry]

	doc *lang.Doc
	// part holds the sentences whose usage and capitals count.
	part     []lang.Sentence
	titleKey string
	// capitals holds, in lower case, the words that are capitalised inside a sentence. It is filled when first asked.
	capitals      map[string]bool
	abbreviations map[string][]definition
	// species and people hold the long forms of "L. monocytogenes" and "Ms Okonkwo". They too are filled when first asked.
	species, people map[string]string
	citations       *citations
	usage           usage
	topic           topic
}

// NewDocument makes the state for one thread.
func NewDocument(s *scope.Scope) *Document {
	return &Document{lexicon: s.Lexicon, traits: memo.New(traitsOf), entries: [...]*memo.Table[*entry]{newEntries(false), newEntries(true)}}
}

// Reset starts on the next document, which needs only its tokens. It mends them, so it comes before they are tagged.
func (d *Document) Reset(doc *lang.Doc, title string) {
	title, _, _ = strings.Cut(title, " (")
	*d = Document{lexicon: d.lexicon, traits: d.traits, entries: d.entries, usage: usage{slots: d.usage.slots}}
	d.doc, d.part, d.titleKey = doc, doc.Sentences, lexicon.Key(title)
	for i := range doc.Sentences {
		doc.Sentences[i].Tokens = d.mend(doc.Sentences[i].Tokens)
	}
}

// EnterParagraph has only the paragraph that starts at a sentence show how words are used. A book has nearly every word in some way.
func (d *Document) EnterParagraph(first int) {
	rest := d.doc.Sentences[first:]
	if end := slices.IndexFunc(rest, func(s lang.Sentence) bool { return s.Paragraph != rest[0].Paragraph }); end >= 0 {
		rest = rest[:end]
	}
	d.part, d.capitals, d.usage.filled = rest, nil, false
}

func (d *Document) capitalises(word string) bool {
	if d.capitals == nil {
		d.capitals = map[string]bool{}
		for i := range d.part {
			tokens := d.part[i].Tokens
			for j := 1; j < len(tokens); j++ {
				if form, before := tokens[j].Form, tokens[j-1].Form; lang.IsCapitalised(form) && !isAllCapitals(form) &&
					d.part[i].Block != lang.Heading && (j > 1 && before == "," || hasLetter(before)) {
					d.capitals[strings.ToLower(form)] = true
				}
			}
		}
	}
	return d.capitals[word]
}

// lowers reports whether the text near an offset has a word in lower case.
func (d *Document) lowers(word string, offset int32) bool {
	near, base := d.near(offset), strings.TrimSuffix(word, "s")
	return strings.Contains(near, " "+base) || strings.Contains(near, "\n"+base)
}

func (d *Document) near(offset int32) string {
	const reach = 2000
	return d.doc.Text[max(int(offset)-reach, 0):min(int(offset)+reach, len(d.doc.Text))]
}

func (d *Document) knows(name string) bool {
	_, found := d.lexicon.Term(lexicon.Key(name))
	return found || len(lexicon.WordNetSenses(name)) > 0
}

// Link finds a name in the ontology and in WordNet. Of several senses it keeps the one that the context chooses.
func (d *Document) Link(name *Name, choose func() wordnet.Synset) {
	name.Term, name.Sense, name.Senses, name.Ending, name.Whole = 0, wordnet.NoSynset, nil, "", false
	known := d.entries[flags(name.Proper)].Of(name.Name)
	if senses := known.senses; len(senses) > 0 {
		name.Senses, name.Ending, name.Whole = senses, known.ending, known.ending == name.Name
		name.Sense = senses[0]
		if len(senses) > 1 {
			name.Sense = senses[max(slices.Index(senses, choose()), 0)]
		}
	}
	if d.lexicon.LinksBySense() {
		if name.Whole {
			name.Term = int32(name.Sense)
		}
		return
	}
	find := d.lexicon.Kind
	if name.Proper {
		find = d.lexicon.Term
	}
	if id, found := find(known.key); found {
		name.Term = int32(id) + 1
	}
}

// entry is what a name's words alone decide: its key, and the senses of its longest ending that WordNet has.
type entry struct {
	key, ending string
	senses      []wordnet.Synset
}

func newEntries(proper bool) *memo.Table[*entry] {
	return memo.New(func(name string) *entry {
		for ending := range lexicon.HeadEndings(name) {
			if senses := fittingSenses(ending, proper, ending == name); len(senses) > 0 {
				return &entry{lexicon.Key(name), ending, senses}
			}
		}
		return &entry{key: lexicon.Key(name)}
	})
}

// fittingSenses leaves out the senses that a name's case rules out: "turkey" is no country, and "Ormund Smith" no Smith.
func fittingSenses(ending string, proper, whole bool) []wordnet.Synset {
	senses := lexicon.WordNetSenses(ending)
	if len(senses) == 0 {
		return nil
	}
	entry := wordnet.Lookup(strings.ToLower(ending))
	hasCapital := strings.ToLower(ending) != ending
	fits := func(sense wordnet.Synset) bool {
		switch {
		case !whole:
			return !sense.IsInstance()
		case entry == wordnet.NoEntry || strings.Contains(ending, " "):
			return true
		case lexicon.IsAbbreviation(ending):
			return slices.Contains(sense.Words(), ending)
		case proper && slices.ContainsFunc(senses, func(other wordnet.Synset) bool { return other.Capitalises(entry) }):
			return sense.Capitalises(entry)
		}
		return hasCapital || !sense.IsInstance()
	}
	if !slices.ContainsFunc(senses, func(sense wordnet.Synset) bool { return !fits(sense) }) {
		return senses
	}
	return slices.DeleteFunc(slices.Clone(senses), func(sense wordnet.Synset) bool { return !fits(sense) })
}

func (d *Document) knowsLonger(name string) bool { return strings.Contains(name, " ") && d.knows(name) }
