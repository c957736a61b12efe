package lexicon

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/base/memo"
)

// longestAbbreviation is the length up to which a word in capitals is not its lower-case twin: ALL, AIDS.
const longestAbbreviation = 5

// Key folds the variants of a name into one string: case, accents, apostrophes, hyphens, Greek letters,
// possessives and British spelling. Abbreviations keep their case.
func Key(name string) string {
	if isPlain(name) {
		return name
	}
	return foldedKey(name)
}

var foldedKey = memo.Shared(func(name string) string {
	if IsAbbreviation(name) {
		return strings.ReplaceAll(name, ".", "")
	}
	if lower := strings.ToLower(name); isPlain(lower) {
		return lower
	}
	words := strings.Fields(fold(name))
	kept := words[:0]
	for i, word := range words {
		word = strings.ReplaceAll(strings.TrimSuffix(word, "'s"), "'", "")
		if i > 0 && words[i-1] == "type" {
			word = arabic(word)
		}
		if word != "" && (i > 0 || word != "the" || len(words) == 1) {
			kept = append(kept, american(word))
		}
	}
	return strings.Join(kept, " ")
})

// IsAbbreviation reports whether a name is short and told from a common word by its capitals alone: US, TB, Fe.
func IsAbbreviation(name string) bool {
	letters, capitals := 0, 0
	for _, r := range name {
		switch {
		case unicode.IsUpper(r):
			capitals++
			letters++
		case unicode.IsLetter(r):
			letters++
		case r != '.' && !unicode.IsDigit(r):
			return false
		}
	}
	return capitals > 0 && (letters <= 2 || letters == capitals && letters <= longestAbbreviation)
}

// isPlain is the quick test for a name that is its own key.
func isPlain(name string) bool {
	start := 0
	for i := range len(name) {
		if c := name[i]; c == ' ' {
			if word := name[start:i]; word == "" || word == "the" || word == "type" || american(word) != word {
				return false
			}
			start = i + 1
		} else if c < 'a' || c > 'z' {
			return false
		}
	}
	return start < len(name) && american(name[start:]) == name[start:]
}

var greekLetters = [...]string{"alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta", "iota", "kappa",
	"lambda", "mu", "nu", "xi", "omicron", "pi", "rho", "sigma", "sigma", "tau", "upsilon", "phi", "chi", "psi", "omega"}

// IsGreekLetter reports whether a word is the name of one, in lower case.
func IsGreekLetter(word string) bool { return slices.Contains(greekLetters[:], word) }

func fold(name string) string {
	var folded strings.Builder
	folded.Grow(len(name))
	for _, r := range norm.NFKD.String(name) {
		r = unicode.ToLower(r)
		switch {
		case r >= 'α' && r <= 'ω':
			folded.WriteString(" " + greekLetters[r-'α'] + " ")
		case r == '\'' || r == '’' || r == 'ʼ' || r == 'ʻ':
			folded.WriteByte('\'')
		case r == '&':
			folded.WriteString(" and ")
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' || r == '#':
			folded.WriteRune(r)
		case r < utf8.RuneSelf && r != '.' || r >= utf8.RuneSelf && !unicode.IsMark(r):
			folded.WriteByte(' ')
		}
	}
	return folded.String()
}

func arabic(word string) string {
	if n := slices.Index([]string{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}, word); n >= 0 {
		return string(rune('1' + n))
	}
	return word
}

// Endings yields a key's shorter and shorter endings, the whole key first.
// That of "non-alcoholic beverage" ends in "beverage", and not in "alcoholic beverage".
func Endings(key string) func(func(string) bool) {
	return func(yield func(string) bool) {
		for before, more := "", true; more && (IsPrivative(before) || yield(key)); {
			before, key, more = strings.Cut(key, " ")
		}
	}
}

// IsPrivative reports whether a word takes back the one after it.
func IsPrivative(word string) bool {
	switch word {
	case "non", "anti", "pseudo", "quasi", "semi", "ex":
		return true
	}
	return false
}

// LastWord gives what follows a name's last space.
func LastWord(name string) string { return name[strings.LastIndexByte(name, ' ')+1:] }
