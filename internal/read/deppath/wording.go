package deppath

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"espalier/internal/engine/prolog"
	"espalier/internal/language"
)

// Literals gives the goals that a body joins by commas.
func Literals(body prolog.Term) []prolog.Term {
	var literals []prolog.Term
	for ; body.Is(",", 2); body = body.Args()[1] {
		literals = append(literals, body.Args()[0])
	}
	return append(literals, body)
}

// ties says how one word depends on another, by the label that is no preposition.
var ties = map[string]string{
	subject: "is the subject of", object: "is the object of", apposition: "is another name for", "compound": "stands before",
	"poss": "owns", "amod": "describes", "acl": "describes", "xcomp": "completes",
}

// InWords says a clause of relation/3 in plain words.
func InWords(clause *prolog.Clause) string {
	head, literals := clause.Head.Args(), Literals(clause.Body)
	names := map[prolog.Term]string{head[1]: "the first name", head[2]: "the second name"}
	literals = slices.DeleteFunc(literals, func(literal prolog.Term) bool {
		args := literal.Args()
		isName := literal.Is("w_lemma", 2) && args[1].IsAtom() && names[args[0]] == ""
		if isName {
			names[args[0]] = "“" + args[1].Name() + "”"
		}
		return isName
	})
	unnamed := 0
	name := func(word prolog.Term) string {
		if names[word] == "" {
			unnamed++
			names[word] = "the " + humanize.Ordinal(unnamed) + " other word"
		}
		return names[word]
	}
	var parts []string
	for _, literal := range literals {
		switch args := literal.Args(); {
		case literal.Is("w_class", 2) && args[1].IsAtom():
			parts = append(parts, fmt.Sprintf("%s is %s %s", name(args[0]), language.Article(args[1].Name()), args[1].Name()))
		case !literal.Is("w_dep", 3) || !args[1].IsAtom():
			parts = append(parts, literal.String())
		case ties[args[1].Name()] != "":
			parts = append(parts, fmt.Sprintf("%s %s %s", name(args[2]), ties[args[1].Name()], name(args[0])))
		default:
			parts = append(parts, fmt.Sprintf("%s is joined to %s by “%s”", name(args[2]), name(args[0]), args[1].Name()))
		}
	}
	return fmt.Sprintf("Gives “%s” when %s.", strings.Trim(head[0].String(), "'"), english.OxfordWordSeries(parts, "and"))
}
