package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	lang "espalier/internal/language"
)

const (
	raisedDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	citedNumbers = "0123456789,-–" + raisedDigits + "⁻˒"
	// shortestCited keeps the digits of "m²", "int4" and "base64".
	shortestCited = len("cells")
)

// dropCitation takes the numbers off "amoxicillin¹²", "amoxicillin12,13", "cells.12" and "cells[12]".
func (d *Document) dropCitation(chunk []lang.Token, followsWord bool) []lang.Token {
	for i := range chunk {
		form := chunk[i].Form
		word := strings.TrimRight(form, citedNumbers)
		end := numbersEnd(chunk, i+1)
		switch {
		case word == "" && strings.ContainsAny(form, raisedDigits) && (i > 0 || followsWord):
			return append(chunk[:i], chunk[end:]...)
		case word != form && hasLetter(word) && d.isCited(word, form[len(word):], end > i+1, int(chunk[i].Start)):
			chunk[i].Form, chunk[i].End = word, chunk[i].End-int32(len(form)-len(word))
			return append(chunk[:i+1], chunk[end:]...)
		case i > 0 && end > i+1 && end == len(chunk) && followsClause(chunk[i-1].Form, form):
			return chunk[:i+1]
		case i > 0 && form == "[" && end > i+1 && end < len(chunk) && chunk[end].Form == "]" && len(chunk[i-1].Form) >= shortestCited:
			if end+1 == len(chunk) || !isWord(chunk[end+1].Form) {
				return append(chunk[:i], chunk[end+1:]...)
			}
		}
	}
	return chunk
}

// numbersEnd gives the token after the last number of a list such as ",13–15".
func numbersEnd(chunk []lang.Token, from int) int {
	end := from
	for i := from; i < min(len(chunk), from+longestCompound) && strings.Trim(chunk[i].Form, citedNumbers) == ""; i++ {
		if last, _ := utf8.DecodeLastRuneInString(chunk[i].Form); unicode.IsNumber(last) {
			end = i + 1
		}
	}
	return end
}

func followsClause(word, mark string) bool {
	return (mark == "." || mark == "," || mark == ";") && (word == ")" || len(word) > len("Fig") && hasLetter(word))
}

// isCited tells a citation's number from one that is part of a name, as in "claudin1" and "float8".
func (d *Document) isCited(word, numbers string, listed bool, at int) bool {
	if strings.ContainsAny(numbers, raisedDigits) {
		return utf8.RuneCountInString(word) > len("cm")
	}
	if len(word) < shortestCited || strings.ContainsFunc(word[1:], func(r rune) bool { return !unicode.IsLower(r) }) {
		return false
	}
	if d.citations == nil {
		d.citations = findCitations(d.doc.Text)
	}
	return d.citations.holds(word, numbers, listed, at)
}
