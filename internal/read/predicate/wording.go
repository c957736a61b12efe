package predicate

import (
	"strings"

	"espalier/internal/engine/prolog"
)

var wordings = map[string]string{
	"is_a": "X is a C", "such_as": "Cs such as X", "such_c_as": "such Cs as X", "especially": "Cs, especially X",
	"including": "Cs including X", "and_other": "X and other Cs", "classed_as": "X is classified as a C",
	"reversed": "the … C is X", "include": "Cs include X", "like": "Cs like X", "for_example": "Cs, e.g. X",
	"except": "Cs except X", "colon": "Cs: X, Y", "brackets": "Cs (X, Y)", "bullets": "Cs: • X", "called": "a C called X",
	"apposition": "X, a C,", "introduced": "the C X", "name_of": "the C of X", "like_other": "like other Cs, X",
	"path": "X … C, by a learned path", "own_head": "the … C",
}

// Wording shows a pattern as text has it, with X for the member and C for the class.
func Wording(pattern string) string {
	if wording, found := wordings[pattern]; found {
		return wording
	}
	return strings.ReplaceAll(pattern, "_", " ")
}

// meanings puts each predicate in words. Its value takes the place of %.
var meanings = map[string]string{
	"t_pos": "X is tagged %", "t_orth": "X is written %", "t_type": "X is a %", "t_length": "X has % letters",
	"t_ner": "X's type of entity is %", "t_dep": "X's role in the sentence is %", "t_det": "X's determiner is %",
	"t_complement": "what narrows X from behind is %", "t_words": "X has % words", "t_modifier": "X's modifier is %",
	"t_known": "what WordNet has of X is %", "t_breadth": "X's sense is %", "t_reference": "X is named by %",
	"t_name": "X is “%”", "t_head": "X ends in “%”", "c_name": "C is “%”", "c_head": "C ends in “%”",
	"c_pos": "C is tagged %", "c_dep": "C's role in the sentence is %", "c_det": "C's determiner is %",
	"c_complement": "what narrows C from behind is %", "c_carrier": "the noun that leads to C is %", "c_modifier": "C's modifier is %",
	"t_wnsim": "X's similarity to C in WordNet is %", "t_endsim": "the similarity of X's ending to C in WordNet is %",
	"t_meaning": "X's similarity to C in meaning is %", "alike_in_meaning": "X is close to C in meaning",
	"t_usesim": "X's similarity to C in usage is %", "wordnet": "WordNet's verdict is “%”", "pattern": "the text says “%”",
	"link": "the tree's link between them is %", "place": "X's place in its list is %", "rival": "against other attachments this is %",
	"siblings": "the rest of the list are %", "tense": "the tense is %", "reach": "what stands between C and the pattern is %",
	"outdone": "how much better another noun of the sentence suits the list is %",
	"said":    "a pattern puts X under C", "ends_in": "X ends in C",
	"states": "the sentence states that X is a C", "lists": "X is listed among Cs", "unrivalled": "no other class fits the list better",
	"similar": "X is close to C in WordNet", "used_alike": "X is used like C", "whole_name": "X is a whole name",
}

// InWords puts a rule's body into plain words. A goal that it has no words for stays as Prolog.
func InWords(body prolog.Term) string {
	var parts []string
	neighbours := map[prolog.Term]string{}
	for more := true; more; {
		goal := body
		if more = body.Is(",", 2); more {
			goal, body = body.Args()[0], body.Args()[1]
		}
		args := goal.Args()
		meaning, found := meanings[goal.Name()]
		switch {
		case goal.Is("t_next", 2):
			neighbours[args[1]] = "the token after X"
		case goal.Is("t_prev", 2):
			neighbours[args[1]] = "the token before X"
		case found && len(args) > 0:
			value := strings.Trim(args[len(args)-1].String(), "'")
			if goal.Is("pattern", 3) {
				value = Wording(value)
			} else if neighbour, found := neighbours[args[0]]; found {
				meaning = neighbour + strings.TrimPrefix(meaning, "X")
			}
			parts = append(parts, strings.Replace(meaning, "%", strings.ReplaceAll(value, "_", " "), 1))
		default:
			parts = append(parts, goal.String())
		}
	}
	return "X is a C if " + strings.Join(parts, ", and ") + "."
}
