package compose

// The letters of the Symbol font, at the places of A to Z and a to z.
var (
	symbolCapitals = []rune("ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ")
	symbolLetters  = []rune("αβχδεφγηιϕκλμνοπθρστυϖωξψζ")
	symbolSigns    = map[rune]rune{0xA2: '′', 0xA3: '≤', 0xAE: '→', 0xB0: '°', 0xB1: '±', 0xB3: '≥', 0xB4: '×', 0xB7: '•', 0xBB: '≈'}
)

// SymbolArea is where Word and PDF files put the characters of the Symbol font, in Unicode's private area.
const SymbolArea = 0xF000

// FromSymbolFont gives the character that the Symbol font draws for a code.
func FromSymbolFont(r rune) rune {
	code := r
	if r&^0xFF == SymbolArea {
		code -= SymbolArea
	}
	switch {
	case 'A' <= code && code <= 'Z':
		return symbolCapitals[code-'A']
	case 'a' <= code && code <= 'z':
		return symbolLetters[code-'a']
	case ' ' <= code && code < '@':
		return code
	case symbolSigns[code] != 0:
		return symbolSigns[code]
	}
	return r
}
