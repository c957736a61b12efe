package deppath

import (
	"fmt"
	"strings"

	"espalier/internal/engine/prolog"
)

// Literals gives the goals that a body joins by commas.
func Literals(body prolog.Term) []prolog.Term {
	var literals []prolog.Term
	for ; body.Is(",", 2); body = body.Args()[1] {
		literals = append(literals, body.Args()[0])
	}
	return append(literals, body)
}

// InWords says a clause of relation/3 in plain words.
func InWords(clause *prolog.Clause) string {
	head, literals := clause.Head.Args(), Literals(clause.Body)
	names := map[prolog.Term]string{head[1]: "the first name", head[2]: "the second name"}
	var conditions []string
	for _, literal := range literals {
		if args := literal.Args(); literal.Is("w_lemma", 2) && args[1].IsAtom() && names[args[0]] == "" {
			names[args[0]] = fmt.Sprintf("%q", args[1].Name())
		} else if !literal.Is("w_dep", 3) || !args[1].IsAtom() {
			conditions = append(conditions, literal.String())
		}
	}
	name := func(word prolog.Term) string {
		if names[word] == "" {
			names[word] = "word " + word.String()
		}
		return names[word]
	}
	var links []string
	for _, literal := range literals {
		args := literal.Args()
		if !literal.Is("w_dep", 3) || !args[1].IsAtom() {
			continue
		}
		if label := args[1].Name(); label == subject || label == object {
			links = append(links, fmt.Sprintf("%s is the %s of %s", name(args[2]), label, name(args[0])))
		} else {
			links = append(links, fmt.Sprintf("%s hangs on %s by %q", name(args[2]), name(args[0]), label))
		}
	}
	return strings.Join(append(links, conditions...), ", and ")
}
