package pattern

import "espalier/internal/language"

// The closed classes of words that the patterns are made of. Verbs are given as lemmas.
var (
	isEspecially = language.WordSet(`especially particularly notably mainly mostly primarily chiefly namely specifically principally`)
	isForExample = language.WordSet(`e.g. e.g eg eg. viz. viz`)
	isListFiller = language.WordSet(`also even both either sometimes occasionally especially particularly notably finally then
		possibly perhaps`)
	isPause     = language.WordSet(`, ( - – — -- :`)
	isDash      = language.WordSet(`– — --`)
	isNaming    = language.WordSet(`called named termed dubbed known referred`)
	isBelonging = language.WordSet(`belongs belong falls fall ranks rank remains remain`)
	isClassing  = language.WordSet(`consider classify regard categorize categorise class list recognize recognise define describe identify`)
	isSingling  = language.WordSet(`other another common main major only first principal notable typical important popular famous
		known chief following`)
	isOrdinal     = language.WordSet(`second third fourth fifth last`)
	isUncounted   = language.WordSet(`fish fruit food wildlife livestock fauna flora game produce equipment sheep deer aircraft`)
	isManyOf      = language.WordSet(`one two three four five six any some several many most all each either both none`)
	isQuantifying = language.WordSet(`other most all many some any every several`)
	isNamingNoun  = language.WordSet(`name term`)
	isRelative    = language.WordSet(`which who that`)
	isExcluding   = language.WordSet(`than except besides unlike`)
	isAlsoKnown   = language.WordSet(`also otherwise sometimes commonly often formerly previously better popularly simply
		officially locally alternatively usually generally`)
	isAmountOfKind = language.WordSet(`number range array host lot dozen hundred thousand series set collection assortment selection`)
	isNotGenuine   = language.WordSet(`former fake false fictional mythical legendary imaginary alleged supposed proposed hypothetical toy ex`)
)
