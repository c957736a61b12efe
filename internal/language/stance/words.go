package stance

import "espalier/internal/language"

// The closed classes of English that carry stance. Verbs are given as lemmas.
var (
	isAdding        = language.WordSet(`only just merely simply`)
	isDoubtingModal = language.WordSet(`may might could would should 'd ought`)
	isCondition     = language.WordSet(`if unless whether assuming supposing`)
	isSupposing     = language.WordSet(`suppose imagine assume pretend say let`)
	isFailing       = language.WordSet(`fail refuse cease unable unlikely stop`)
	isImplying      = language.WordSet(`use help able continue tend begin start manage go remain become make`)
	isClassing      = language.WordSet(`consider classify call name list recognize recognise regard categorize`)

	isDoubtingAdverb = language.WordSet(`possibly perhaps maybe probably likely presumably potentially conceivably
		apparently seemingly arguably possible probable`)
	isDistancingAdverb = language.WordSet(`allegedly supposedly reportedly purportedly wrongly mistakenly incorrectly
		erroneously falsely formerly previously once alleged supposed purported`)

	isFactive = language.WordSet(`know show find discover confirm prove demonstrate reveal establish realize realise
		note learn recall remember mean true clear`)
	isReporting = language.WordSet(`say claim believe think argue suggest speculate suspect assume suppose allege
		assert insist hope fear doubt deny propose hypothesize hypothesise imagine rumor rumour feel maintain
		contend presume pretend guess wonder dream belief myth idea hypothesis theory misconception notion
		assumption possibility suggestion speculation possible likely unlikely false untrue`)
)
