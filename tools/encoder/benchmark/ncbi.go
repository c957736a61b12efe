package main

import (
	"regexp"
	"slices"
	"strings"
)

var (
	idPattern    = regexp.MustCompile(`[CD]?\d+`)
	shortForm    = regexp.MustCompile(`\(([^ ();,]{2,10})[);,]`)
	wordPattern  = regexp.MustCompile(`[^ ()/]+`)
	conjunction  = regexp.MustCompile(`,? (?:and ?/ ?or|and|or) |, |/`)
	notAWordPart = regexp.MustCompile(`[^a-z0-9]+`)
)

// ncbi follows BioSyn's protocol. Abbreviations are expanded from the abstract, the mentions of the earlier splits join the dictionary,
// and a mention with several ids is split if it has as many parts. The answer is a name, which has the ids of all terms that bear it.
func ncbi() {
	concepts := readRows[concept]("synonyms/medic2012.jsonl.gz")
	earlier, asked := ncbiMentions("train"), ncbiMentions("develop")
	if *split == "test" {
		earlier, asked = append(earlier, asked...), ncbiMentions("test")
	}
	owners := map[string]int{}
	for i, c := range slices.Backward(concepts) {
		for _, id := range c.IDs {
			owners[id] = i
		}
		for j, name := range c.Names {
			c.Names[j] = plain(name)
		}
	}
	for _, m := range earlier {
		for _, id := range m.ids {
			owner, found := owners[id]
			if name := plain(m.parts[0]); found && !slices.Contains(concepts[owner].Names, name) {
				concepts[owner].Names = append(concepts[owner].Names, name)
			}
		}
	}
	for i, m := range asked {
		if parts := splitComposite(m.parts[0]); len(parts) == len(m.ids) && len(parts) > 1 {
			asked[i].parts = parts
		}
		for j, part := range asked[i].parts {
			asked[i].parts[j] = plain(part)
		}
	}
	measureLinking("NCBI", concepts, asked)
}

func plain(name string) string {
	return strings.TrimSpace(notAWordPart.ReplaceAllString(strings.ToLower(name), " "))
}

func ncbiMentions(set string) []mention {
	var mentions []mention
	longForms := map[string]string{}
	for line := range strings.Lines(readText("instances/ncbi-disease/NCBI" + set + "set_corpus.txt.gz")) {
		fields := strings.Split(line, "\t")
		if len(fields) == 6 {
			text := wordPattern.ReplaceAllStringFunc(fields[3], func(word string) string {
				if long := longForms[word]; long != "" && !strings.Contains(fields[3], long) {
					return long
				}
				return word
			})
			mentions = append(mentions, mention{[]string{text}, idPattern.FindAllString(fields[5], -1)})
			continue
		}
		if strings.Contains(line, "|t|") {
			clear(longForms)
		}
		for _, at := range shortForm.FindAllStringSubmatchIndex(line, -1) {
			if short := line[at[2]:at[3]]; longForms[short] == "" && short != strings.ToLower(short) {
				longForms[short] = longForm(short, line[:at[0]])
			}
		}
	}
	return mentions
}

// longForm finds the short form's letters backwards in the words before it, as Schwartz and Hearst (2003) do.
func longForm(short, before string) string {
	letters := strings.ReplaceAll(plain(short), " ", "")
	words := strings.Fields(before)
	text := strings.Join(words[max(0, len(words)-min(len(letters)+5, 2*len(letters))):], " ")
	lower := " " + strings.ToLower(text)
	at := len(lower)
	for i := len(letters) - 1; i >= 0; i-- {
		for at--; at > 0 && (lower[at] != letters[i] || i == 0 && plain(lower[at-1:at]) != ""); {
			at--
		}
		if at <= 0 {
			return ""
		}
	}
	return text[at-1:]
}

// splitComposite makes "breast cancer" and "ovarian cancer" of "breast and ovarian cancer".
func splitComposite(text string) []string {
	parts := conjunction.Split(text, -1)
	_, head, found := strings.Cut(parts[len(parts)-1], " ")
	if !found {
		return []string{text}
	}
	for i := range parts[:len(parts)-1] {
		parts[i] += " " + head
	}
	return parts
}
