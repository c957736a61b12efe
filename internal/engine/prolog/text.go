package prolog

import (
	"strings"
	"unicode/utf8"
)

// maxAtom limits the bytes of an atom that a program builds.
const maxAtom = 1 << 20

func textBuiltins() []namedBuiltin {
	code := func(r rune) Term { return Int(int(r)) }
	character := func(r rune) Term { return Atom(string(r)) }
	numberOrAtom := func(text string) Term {
		if number := parseNumber(text); number != 0 {
			return number
		}
		return Atom(text)
	}
	return []namedBuiltin{
		{"atom_codes", 2, speller(code, Atom)},
		{"atom_chars", 2, speller(character, Atom)},
		{"name", 2, speller(code, numberOrAtom)},
		{"number_codes", 2, speller(code, parseNumber)},
		{"atom_length", 2, ofText(func(text string) Term { return Int(utf8.RuneCountInString(text)) })},
		{"atom_number", 2, ofText(parseNumber)},
		{"upcase_atom", 2, ofText(func(text string) Term { return Atom(strings.ToUpper(text)) })},
		{"downcase_atom", 2, ofText(func(text string) Term { return Atom(strings.ToLower(text)) })},
	}
}

// parseNumber gives zero if the text is not a number.
func parseNumber(text string) Term {
	if digits := strings.TrimPrefix(text, "-"); digits == "" || !isDigit(digits[0]) {
		return 0
	}
	if number, err := Parse(text); err == nil && number.IsNumber() {
		return number
	}
	return 0
}

func textOf(t Term) (string, bool) {
	if t.IsNumber() {
		return formatNumber(t), true
	}
	return t.Name(), t.IsAtom()
}

// ofText makes a built-in of a function of an atom's text. It fails where the function gives zero.
func ofText(function func(string) Term) builtin {
	return func(m *Machine, args []value) bool {
		text, atomic := textOf(args[0].term)
		if !atomic {
			return m.misuse("an atom", args[0])
		}
		result := function(text)
		return result != 0 && m.unifyTerm(args[1], result)
	}
}

// speller makes a built-in that relates an atom or number to the list of its characters.
func speller(spell func(rune) Term, join func(string) Term) builtin {
	return func(m *Machine, args []value) bool {
		if text, atomic := textOf(args[0].term); atomic {
			var items []Term
			for _, r := range text {
				items = append(items, spell(r))
			}
			return m.spend(len(items)) && m.unifyTerm(args[1], List(items...))
		}
		items, proper := m.ground(args[1]).Items()
		if !proper {
			return m.misuse("an atom or a list of characters", args[0])
		}
		var text strings.Builder
		for _, item := range items {
			if item.IsInt() {
				text.WriteRune(rune(item.Int()))
			} else {
				text.WriteString(item.Name())
			}
			if text.Len() > maxAtom {
				return m.exceed("makes an atom of more than %d bytes", maxAtom)
			}
		}
		result := join(text.String())
		return m.spend(text.Len()) && result != 0 && m.unifyTerm(args[0], result)
	}
}
