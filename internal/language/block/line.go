package block

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/language"
)

const (
	widestWrap     = 200 // no editor wraps lines as long as this
	longestHeading = 100
	longestItem    = 40 // of a list without bullets
)

// wraps says whether lines[at], in a block that began with lines[first], runs on into the next line.
func wraps(lines []line, first, at int) bool {
	text, next := lines[at].text, lines[at+1].text
	switch {
	case isMarkedHeading(next) || isRule(next) || isRule(text) || hasBullet(next) || startsBareList(lines, at+1):
		return false
	case hasNumber(next) && (endsSentence(text) || hasNumber(lines[first].text) || strings.HasPrefix(next, "1.")):
		return false
	case startsLower(next) || endsOpen(text):
		return true
	case len(text) > widestWrap:
		return false
	}
	width := 0
	for _, near := range lines[max(0, at-2):min(len(lines), at+4)] {
		width = max(width, len(near.text))
	}
	nextWord, _, _ := strings.Cut(next, " ")
	if hadRoom := len(text)+1+len(nextWord) < min(width, widestWrap)*2/3; hadRoom {
		return false
	}
	if at > first || endsSentence(text) {
		return true
	}
	return !hasBullet(text) && !hasNumber(text) && !isTitle(text)
}

func startsLower(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(r)
}

func endsSentence(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"')]”’*_`))
	return strings.ContainsRune(".!?:;…", r)
}

// endsOpen is true of a line whose last word cannot end a heading or a sentence.
func endsOpen(text string) bool {
	if r, _ := utf8.DecodeLastRuneInString(text); strings.ContainsRune(",-‐(&\u00ad", r) {
		return true
	}
	word := text[strings.LastIndexByte(text, ' ')+1:]
	return word != "A" && leadsOn(strings.ToLower(word))
}

// leadsOn is true of the small words that promise more, and that a title leaves in lower case.
var leadsOn = language.WordSet(`a an the and or but nor of in on at to by for from with into as
	than that is are was were its their such like including especially other`)

// isTitle is true of a short line that is capitalised as titles are.
func isTitle(text string) bool {
	if !looksLikeHeading(text) || strings.Contains(text, ",") || len(text) > 60 {
		return false
	}
	for word := range strings.FieldsSeq(text) {
		if isVerb := strings.EqualFold(word, "is") || strings.EqualFold(word, "are"); isVerb || startsLower(word) && !leadsOn(word) {
			return false
		}
	}
	return true
}

func looksLikeHeading(text string) bool {
	return len(text) <= longestHeading && !endsSentence(text) && !startsLower(text) && strings.Count(text, " ") < 12
}

func isMarkedHeading(text string) bool {
	return text[0] == '#' && strings.HasPrefix(strings.TrimLeft(text, "#"), " ") ||
		strings.HasPrefix(text, "==") && strings.HasSuffix(text, "==")
}

// isRule is true of a line drawn with marks, such as a heading's underline.
func isRule(text string) bool { return len(text) >= 3 && strings.Trim(text, "-=_*~") == "" }

func hasBullet(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune("•◦▪▫‣●○■□·⁃\uf0b7", r) {
		return true
	}
	return strings.ContainsRune("-*+–", r) && size < len(text) && (text[size] == ' ' || text[size] == '\t')
}

// hasNumber is true of a line that starts like "3. ", "b) " or "(2) ".
func hasNumber(text string) bool {
	text = strings.TrimPrefix(text, "(")
	rest := strings.TrimLeft(text, "0123456789")
	digits := len(text) - len(rest)
	if digits == 0 {
		return len(text) > 3 && text[0] >= 'a' && text[0] <= 'h' && text[1:3] == ") "
	}
	return digits <= 2 && len(rest) > 2 && (rest[0] == '.' || rest[0] == ')') && (rest[1] == ' ' || rest[1] == '\t')
}

// startsBareList is true of the first of several short lines after a colon.
func startsBareList(lines []line, at int) bool {
	return at > 0 && at+1 < len(lines) && strings.HasSuffix(lines[at-1].text, ":") &&
		!hasBullet(lines[at].text) && !hasNumber(lines[at].text) && isBareItem(lines[at].text) && isBareItem(lines[at+1].text)
}

func isBareItem(text string) bool {
	return len(text) <= longestItem && !endsSentence(text) && !endsOpen(text) && !strings.Contains(text, ",")
}
