package token

import "strings"

const softHyphen = '\u00ad'

// rejoin emits a word that soft hyphens or a line's end have split, and gives its end.
// It gives 0 if the run text[start:end] is not the first part of one.
func (s *scanner) rejoin(start, end int) int {
	var joined strings.Builder
	for part := start; ; {
		next := s.continuation(part, end)
		if next == 0 && part == start {
			return 0
		}
		joined.WriteString(s.text[part:end])
		if next == 0 {
			break
		}
		part, end = next, s.runEnd(next)
	}
	s.emit(start, end)
	s.tokens[len(s.tokens)-1].Form = joined.String()
	return end
}

// continuation gives the place where the word that breaks off after text[part:end] goes on, or 0.
func (s *scanner) continuation(part, end int) int {
	r, size := s.runeAt(end)
	if r != '-' && r != '‐' && r != softHyphen {
		return 0
	}
	next := s.skipAny(end+size, " \t\r\n\f")
	if !s.wordRuneAt(next) {
		return 0
	}
	if r == softHyphen {
		return next
	}
	if !strings.ContainsAny(s.text[end:next], "\r\n") || !s.isOneWord(s.text[part:end], s.text[next:s.runEnd(next)]) {
		return 0
	}
	return next
}

// isOneWord tells "mam-mal" from "well-known" and "pre- and post-natal".
func (s *scanner) isOneWord(left, right string) bool {
	last := left[len(left)-1]
	if isDigit(last) || isDigit(right[0]) || isUpper(last) != isUpper(right[0]) || isGreekLetter(left) || len(left) == 1 {
		return false
	}
	if s.lexicon.Rank(left+right) > 0 {
		return true
	}
	if right == "and" || right == "or" {
		return false
	}
	// Stray syllables are in the lexicon too, but only among its rare words.
	isWord := func(part string) bool {
		rank := s.lexicon.Rank(part)
		return rank > 0 && (len(part) > 4 || rank < 10000)
	}
	return !isWord(left) || !isWord(right)
}
