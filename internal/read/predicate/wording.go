package predicate

import (
	"cmp"
	_ "embed" // the words for each predicate
	"regexp"
	"strings"
	"sync"

	"espalier/internal/engine/prolog"
)

var wordings = map[string]string{
	IsA: "[name] is a [class]", SuchAs: "[class] such as [name]", SuchCAs: "such [class] as [name]",
	Especially: "[class], especially [name]", Including: "[class] including [name]", AndOther: "[name] and other [class]",
	ClassedAs: "[name] is classified as a [class]", Reversed: "the … [class] is [name]", Include: "[class] include [name]",
	Like: "[class] like [name]", ForExample: "[class], e.g. [name]", Except: "[class] except [name]", Colon: "[class]: [name], …",
	Brackets: "[class] ([name], …)", Bullets: "[class]: • [name]", Called: "a [class] called [name]", Apposition: "[name], a [class],",
	Introduced: "the [class] [name]", NameOf: "the [class] of [name]", LikeOther: "like other [class], [name]",
	LearnedPath: "[name] … [class]", OwnHead: "the … [class]",
}

// Wording shows a pattern as text has it.
func Wording(pattern string) string {
	return cmp.Or(wordings[pattern], strings.ReplaceAll(pattern, "_", " "))
}

//go:embed wording.tsv
var wordingTable string

// phrases holds the table's words by predicate and value.
var phrases = sync.OnceValue(func() map[[2]string]string {
	all := map[[2]string]string{}
	for line := range strings.Lines(wordingTable) {
		if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) == 3 {
			all[[2]string(cells)] = cells[2]
		}
	}
	return all
})

var slot = regexp.MustCompile(`\{\w+\}`)

// say gives the words for a predicate with a value, or nothing.
func say(predicate, value string) string {
	if words := cmp.Or(phrases()[[2]string{predicate, value}], phrases()[[2]string{predicate, ""}]); words != "" {
		return words
	}
	words := phrases()[[2]string{predicate, "*"}]
	if kind := slot.FindString(words); kind != "" {
		return strings.Replace(words, kind, say(strings.Trim(kind, "{}"), value), 1)
	}
	return strings.Replace(words, "%", value, 1)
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
		switch {
		case goal.Is("t_next", 2):
			neighbours[goal.Args()[1]] = "the name is followed by"
		case goal.Is("t_prev", 2):
			neighbours[goal.Args()[1]] = "the name comes after"
		default:
			parts = append(parts, cmp.Or(goalInWords(goal, neighbours), goal.String()))
		}
	}
	if last := len(parts) - 1; last > 0 {
		parts[last] = "and " + parts[last]
	}
	return "Applies when " + strings.Join(parts, "; ") + "."
}

func goalInWords(goal prolog.Term, neighbours map[prolog.Term]string) string {
	args := goal.Args()
	if len(args) == 0 {
		return ""
	}
	last := args[len(args)-1]
	if !last.IsAtom() && !last.IsNumber() {
		return phrases()[[2]string{goal.Name(), ""}]
	}
	value := strings.Trim(last.String(), "'")
	if goal.Is("pattern", 3) {
		value = Wording(value)
	}
	words := say(goal.Name(), value)
	if neighbour, found := neighbours[args[0]]; found {
		return strings.Replace(words, "the name is", neighbour, 1)
	}
	return words
}
