package patch

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/output/change"
)

// markdown keeps a document's text from becoming markup, a mention of a person, or a link to an issue.
var markdown = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`,
	"<", "&lt;", "&", "&amp;", "@", "@&#8203;", "#", "#&#8203;")

func plain(text string) string { return markdown.Replace(change.OneLine(text)) }

func counted(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

func idCell(iri string) string { return "`" + strings.ReplaceAll(change.OBOID(iri), "`", "%60") + "`" }

const summaryLead = "\n\nEspalier found these in documents, and a curator accepted them.\n"

// IsSummary reports whether a text is the description of a pull request, as summarise writes it.
func IsSummary(text string) bool {
	return strings.HasPrefix(text, "# ") && strings.Contains(text, summaryLead)
}

// summarise writes the description of a pull request: what is new, and a sentence for each fact.
func summarise(set *change.Set, notes []string) string {
	var fresh, changed []*change.Term
	for _, term := range set.Terms {
		if term.New {
			fresh = append(fresh, term)
		} else if len(term.Statements) > 0 {
			changed = append(changed, term)
		}
	}
	var parts []string
	if len(fresh) > 0 {
		parts = append(parts, "add "+counted(len(fresh), "term"))
	}
	if len(changed) > 0 {
		parts = append(parts, "extend "+counted(len(changed), "existing term"))
	}
	var text strings.Builder
	text.WriteString("# " + capitalised(strings.Join(parts, " and ")) + summaryLead)
	if len(fresh) > 0 {
		text.WriteString("\n| id | term | parent | definition | synonyms |\n| --- | --- | --- | --- | --- |\n")
	}
	for _, term := range fresh {
		of := func(wanted func(fact.Kind) bool) string {
			var objects []string
			for _, s := range term.Statements {
				if wanted(s.Kind) {
					objects = append(objects, plain(s.Object))
				}
			}
			return strings.Join(objects, "; ")
		}
		fmt.Fprintf(&text, "| %s | %s | %s | %s | %s |\n", idCell(term.IRI), plain(term.Label), of(fact.Kind.Places),
			of(func(k fact.Kind) bool { return k == fact.Definition }), of(func(k fact.Kind) bool { return k == fact.Synonym }))
	}
	text.WriteString("\n## Evidence\n")
	for _, term := range slices.Concat(fresh, changed) {
		fmt.Fprintf(&text, "\n**%s** %s\n\n", plain(term.Label), idCell(term.IRI))
		for _, s := range term.Statements {
			fmt.Fprintf(&text, "- %s%s\n", plain(claimOf(term, s)), citation(set, s))
		}
	}
	if len(notes) > 0 {
		text.WriteString("\n## Notes\n\n")
	}
	for _, note := range notes {
		fmt.Fprintf(&text, "- %s\n", plain(note))
	}
	return text.String()
}

func claimOf(term *change.Term, s change.Statement) string {
	if s.Kind == fact.Definition || s.Kind == fact.Synonym {
		return string(s.Kind) + ": " + s.Object
	}
	return fact.Statement(term.Label, s.Fact.Predicate, s.Object)
}

// citation names a local document without its folder, which is the user's own business.
func citation(set *change.Set, s change.Statement) string {
	evidence := set.Evidence(s)
	if len(evidence) == 0 {
		return ""
	}
	source := plain(evidence[0].Document[strings.LastIndexAny(evidence[0].Document, `/\`)+1:])
	if reference := change.ReferenceOf(evidence[0]); change.AddressOf(reference) != "" {
		source = "[" + plain(reference) + "](<" + change.AddressOf(reference) + ">)"
	}
	if s.Inferred {
		source += "; the sentence only uses the term"
	}
	return fmt.Sprintf("  \n  “%s” (%s)", plain(evidence[0].Sentence), source)
}
