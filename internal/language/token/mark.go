package token

import (
	"strings"
	"unicode"
)

// mark emits the punctuation that starts at a position, and gives its end.
func (s *scanner) mark(start int, r rune, size int) int {
	end := start + size
	switch {
	case r == '.' && isDigit(s.byteAt(end)) && s.byteAt(start-1) <= ' ':
		end = s.runEnd(end)
	case r == '.' && s.byteAt(start-1) <= ' ' && isAddressEnding(s.text[end:s.runEnd(end)]):
		end = s.runEnd(end)
	case r == '.' && s.byteAt(end) == '.':
		end = s.dotsEnd(start)
	case r == '.' || r == '!' || r == '?':
		end = s.skipAny(end, ".!?")
	case (r == '#' || r == '@') && s.byteAt(start-1) <= ' ' && isLower(s.byteAt(end)):
		end = max(s.runEnd(end), s.address(end, s.runEnd(end)))
	case r == ':' || r == ';' || r == '=' && s.byteAt(end) == ')':
		end = s.emoticonEnd(start)
	case isApostrophe(r):
		end = s.apostropheEnd(start, end)
	case r == '-' || r == '=':
		end = s.skipAny(end, "-=")
	case strings.ContainsRune("*_~+#<>$/^,", r):
		end = s.skipAny(end, s.text[start:end])
	case unicode.Is(unicode.So, r):
		end = s.emojiEnd(end)
	}
	s.emit(start, end)
	return end
}

// emojiEnd takes in the modifiers of a symbol, and the symbols joined to it.
func (s *scanner) emojiEnd(end int) int {
	for joined := false; ; {
		r, size := s.runeAt(end)
		if r != joiner && !unicode.IsMark(r) && !(size == 4 && unicode.Is(unicode.Sk, r)) && !(joined && unicode.Is(unicode.So, r)) {
			return end
		}
		end, joined = end+size, r == joiner
	}
}

func (s *scanner) skipAny(at int, set string) int {
	for at < len(s.text) && strings.IndexByte(set, s.text[at]) >= 0 {
		at++
	}
	return at
}

// dotsEnd takes in a row of dots, unless there are two and the first belongs to an abbreviation.
func (s *scanner) dotsEnd(start int) int {
	end := s.skipAny(start, ".")
	if last := len(s.tokens) - 1; end == start+2 && last >= 0 && int(s.tokens[last].End) == start &&
		len(s.tokens[last].Form) > 1 && IsAbbreviation(s.tokens[last].Form) {
		return start + 1
	}
	return end
}

func (s *scanner) emoticonEnd(start int) int {
	mouth := start + 1
	if s.byteAt(mouth) == '-' {
		mouth++
	}
	if strings.IndexByte(")(DP", s.byteAt(mouth)) >= 0 && !s.wordRuneAt(mouth+1) && (s.byteAt(mouth) == ')' || !s.wordRuneAt(start-1)) {
		return mouth + 1
	}
	return start + 1
}

// apostropheEnd takes in a doubled quote, a year such as '90s, or a clitic that follows a mark.
func (s *scanner) apostropheEnd(start, end int) int {
	if strings.HasPrefix(s.text[end:], s.text[start:end]) {
		return end + end - start
	}
	next := s.runEnd(end)
	run := s.text[end:next]
	isYear := len(run) >= 2 && isDigit(run[0]) && isDigit(run[1]) && (len(run) == 2 || run[2:] == "s")
	if closer, _ := s.runeAt(next); (run == "s" || isYear) && !isApostrophe(closer) {
		return next
	}
	return end
}

// longestAddress bounds the search for an address, which keeps scanning linear.
const longestAddress = 100

// address gives the end of the web address, mail address or file name whose first run is text[start:run], or 0.
func (s *scanner) address(start, run int) int {
	after := s.byteAt(run)
	if after == ':' && strings.HasPrefix(s.text[run:], "://") || after == '.' && s.text[start:run] == "www" {
		return s.pathEnd(run)
	}
	if strings.HasPrefix(s.text[run:], "...@") { // a mail address with part of its name withheld
		run += len("...")
	}
	found, isMail, lowerParts := 0, false, 0
	for at := run; at-start < longestAddress && strings.IndexByte("._-@", s.byteAt(at)) >= 0 && s.wordRuneAt(at+1); {
		next := s.runEnd(at + 1)
		isMail = isMail || s.text[at] == '@'
		if s.text[at] == '.' && next-at > 3 && isLower(s.text[at+1]) && isLower(s.text[start]) {
			lowerParts++
		}
		if isMail || s.text[at] == '.' && (lowerParts > 1 || isAddressEnding(s.text[at+1:next])) {
			found = next
		}
		at = next
	}
	if found > 0 && s.byteAt(found) == '/' {
		return s.pathEnd(found)
	}
	return found
}

func (s *scanner) pathEnd(start int) int {
	end := start
	for c := s.byteAt(end); c > ' ' && c < 0x7f && strings.IndexByte(`<>"[]`, c) < 0; c = s.byteAt(end) {
		end++
	}
	return start + len(strings.TrimRight(s.text[start:end], ".,;:!?)'"))
}
