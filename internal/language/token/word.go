package token

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// word emits the word that starts at a position, and gives its end.
func (s *scanner) word(start int) int {
	end := s.runEnd(start)
	if stop := s.address(start, end); stop > 0 {
		s.emit(start, stop)
		return stop
	}
	if stop := s.rejoin(start, end); stop > 0 {
		return stop
	}
	for part := start; ; {
		r, size := s.runeAt(end)
		if size == 0 || r == ' ' || !s.wordRuneAt(end+size) {
			break
		}
		next := s.runEnd(end + size)
		if !s.binds(r, start, s.text[part:end], s.text[end+size:next], next) {
			break
		}
		part, end = end+size, next
	}
	form := s.text[start:end]
	if len(form) == 1 && form[0]|0x20 == 'w' && s.byteAt(end) == '/' && !s.wordRuneAt(end+1) {
		s.emit(start, end+1)
		return end + 1
	}
	if cut := cliticStart(form); cut > 0 {
		s.emit(start, start+cut)
		s.emit(start+cut, end)
	} else if cut := unitStart(form); cut > 0 {
		s.emit(start, start+cut)
		s.emit(start+cut, end)
	} else {
		s.emitWord(start, end)
	}
	return end
}

// binds says whether a mark between two runs of letters and digits is inside a word.
// The word so far begins at start, and the right run ends at next.
func (s *scanner) binds(mark rune, start int, left, right string, next int) bool {
	digits := isDigit(left[len(left)-1]) && isDigit(right[0])
	switch mark {
	case '.':
		return digits || isInitials(left, right)
	case ',':
		return digits && len(left) <= 3 && (len(right) == 3 || len(right) < 3 && s.byteAt(next) == '-')
	case ':':
		return digits
	case '/':
		twoLetters := len(left) == 1 && len(right) == 1 && isLower(left[0]) && isLower(right[0])
		return twoLetters || digits && (len(left) <= 2 || s.byteAt(next) == '/')
	case '-', '‐', '‑':
		if digits {
			return s.isDialled(start, left, right, next)
		}
		return isBoundPrefix(left) || isGreekLetter(left) || isGreekLetter(right)
	case '&':
		return len(left) <= 2 && len(right) <= 2 && isUpper(left[0]) && isUpper(right[0])
	case '_':
		return true
	}
	return isApostrophe(mark) && !(isDigit(left[0]) && isDigit(right[0]))
}

// isDialled tells a telephone number or a date from a range such as 1990-1995.
func (s *scanner) isDialled(start int, left, right string, next int) bool {
	return (len(left) == 3 || len(left) == 1) && len(right) == 4 && right[2:] != "00" ||
		s.byteAt(next) == '-' && isDigit(s.byteAt(next+1)) ||
		next-start < 24 && strings.Count(s.text[start:next], "-") > 1
}

// isInitials is true of the neighbouring parts of U.S, e.g and Ph.D.
func isInitials(left, right string) bool {
	if !isLetter(left[0]) || !isLetter(right[0]) {
		return false
	}
	return len(left) == 1 && len(right) == 1 || left == "Ph" && right == "D" || len(left) == 1 && right == "Sc"
}

func isGreekLetter(run string) bool {
	r, size := utf8.DecodeRuneInString(run)
	return size > 1 && size == len(run) && unicode.Is(unicode.Greek, r)
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '`' || r == '´' }

// cliticStart finds the n't of "isn't" and the 's of "Crohn's", or gives 0.
func cliticStart(form string) int {
	at := strings.LastIndexFunc(form, isApostrophe)
	if at <= 0 {
		return 0
	}
	_, size := utf8.DecodeRuneInString(form[at:])
	switch strings.ToLower(form[at+size:]) {
	case "s":
		if isDigit(form[at-1]) && form[at-1] == '0' {
			return 0 // the 1990's
		}
		return at
	case "m", "d", "re", "ve", "ll":
		return at
	case "t":
		if form[at-1]|0x20 == 'n' {
			return at - 1
		}
	}
	return 0
}

// unitStart finds the unit of "10kg", or gives 0.
func unitStart(form string) int {
	if !isDigit(form[0]) {
		return 0
	}
	at := strings.IndexFunc(form, unicode.IsLetter)
	if at < 0 || !isUnit(form[at:]) {
		return 0
	}
	return at
}

// emitWord emits a word, or the two that are fused in it.
func (s *scanner) emitWord(start, end int) {
	if cut := fusedAt(s.text[start:end]); cut > 0 {
		s.emit(start, start+cut)
		start += cut
	}
	s.emit(start, end)
}
