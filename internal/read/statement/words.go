package statement

import (
	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
)

// Closed classes of English words. None belongs to any one subject.
var (
	isAmount = lang.WordSet(`amount level lot number range quantity concentration trace plenty abundance array dose
		assortment deal host diversity supply percentage proportion`)
	// isPointing is true of the words that make a noun mean things that the text has spoken of.
	isPointing = lang.WordSet(`this these that those such another same latter former following above respective
		aforementioned what which whose whatever`)
	isPartial = lang.WordSet(`some several few certain many various numerous other one each either different multiple
		particular specific more fewer enough only`)
	isScant     = lang.WordSet(`little low less lower poor negligible minimal insufficient inadequate reduced decreased`)
	isDirection = lang.WordSet(`into to from onto`)
	isPlacing   = lang.WordSet(`in on at from near within inside`)
	isMaking    = lang.WordSet(`make compose comprise form build construct constitute`)
	isPersonal  = lang.WordSet(`i we you my our your me us`)

	isUsual    = lang.WordSet(`usually often typically generally commonly normally frequently`)
	isHabitual = lang.WordSet(`mainly mostly primarily chiefly largely widely predominantly naturally always principally
		traditionally most also particularly especially very highly extremely well now today currently regularly readily`)
	isOccasional = lang.WordSet(`sometimes occasionally`)
	isSingling   = lang.WordSet(`only sole first second third fourth fifth sixth seventh eighth ninth tenth last`)
	isComparing  = lang.WordSet(`more less as too least`)
	// isPraise is true of the adjectives that a relation can do without: "is a good source of".
	isPraise = lang.WordSet(`good excellent rich important major great common key significant primary main principal
		leading valuable frequent popular essential vital critical crucial chief natural very most best known well`)

	isSize = lang.WordSet(`small large big tiny huge giant`)

	isCausing = lang.WordSet(`cause allow enable help force induce lead permit stimulate trigger signal prompt encourage`)
	// isNaming is true of the verbs that give a class or another name, which is no relation.
	isNaming = lang.WordSet(`call name term dub know refer consider classify regard describe define include mean become
		remain seem appear spell abbreviate list rename categorize recognize represent comprise stand`)
	// isStative is true of the verbs whose passive reads better than their active.
	isStative = lang.WordSet(`characterize characterise mark follow precede accompany surround border bound define
		distinguish diagnose identify measure determine represent confirm detect make form separate inhabit recognize`)
)

func isCarrier(lemma string) bool { return isAmount(lemma) || lexicon.IsCarrier(lemma) }
