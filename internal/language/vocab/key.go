package vocab

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// AppendKey adds the spelling under which the models know a word: in lower case, without accents or ligatures,
// with plain quotes and hyphens, and with every digit as 0.
func AppendKey(key []byte, form string) []byte {
	for i := range len(form) {
		c := form[i]
		switch {
		case c >= utf8.RuneSelf:
			return appendFolded(key, form[i:])
		case c-'A' < 26:
			c += 'a' - 'A'
		case c-'0' < 10:
			c = '0'
		}
		key = append(key, c)
	}
	return key
}

// Key gives what AppendKey adds.
func Key(form string) string { return string(AppendKey(nil, form)) }

func appendFolded(key []byte, form string) []byte {
	for _, r := range norm.NFKD.String(form) {
		switch {
		case unicode.Is(unicode.Mn, r):
			continue
		case r == '’' || r == '‘':
			r = '\''
		case r == '“' || r == '”' || r == '„' || r == '«' || r == '»':
			r = '"'
		case r == '‐':
			r = '-'
		case unicode.IsDigit(r):
			r = '0'
		}
		key = utf8.AppendRune(key, unicode.ToLower(r))
	}
	return key
}

// Hash is the hash of a string that the models' tables are built on. It never changes between runs or machines.
func Hash(text string) uint32 {
	hash := uint32(2166136261)
	for i := range len(text) {
		hash = (hash ^ uint32(text[i])) * 16777619
	}
	return hash ^ hash>>15
}

// Mix makes one hash of two.
func Mix(a, b uint32) uint32 {
	return uint32((uint64(a)<<32 | uint64(b) ^ uint64(a)*0x9e3779b1) * 0x9e3779b97f4a7c15 >> 32)
}
