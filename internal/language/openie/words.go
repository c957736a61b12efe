package openie

import lang "espalier/internal/language"

// Closed classes of words.
var (
	isRelativePronoun = lang.WordSet("that which who whom")
	// isConnective is true of adverbs that tie a clause to the text around it and add nothing to the fact.
	isConnective = lang.WordSet(`however also thus therefore then moreover furthermore nevertheless nonetheless hence so
		instead meanwhile indeed additionally consequently too still yet otherwise besides though likewise similarly
		accordingly finally thereby even both either where when why how`)
	// isExampleMarker is true of the first word of "such as", "including" and the like.
	isExampleMarker = lang.WordSet("such including like especially notably particularly namely")
	// isJointVerb is true of predicates that hold of a list as a whole.
	isJointVerb = lang.WordSet(`meet combine collide differ merge marry share form constitute overlap interact
		compete coexist agree unite join mix alternate similar related alike different equal compatible identical`)
	isJointNoun    = lang.WordSet("combination mixture mix blend alloy hybrid cross union pair compound")
	isJointAdverb  = lang.WordSet("together jointly collectively combined")
	isSaying       = lang.WordSet("say tell add note report state claim argue explain write ask suggest believe think")
	isAsideNoun    = lang.WordSet("example instance addition fact contrast general particular result turn course case cases hand words")
	isThirdPerson  = lang.WordSet("it they he she")
	isOpenQuestion = lang.WordSet("what whatever whoever whichever")
)

// IsKindNoun is true of the lemmas that only classify: "a kind of", "a species of".
var IsKindNoun = lang.WordSet("kind type sort form species genus family group class variety breed strain subspecies order member example")

// isNegation takes in the head of "no longer".
func isNegation(word string) bool { return lang.IsNegation(word) || word == "longer" }
