package pdf

import "cmp"

// TeX's bitmap fonts name the glyph of code 84 "a84". Zapf Dingbats has such names too, so "The" comes out as "❚❤❡".
// codeOfDingbat leads back to the code.
var codeOfDingbat = func() map[rune]rune {
	codes := map[rune]rune{}
	for first, dingbats := range map[rune]string{
		11: "☛☞✌✍✎✏✑", 21: "✕✖", 27: "✛✜✢✣✤", '!': "✦✧★✩✪✫✬✭✮✯✰✱✲✳✴✵✶✷✸✹✺✻✼✽✾✿❀❁❂❃❄❅",
		'A': "❆❇❈❉❊❋●❍■❏❑▲▼◆❖", 'Q': "◗❘❙❚❯❱❲❳❨❩❬❭❪❫❴❵", 'a': "❛❜❝❞❡❢❣❤✐❥❦❧♠♥♦♣", 'u': "✉✈✇①②③",
	} {
		for i, dingbat := range []rune(dingbats) {
			codes[dingbat] = first + rune(i)
		}
	}
	return codes
}()

// texMarks are the quotes and dashes of TeX's T1 encoding.
var texMarks = map[rune]rune{16: '“', 17: '”', 21: '–', 22: '—'}

// withoutDingbats restores the text of a page whose words are spelled in dingbats. Bullets and card suits are too few kinds for that.
func withoutDingbats(glyphs []glyph) []glyph {
	const fewestLetters = 10
	letters := map[rune]bool{}
	for _, g := range glyphs {
		if g.char >= '①' && !g.spaced && codeOfDingbat[g.char] >= 'a' {
			letters[g.char] = true
		}
	}
	if len(letters) < fewestLetters {
		return glyphs
	}
	for i, g := range glyphs {
		if code, found := codeOfDingbat[g.char]; found {
			glyphs[i].char = cmp.Or(texLigature(code), texMarks[code], code)
		}
	}
	return glyphs
}
