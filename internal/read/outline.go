package read

import (
	"slices"
	"strings"
	"unicode"

	"espalier/internal/document"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/observation"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
)

// withOutline adds the candidates that a document's layout gives to its sentences, in the order of the text.
func (w *Worker) withOutline(sentences []observation.Sentence, source document.Document, prose string) []observation.Sentence {
	position := codePoints{text: source.Text}
	count := len(sentences)
	for _, listing := range pattern.Outline(source, prose) {
		for i, candidates := range w.readListing(listing, prose) {
			member, class := listing.Members[i], listing.Class
			// The evidence runs from the class, if that is near, to the end of what is first said of the member.
			from, end := class.Start, endOfGloss(prose, member.End)
			if member.Start-from > maxListEvidence {
				from, class = member.Start, pattern.Span{Start: member.Start, End: member.Start}
			}
			for c := range candidates {
				if written := prose[member.Start:member.End]; isIdentifier(written) && candidates[c].Member.Term == 0 {
					candidates[c].Member.Name = written
				}
				candidates[c].Member.Start, candidates[c].Member.End = int32(member.Start-from), int32(member.End-from)
				candidates[c].Class.Start, candidates[c].Class.End = 0, int32(class.End-from)
			}
			if len(candidates) > 0 {
				sentences = append(sentences, position.place(observation.Sentence{IsA: candidates}, from, end, source.PageStarts))
			}
		}
	}
	if len(sentences) > count {
		slices.SortStableFunc(sentences, func(a, b observation.Sentence) int { return a.Start - b.Start })
	}
	return sentences
}

// readListing gives each member's candidates. It writes the listing as a list with bullets, which says the same, and reads that.
func (w *Worker) readListing(listing pattern.Listing, prose string) [][]observation.IsA {
	lines := []string{inLowerCase(prose[listing.Class.Start:listing.Class.End]) + ":"}
	for _, member := range listing.Members {
		lines = append(lines, "- "+asInProse(member, prose))
	}
	doc := w.analyzer.Split(strings.Join(lines, "\n\n"))
	w.document.Reset(doc, "")
	w.bullets = bullets{}
	found := make([][]observation.IsA, len(listing.Members))
	for i := range doc.Sentences {
		sentence := &doc.Sentences[i]
		w.analyzer.Annotate(sentence, phrase.Layers)
		w.sentence.Reset(w.document, sentence)
		candidates, _ := w.listItem(sentence, int(sentence.Tokens[0].Start))
		if at := int(sentence.Paragraph) - 1; at >= 0 && at < len(found) && found[at] == nil {
			found[at] = candidates
		}
		w.sentence.Finish()
		if !slices.ContainsFunc(w.bullets.classes, func(class phrase.Name) bool { return w.wantsClass(&class) }) {
			break
		}
	}
	return found
}

// isIdentifier is true of "cephfs" and "volumeDevices", which have no singular.
func isIdentifier(name string) bool {
	return 'a' <= name[0] && name[0] <= 'z' && !strings.Contains(name, " ") && len(wordnet.Bases(name, wordnet.Noun)) == 0
}

// inLowerCase undoes a heading's capitals, but for those of "API" and "StatefulSet".
func inLowerCase(heading string) string {
	words := strings.Fields(heading)
	for i, word := range words {
		if !strings.ContainsFunc(word[1:], unicode.IsUpper) {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}

// asInProse gives a member in lower case if the text after it has it so.
func asInProse(member pattern.Span, prose string) string {
	name := strings.Join(strings.Fields(prose[member.Start:member.End]), " ")
	if lower := inLowerCase(name); strings.Contains(prose[member.End:min(member.End+maxListEvidence, len(prose))], " "+lower) {
		return lower
	} else if _, rest, _ := strings.Cut(name, " "); rest != inLowerCase(rest) {
		return "the " + name // Its first capital must count as much as its others.
	}
	return name
}

// endOfGloss gives the end of the sentence that follows a name, or the name's own end if no short one does.
func endOfGloss(prose string, end int) int {
	const longest = 300
	after := prose[end:min(end+longest, len(prose))]
	blank := len(after) - len(strings.TrimLeft(after, ":| \r\n"))
	paragraph, _, _ := strings.Cut(after[blank:], "\n\n")
	if stop := strings.Index(paragraph, ". "); stop >= 0 {
		return end + blank + stop + 1
	} else if strings.HasSuffix(paragraph, ".") {
		return end + blank + len(paragraph)
	}
	return end
}
