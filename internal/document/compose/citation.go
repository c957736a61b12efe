package compose

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// separators stand between the citations of a run.
const separators = " \t\r\n\u00a0\u2009,;–-"

// Cite takes the text of a link to a reference or a note. It is dropped with its brackets,
// unless it is a part of its sentence, as in "Roe (2020) found".
func (t *Text) Cite(text string) {
	if len(t.raised) > 0 {
		t.settleRaised(" ")
	}
	trimmed := strings.TrimSpace(text)
	bracketed := t.citing || t.opener() != 0 || strings.IndexAny(trimmed, "([") == 0
	if !bracketed && utf8.RuneCountInString(trimmed) > 1 && strings.ContainsFunc(text, unicode.IsLetter) {
		t.Write(text)
		return
	}
	t.citing, t.held = true, t.held[:0]
}

// opener gives the bracket that the block ends in, or 0.
func (t *Text) opener() byte {
	if last := len(t.text) - 1; t.open && (t.text[last] == '(' || t.text[last] == '[') {
		return t.text[last]
	}
	return 0
}

// afterCitation gives what is to be written of the text that follows a citation.
func (t *Text) afterCitation(text string) string {
	beyond := strings.TrimLeft(text, separators)
	if beyond == "" {
		t.held = append(t.held, text...)
		return ""
	}
	text, t.citing = string(t.held)+text, false
	switch first, _ := utf8.DecodeRuneInString(text); {
	case t.opener() != 0 && (beyond[0] == ')' || beyond[0] == ']'):
		t.text, t.gap = bytes.TrimSuffix(t.text[:len(t.text)-1], []byte(" ")), 0
		t.open = len(t.text) > 0 && t.text[len(t.text)-1] != '\n'
		return beyond[1:]
	case t.opener() != 0:
		return beyond
	case unicode.IsLetter(first):
		return " " + text
	}
	if t.gap == ' ' {
		t.gap = 0
	}
	return text
}

// Raise adds a superscript. A citation number or a note's sign is dropped; an exponent, a charge or an isotope stays.
func (t *Text) Raise(text string) { t.raised = append(t.raised, text...) }

var exponentDigits = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻", "−", "⁻", "–", "⁻")

func (t *Text) settleRaised(following string) {
	raised := string(t.raised)
	t.raised = t.raised[:0]
	trimmed := strings.TrimSpace(raised)
	word := t.lastWord()
	number := strings.TrimLeft(trimmed, "-−–")
	whole := number != "" && strings.Trim(number, "0123456789") == ""
	isRatio := word == "δ" || word == "Δ"
	isotope := whole && beginsElement(following) && !strings.HasSuffix(raised, " ") && (isRatio || word == "" && t.beginsWord())
	switch {
	case whole && !isotope && takesExponent(word, number, number != trimmed):
		t.Write(exponentDigits.Replace(raised))
	case isotope, !isNoteSign(trimmed):
		t.Write(raised)
	default:
		t.citing, t.held = true, t.held[:0]
		if strings.HasSuffix(raised, " ") {
			t.held = append(t.held, ' ')
		}
	}
}

// beginsElement is true of "C-labelled" and "Tc", and false of the word that follows a footnote's own number.
func beginsElement(text string) bool {
	rest := strings.TrimLeft(text[1:], "abcdefghijklmnopqrstuvwxyz")
	return 'A' <= text[0] && text[0] <= 'Z' && len(text)-len(rest) <= len("Tc")
}

func (t *Text) beginsWord() bool {
	return !t.open || t.gap != 0 || strings.IndexByte("([/-", t.text[len(t.text)-1]) >= 0
}

// lastWord gives the letters and digits that the next text would touch.
func (t *Text) lastWord() string {
	if !t.open || t.gap != 0 {
		return ""
	}
	const longest = 16
	tail := t.text[max(len(t.text)-longest, 0):]
	return string(tail[len(bytes.TrimRightFunc(tail, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })):])
}

var lengthUnits = []string{"km", "dm", "cm", "mm", "µm", "μm", "nm", "ft", "pc", "kpc", "Mpc", "sp"}

func takesExponent(word, number string, negative bool) bool {
	unit := strings.TrimLeft(word, "0123456789")
	squared := number == "2" || number == "3"
	letter := utf8.RuneCountInString(unit) == 1 && (unit == strings.ToLower(unit) || unit == "R")
	return word != "" && (negative || unit == "" && len(word) < len("1990") || squared && (letter || slices.Contains(lengthUnits, unit)))
}

// isNoteSign is true of "12", "3,4", "5–7", "[8]", "†" and ",". It is false of the "2+" and "−/−" that belong to names.
func isNoteSign(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.Trim(text, "0123456789[]()*∗†‡§¶#.−"+separators) == "" && !strings.ContainsRune("-−–", last) ||
		strings.HasPrefix(text, "[") && last == ']' || text == "®" || text == "™" || text == "TM"
}
