package phrase

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/phrase/choice"
)

// mend gives the tagger the words of a paper or a manual as it knows words from treebanks.
// It makes one token of "benzo[a]pyrene" and "scipy.stats", and takes out citation marks. No sentence is left empty.
func (d *Document) mend(tokens []lang.Token) []lang.Token {
	dropHeading(&tokens[0])
	for i := range tokens {
		if form := &tokens[i].Form; strings.Contains(*form, "‐") || strings.Contains(*form, "‑") {
			*form = plainHyphens.Replace(*form)
		}
	}
	kept := 0
	for i := 0; i < len(tokens); {
		end := max(d.chunkEnd(tokens, i), polymerEnd(tokens, i))
		switch chunk := tokens[i:end]; {
		case isLigature(chunk[0].Form):
			var taken int
			kept, taken = closeLigature(tokens, kept, i)
			end = i + taken
		case len(chunk) == 2 && chunk[1].Form == "-" && end < len(tokens) && isBroken(chunk[0].Form, tokens[end].Form):
			tokens[end].Form, tokens[end].Start = chunk[0].Form+tokens[end].Form, chunk[0].Start
		case len(chunk) > 1 && chunk[0].Form == "-" && kept > 0 && endsSuffixed(tokens[kept-1].Form, chunk[1].Form):
			tokens[kept-1].End = chunk[0].Start
			kept += copy(tokens[kept:], chunk)
		case stemStart(tokens[:kept], chunk) != lang.None:
			stem := stemStart(tokens[:kept], chunk)
			tokens[stem].Form, tokens[stem].End = d.text(tokens[stem:kept]), chunk[3].Start
			kept = stem + 1 + copy(tokens[stem+1:], d.mendChunk(chunk[3:], true))
		case i == 0 && end == 1 && len(tokens) > 1 && isSymbol(tokens[1].Form) && isAbstractHeading(chunk[0].Form):
		case isPlainChunk(chunk):
			if kept != i {
				copy(tokens[kept:], chunk)
			}
			kept += len(chunk)
		default:
			kept += copy(tokens[kept:], d.mendChunk(chunk, kept > 0))
		}
		i = end
	}
	return tokens[:max(kept, 1)]
}

// plainHyphens writes a typesetter's hyphens as a curator types them.
var plainHyphens = strings.NewReplacer("‐", "-", "‑", "-")

// chunkEnd gives the end of the tokens that no space parts. It closes the gap that a line's end left in "disease- modifying".
func (d *Document) chunkEnd(tokens []lang.Token, start int) int {
	end := start + 1
	for ; end < len(tokens); end++ {
		last, next := &tokens[end-1], &tokens[end]
		if last.End == next.Start {
			continue
		}
		if end-start < 2 || last.Form != "-" || !d.continuesCompound(&tokens[end-2], next) {
			break
		}
		last.End = next.Start
	}
	return end
}

// continuesCompound is false of the word after the hyphen in "pre- and post-test", "cata- lytic" and "Note- This".
func (d *Document) continuesCompound(left, right *lang.Token) bool {
	if !isWord(left.Form) || !isWord(right.Form) || isBroken(left.Form, right.Form) || followsSuspended(right.Form) {
		return false
	}
	return strings.ContainsAny(d.doc.Text[left.End:right.Start], "\r\n") ||
		!lang.IsCapitalised(right.Form) && !isSmallWord(right.Form) && !lang.IsFunctionWord(right.Form) && hasLetter(left.Form)
}

var followsSuspended = lang.WordSet(`and or nor to but versus vs vs. than rather as`)

// polymerEnd gives the token after "poly(methyl methacrylate)", whose space parts nothing, or None.
func polymerEnd(tokens []lang.Token, i int) int {
	if i+1 == len(tokens) || tokens[i+1].Form != "(" || !strings.EqualFold(tokens[i].Form, "poly") {
		return lang.None
	}
	return bracketEnd(tokens[:min(len(tokens), i+maxWords)], i+1)
}

// isPlainChunk is the quick test for a word, perhaps with a mark after it, that needs no mending.
func isPlainChunk(chunk []lang.Token) bool {
	if len(chunk) > 2 || len(chunk) == 2 && chunk[1].Form != "," && chunk[1].Form != "." {
		return false
	}
	form := chunk[0].Form
	for i := range len(form) {
		if form[i] >= utf8.RuneSelf {
			return false
		}
	}
	return form[0] <= '9' || form[len(form)-1] > '9'
}

// mendChunk rewrites, in place, tokens that no space parts.
func (d *Document) mendChunk(chunk []lang.Token, followsWord bool) []lang.Token {
	chunk = d.dropCitation(chunk, followsWord)
	kept := chunk[:0]
	for i := 0; i < len(chunk); {
		token, end := chunk[i], compoundEnd(chunk, i)
		if end > i+1 {
			token.Form, token.End = d.text(chunk[i:end]), chunk[end-1].End
			// PubMed writes a subscript in brackets.
			if subscripted.MatchString(token.Form) {
				token.Form = strings.NewReplacer("(", "", ")", "").Replace(token.Form)
			}
		}
		if strings.ContainsAny(token.Form, "ﬀﬁﬂﬃﬄﬅﬆ") {
			token.Form = norm.NFKC.String(token.Form)
		}
		// Exports from databases part a list's items so.
		if token.Form == ";" && i > 0 && end < len(chunk) && hasLetter(chunk[end].Form) {
			token.Form = ","
		}
		kept, i = append(kept, token), end
	}
	return kept
}

var (
	subscripted = regexp.MustCompile(`^([A-Z][A-Za-z]{0,2}\(\d{1,2}[+-]?\))+[A-Z]?$`)
	// qualifier is what a chemical's name may end with in brackets: an oxidation state or a charge.
	qualifier = regexp.MustCompile(`^([IV]+|\d?[+-])$`)
	// locants open a chemical's name: "N,N-" and "3',5'-".
	locants = regexp.MustCompile(`^(([NOSop]|\d{1,2})['′’]*,)*([NOSop]|\d{1,2})['′’]*-\pL`)
)

// longestCompound keeps the time for a chunk in step with its length.
const longestCompound = 40

// compoundEnd gives the end of the chemical, gene or code name that starts at a token, or else of that token.
func compoundEnd(chunk []lang.Token, start int) int {
	chunk = chunk[:min(len(chunk), start+longestCompound)]
	form := func(i int) string {
		if i >= len(chunk) {
			return ""
		}
		return chunk[i].Form
	}
	end, isPath := start+1, form(start) == "/" && start == 0 && hasLetter(form(1)) && form(2) == "/"
	switch {
	case isPath, form(start) == "." && start == 0 && len(form(1)) > 1 && isAllCapitals(form(1)):
		end++
	case form(start) == "(" || form(start) == "[":
		if end = bracketEnd(chunk, start); end == lang.None || form(end) != "-" || !isWord(form(end+1)) {
			return start + 1
		}
		end += 2
	case !isWord(form(start)):
		return end
	case form(end) == "," || strings.ContainsAny(form(end), "'′’"):
		end = max(end, locantsEnd(chunk, start))
	}
	for {
		before, mark, after := form(end-1), form(end), form(end+1)
		switch {
		case mark == "(" || mark == "[":
			closed := bracketEnd(chunk, end)
			if closed == lang.None || !continuesName(before, chunk[end+1:closed-1], form(closed), form(closed+1)) {
				return end
			}
			end = closed
		case (before == ")" || before == "]" || before == "+") && isWord(mark), isSign(mark) && isSymbol(before) && !lang.IsDigits(after):
			end++
		case mark == "-" && (after == "(" || after == "[") && bracketEnd(chunk, end+1) != lang.None:
			end = bracketEnd(chunk, end+1)
		case mark == ":" && after == ":" && isWord(form(end+2)):
			end += 3
		case isPath && (mark == "/" || mark == "-" || mark == ".") && isWord(after):
			end += 2
		case bindsWords(before, mark, after):
			end += 2
		default:
			return end
		}
	}
}

func isSign(mark string) bool { return mark == "+" || mark == "++" || mark == "#" || mark == "⁺" }

// bindsWords is true of the marks inside "PI3K/Akt", "O157:H7", "CYP2D6*4", "scipy.stats" and "Na+-ATPase".
func bindsWords(before, mark, after string) bool {
	if !isWord(after) {
		return false
	}
	closes := before == ")" || before == "]" || before == "+"
	switch mark {
	case "-":
		return closes
	case "/":
		return isSymbol(before) && isSymbol(after) || (closes || isSymbol(before)) && lang.IsCapitalised(after) ||
			isSymbol(after) && (lang.IsCapitalised(before) || before == after)
	case ":":
		return isSymbol(before) && isSymbol(after)
	case "*":
		return isSymbol(before) && after[0] <= '9'
	case ".":
		opensSentence := lang.IsCapitalised(after) && (!isSymbol(after) || !isSymbol(before))
		return len(before) > 1 && hasLetter(before) && hasLetter(after) && !opensSentence
	}
	return false
}

// isSymbol is true of a word that is written as no plain word is: "CD4", "Na", "C", "mRNA".
func isSymbol(word string) bool {
	const element = len("Na")
	return hasLetter(word) && (lang.IsCapitalised(word) && len(word) <= element ||
		strings.ContainsFunc(word[1:], func(r rune) bool { return unicode.IsUpper(r) || unicode.IsDigit(r) }))
}

// continuesName tells the brackets of "benzo[a]pyrene", "iron(III)" and "B(12)" from those of "cells(12)" and "file(s)".
func continuesName(before string, inside []lang.Token, next, afterNext string) bool {
	var content string
	for i := range inside {
		content += inside[i].Form
	}
	if content == "" || content == "s" || len(content) > longestCompound {
		return false
	}
	return hasLetter(next) && isWord(next) || next == "-" && isWord(afterNext) || qualifier.MatchString(content) ||
		strings.EqualFold(before, "poly") || subscripted.MatchString(before+"("+content+")") && len(before) <= len("Ca")
}

// bracketEnd gives the token after the bracket that closes one, or None.
func bracketEnd(chunk []lang.Token, open int) int {
	depth := 0
	for i := open; i < len(chunk); i++ {
		switch chunk[i].Form {
		case "(", "[":
			depth++
		case ")", "]":
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return lang.None
}

func locantsEnd(chunk []lang.Token, start int) int {
	text := ""
	for i := start; i < len(chunk); i++ {
		if text += chunk[i].Form; i > start && chunk[i-1].Form == "-" {
			if locants.MatchString(text) {
				return i + 1
			}
			break
		}
	}
	return lang.None
}

// endsSuffixed is true of "NPR1 -dependent", where the end of italics became a space. A command's "-verbose" is no suffix.
func endsSuffixed(word, suffix string) bool {
	isParticiple := strings.HasSuffix(suffix, "ed") || strings.HasSuffix(suffix, "ent") || strings.HasSuffix(suffix, "ing")
	return hasLetter(word) && (isParticiple || suffix == "like" || suffix == "specific")
}

// stemStart gives the start of the words that a chunk abbreviates inside one name, as in "nuclear factor (NF)-kappaB", or None.
func stemStart(before, chunk []lang.Token) int {
	if len(chunk) < 5 || chunk[0].Form != "(" || chunk[2].Form != ")" || chunk[3].Form != "-" || !IsShortForm(chunk[1].Form) {
		return lang.None
	}
	if index := chunk[4].Form; !isSymbol(index) && !lang.IsDigits(index) && !lexicon.IsGreekLetter(index) {
		return lang.None
	}
	return spelledFrom(chunk[1].Form, before)
}

// isBroken is true of the halves of "cata- lytic", where a line's end became a space.
func isBroken(left, right string) bool {
	return !followsSuspended(right) && hasLetter(right) && choice.Vocabulary().Rank(left+right) > 0
}

func isLigature(form string) bool {
	return form[0] == 'f' && (form == "fi" || form == "fl" || form == "ff" || form == "ffi" || form == "ffl")
}

// closeLigature joins "cystic fi brosis" and "in fl ammation", as PDF readers leave them.
// Of the tokens before the ligature, so many are kept. It gives how many are kept after it, and how many it took.
func closeLigature(tokens []lang.Token, kept, at int) (nowKept, taken int) {
	token := tokens[at]
	if at+1 < len(tokens) && hasLetter(tokens[at+1].Form) {
		next := tokens[at+1]
		rest := token.Form + next.Form
		switch {
		case kept > 0 && lexicon.IsEnglish(strings.ToLower(tokens[kept-1].Form)+rest):
			tokens[kept-1].Form, tokens[kept-1].End = tokens[kept-1].Form+rest, next.End
			return kept, 2
		case lexicon.IsEnglish(rest):
			token.Form, token.End = rest, next.End
			tokens[kept] = token
			return kept + 1, 2
		}
	}
	tokens[kept] = token
	return kept + 1, 1
}

// isAbstractHeading is true of a heading of a structured abstract, which exports run into the first word after it.
var isAbstractHeading = lang.WordSet(`Abstract Aim Aims Background Conclusion Conclusions Discussion Findings Introduction
	Methods Objective Objectives Purpose Results Summary`)

// dropHeading takes the heading off "BackgroundCholera".
func dropHeading(first *lang.Token) {
	if glued := 1 + strings.IndexFunc(first.Form[1:], unicode.IsUpper); isAbstractHeading(first.Form[:glued]) {
		first.Form, first.Start = first.Form[glued:], first.Start+int32(glued)
	}
}
