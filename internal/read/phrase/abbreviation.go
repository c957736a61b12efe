package phrase

import (
	"slices"
	"strings"
	"unicode"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
)

// definition is a place where a document spells out an abbreviation.
type definition struct {
	long string
	// next is the word after the brackets: "cells" in "embryonic stem (ES) cells".
	next   string
	offset int32
}

// longForm gives what an abbreviation last stood for before an offset, or else what it first stands for.
func (d *Document) longForm(short string, offset int32) (string, bool) {
	if !IsShortForm(short) {
		return "", false
	}
	if d.abbreviations == nil {
		d.abbreviations = map[string][]definition{}
		for i := range d.doc.Sentences {
			d.findDefinitions(d.doc.Sentences[i].Tokens)
		}
	}
	definitions := d.abbreviations[short]
	if len(definitions) == 0 {
		return "", false
	}
	after, _ := slices.BinarySearchFunc(definitions, offset+1, func(def definition, offset int32) int { return int(def.offset - offset) })
	return definitions[max(after-1, 0)].long, true
}

// spellsOut reports whether a name is the long form of an abbreviation.
func (d *Document) spellsOut(short lang.Token, name string) bool {
	long, found := d.longForm(strings.TrimSuffix(short.Form, "s"), short.Start)
	return found && lexicon.Key(long) == lexicon.Key(name)
}

// spellInner writes out an abbreviation before a name's last word, if it was defined inside that name or the whole is then known.
// So "ES cell" is spelled out, and "DNA polymerase" is not.
func (d *Document) spellInner(name string, offset int32) string {
	for at := 0; ; {
		short, rest, more := strings.Cut(name[at:], " ")
		if !more {
			return name
		}
		if long, found := d.longForm(short, offset); found && !d.knows(name) {
			next, _, _ := strings.Cut(rest, " ")
			spelled := name[:at] + long + " " + rest
			isInside := func(def definition) bool { return stem(def.next) == stem(next) }
			if slices.ContainsFunc(d.abbreviations[short], isInside) || d.knows(spelled) {
				return spelled
			}
		}
		at += len(short) + 1
	}
}

// withLongForm puts a long form after the words before its abbreviation, and says nothing twice: "human HIV" is no "human human…".
func withLongForm(before, long string) string {
	if strings.HasPrefix(strings.ToLower(long), strings.ToLower(before)) {
		return long
	}
	return before + long
}

// findDefinitions finds "long form (LF)" and "LF (long form)" by their letters, after Schwartz and Hearst.
func (d *Document) findDefinitions(tokens []lang.Token) {
	for open := 1; open < len(tokens); open++ {
		if tokens[open].Form != "(" {
			continue
		}
		inside := tokens[open+1 : min(open+maxWords, len(tokens))]
		end := slices.IndexFunc(inside, func(token lang.Token) bool { return token.Form == ")" || token.Form == ";" || token.Form == "," })
		if end < 1 || listsShortForms(inside) {
			continue
		}
		short, words := d.text(inside[:end]), tokens[max(open-maxWords, 0):open]
		if !IsShortForm(short) {
			short, words = tokens[open-1].Form, inside[:end]
		}
		if !IsShortForm(short) {
			continue
		}
		plural := strings.HasSuffix(short, "s")
		short = strings.TrimSuffix(short, "s")
		if start := spelledFrom(short, words); start != lang.None {
			long := d.text(words[start:])
			if &words[start] == &tokens[0] {
				long = d.uncapitalised(long, words[start])
			}
			long = d.singularLongForm(long, plural)
			next := tokens[min(open+end+2, len(tokens)-1)].Form
			d.abbreviations[short] = append(d.abbreviations[short], definition{long, next, words[start].Start})
		}
	}
}

// uncapitalised takes from a long form the capital that it has for opening a sentence.
func (d *Document) uncapitalised(long string, first lang.Token) string {
	lower := strings.ToLower(first.Form)
	isTitled := strings.Contains(long, " ") && lang.IsCapitalised(lexicon.LastWord(long))
	if !isTitled && (lexicon.IsCommonWord(lower) || first.Form == capitalise(lower) && !isSymbol(first.Form) && d.lowers(lower, first.Start)) {
		return lower + long[len(first.Form):]
	}
	return long
}

// singularLongForm makes a long form's head singular, even if its short form is no plural: authors also write "shift assays (EMSA)".
func (d *Document) singularLongForm(long string, isPlural bool) string {
	upToHead := lexicon.BeforeLink(long)
	if isPlural && !lexicon.IsPlural(lexicon.LastWord(upToHead)) {
		upToHead = long
	}
	head := lexicon.LastWord(upToHead)
	if !isPlural && (lang.IsCapitalised(head) || !lexicon.IsPlural(head) || d.knowsOnlyPlural(long)) {
		return long
	}
	return strings.TrimSuffix(upToHead, head) + lexicon.Singular(head) + long[len(upToHead):]
}

// listsShortForms is true of the inside of "stop codon (TAA, TAG or TGA)", which names members and abbreviates nothing.
func listsShortForms(inside []lang.Token) bool {
	const fewest = 3
	items := 0
	for _, token := range inside {
		if IsShortForm(token.Form) {
			items++
		} else if token.Form != "," && token.Tag != lang.CC {
			break
		}
	}
	return items >= fewest
}

func (d *Document) knowsOnlyPlural(name string) bool {
	return d.knows(name) && !d.knows(lexicon.SingularKey(name))
}

func (d *Document) text(tokens []lang.Token) string {
	var text strings.Builder
	for i, token := range tokens {
		if i > 0 && tokens[i-1].End < token.Start {
			text.WriteByte(' ')
		}
		text.WriteString(strings.ReplaceAll(token.Form, "’", "'"))
	}
	return text.String()
}

// IsShortForm reports whether a word is written like an abbreviation that a document may spell out.
func IsShortForm(word string) bool {
	const longest = 10
	capitals := 0
	for _, r := range word {
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	return capitals >= 2 && len(word) <= longest && 2*capitals >= len(word)-1 && !strings.Contains(word, " ")
}

// spelledFrom gives the last word from which the words hold a short form's letters in order, or None.
// A start from which the words' initials alone give the letters is preferred.
func spelledFrom(short string, words []lang.Token) int {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, short)
	found, initials, whole := lang.None, "", ""
	for start := len(words) - 1; start >= 0 && len(strings.ReplaceAll(initials, "-", "")) <= len(letters)+2; start-- {
		word := strings.ToLower(words[start].Form)
		if !isWord(word) && !slices.Contains([]string{"-", "–", "'s", "’s", "/"}, word) {
			break
		}
		// A long form does not hold its short form, and an article ends the search for a better one.
		if form := words[start].Form; form == short || found != lang.None && (form == "a" || form == "an") {
			break
		}
		initials, whole = word[:1]+initials, word+whole
		followsHyphen := start > 0 && words[start-1].End == words[start].Start && words[start-1].Form == "-"
		if word[0] != letters[0] || isSmallWord(word) || len(whole) <= len(short) || followsHyphen {
			continue
		}
		if isSubsequence(letters, initials) {
			return start
		}
		if found == lang.None && len(strings.ReplaceAll(initials, "-", "")) <= len(letters)+1 && isSubsequence(letters, whole) {
			found = start
		}
	}
	return found
}

var isSmallWord = lang.WordSet(`a an the of and or in on to for as is are by with at from called`)

func isSubsequence(letters, text string) bool {
	for _, letter := range letters {
		at := strings.IndexRune(text, letter)
		if at < 0 {
			return false
		}
		text = text[at+1:]
	}
	return true
}
