package pattern

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"espalier/internal/document"
	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
)

// Span is a stretch of a document's text, in bytes.
type Span struct{ Start, End int }

// Listing is a class and the members that a document's layout puts under it: as headings, defined terms, table rows or bullets.
type Listing struct {
	Class   Span
	Members []Span
}

const (
	maxNameWords = 4
	maxNameBytes = 60
	// opening is how much of a section's start shows what it is about, and lead how far back a list's announcement may begin.
	opening, lead = 100, 400
)

var (
	sectionNumber = regexp.MustCompile(`^(?:\d+[.)]?)+(?:\.\d+)*\s+`)
	gloss         = regexp.MustCompile(`(?s)(?:\s+\(|:\s|:$|\s[-–—]\s).*`)
	kindsOf       = regexp.MustCompile(`^(?i:(?:\w+ )?(?:types|kinds|varieties|species|examples|list) of (?:the )?)`)
	announcing    = regexp.MustCompile(`\b(?:[Tt]hese|following) ((?:(?:types|kinds) of )?(?:[\w-]+ +){0,2}?[\w-]+s)\b[^.]*[.:]\s*$`)
	bullet        = regexp.MustCompile(`^\s*[-*+] +([^\n]*)(?:\n +[^\n]*)*`)
)

// section is a heading with the marks that stand directly under it.
type section struct {
	heading document.Mark
	// below holds the headings, the defined terms and the first cells.
	below []document.Mark
}

type outline struct {
	document.Document
	prose    string
	listings []Listing
	// listed holds the last words of their classes.
	listed map[string]bool
}

// Outline finds the listings of a document. Its prose is its text with no markup.
func Outline(doc document.Document, prose string) []Listing {
	o := outline{Document: doc, prose: prose, listed: map[string]bool{}}
	open := []*section{{}}
	all := slices.Clone(open)
	for _, mark := range doc.Marks {
		if mark.Kind == document.Code || mark.Kind == document.Markup || mark.Kind == document.Term && !o.beginsLine(mark.Start) {
			continue
		}
		for mark.Kind == document.Heading && len(open) > 1 && open[len(open)-1].heading.Level >= mark.Level {
			open = open[:len(open)-1]
		}
		parent := open[len(open)-1]
		if parent.below = append(parent.below, mark); mark.Kind == document.Heading {
			open = append(open, &section{heading: mark})
			all = append(all, open[len(open)-1])
		}
	}
	for _, s := range all {
		o.findBullets(s.heading)
		for rest := s.below; len(rest) > 0; {
			kind, length := rest[0].Kind, 1
			for length < len(rest) && (rest[length].Kind == document.Row || rest[length].Kind == kind && kind != document.Column) {
				length++
			}
			o.findGroup(s.heading, rest[:length])
			rest = rest[length:]
		}
	}
	return o.listings
}

func (o *outline) text(s Span) string { return o.prose[s.Start:s.End] }

func (o *outline) beginsLine(at int) bool {
	before := strings.TrimRight(o.prose[max(at-lead, 0):at], " ")
	return before == "" || strings.HasSuffix(before, "\n")
}

// name gives a stretch without its number and its gloss.
func (o *outline) name(start, end int) Span {
	text := o.prose[start:min(end, start+lead)]
	rest := strings.TrimLeft(text[len(sectionNumber.FindString(text)):], " ")
	start += len(text) - len(rest)
	return Span{start, start + len(strings.TrimSpace(strings.TrimSuffix(rest, gloss.FindString(rest))))}
}

// findGroup looks for the class of some sibling marks: in a table's head, in the sentence before them, or in their heading.
func (o *outline) findGroup(heading document.Mark, marks []document.Mark) {
	class, explicit := o.announced(heading.End, marks[0].Start)
	if !explicit {
		class = o.name(heading.Start, heading.End)
		explicit = kindsOf.MatchString(o.text(class))
	}
	named := namesMany(o.text(class))
	if marks[0].Kind == document.Column {
		if head := o.name(marks[0].Start, marks[0].End); !isBareColumn(o.text(head)) {
			class, named = head, isNameShaped(o.text(head))
		}
		marks = marks[1:]
	}
	if !named {
		return
	}
	// After a listing of "Server components", one name under "Client components" shows that the other headings there are names too.
	explicit = explicit || o.listed[lastWord(o.text(class))] && slices.ContainsFunc(marks, func(mark document.Mark) bool {
		return o.headsItsTopic(o.name(mark.Start, mark.End), mark.End, class)
	})
	var members []Span
	for _, mark := range marks {
		member := o.name(mark.Start, mark.End)
		if mark.Kind != document.Heading || explicit || o.headsItsTopic(member, mark.End, class) {
			members = append(members, member)
		}
	}
	// Where most headings are steps or topics, the few that look like names are too.
	if members = o.names(members); 2*len(members) >= len(marks) {
		o.add(class, members)
	}
}

// announced gives the "controllers" of a sentence such as "It runs these controllers." that ends a stretch.
func (o *outline) announced(start, end int) (class Span, found bool) {
	start = min(max(start, end-lead), end)
	match := announcing.FindStringSubmatchIndex(strings.TrimRight(o.prose[start:end], "#| \r\n"))
	if match == nil {
		return Span{}, false
	}
	return Span{start + match[2], start + match[3]}, true
}

// headsItsTopic tells a heading that names a thing from one such as "Design": it is written as code is, or its section opens with it.
func (o *outline) headsItsTopic(member Span, end int, class Span) bool {
	name := o.text(member)
	if name == "" || isActivity(name) {
		return false
	}
	oneWord := !strings.Contains(name, " ")
	lower := strings.ToLower(name)
	identifier := oneWord && (unicode.IsLower(rune(name[0])) || lower[1:] != name[1:] && strings.ToUpper(name) != name)
	marks := o.MarksWithin(member.Start, member.Start+1)
	isCode := slices.ContainsFunc(marks, func(m document.Mark) bool { return m.Kind == document.Code })
	sameHead := !oneWord && strings.HasPrefix(lastWord(o.text(class)), lastWord(name))
	first := strings.ToLower(strings.Join(strings.Fields(o.prose[end:min(end+opening, len(o.prose))]), " "))
	for _, article := range []string{"the ", "a ", "an "} {
		first = strings.TrimPrefix(first, article)
	}
	return isCode || identifier || sameHead || strings.HasPrefix(first, lower)
}

// findBullets takes a list that follows its heading at once.
func (o *outline) findBullets(heading document.Mark) {
	class := o.name(heading.Start, heading.End)
	if !namesMany(o.text(class)) {
		return
	}
	var members []Span
	for at := heading.End; ; {
		match := bullet.FindStringSubmatchIndex(o.prose[at:min(at+4*lead, len(o.prose))])
		if match == nil {
			break
		}
		members, at = append(members, o.name(at+match[2], at+match[3])), at+match[1]
	}
	if count := len(members); 2*len(o.names(members)) > count {
		o.add(class, o.names(members))
	}
}

func (o *outline) names(spans []Span) []Span {
	return slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return !isNameShaped(o.text(s)) || isStockHeading(o.text(s)) })
}

// add takes no listing of one, as that may as well be an aspect of its heading.
func (o *outline) add(class Span, members []Span) {
	if len(members) > 1 {
		o.listings, o.listed[lastWord(o.text(class))] = append(o.listings, Listing{class, members}), true
	}
}

func lastWord(text string) string { return strings.ToLower(text[1+strings.LastIndexByte(text, ' '):]) }

func isNameShaped(text string) bool {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 || len(words) > maxNameWords || len(text) > maxNameBytes || strings.ContainsAny(text, ",;?!=\n") {
		return false
	}
	return strings.ContainsFunc(text, unicode.IsLetter) && !strings.HasSuffix(text, ".") &&
		!slices.ContainsFunc(words[:len(words)-1], lang.IsFunctionWord)
}

// namesMany is true of "Controllers" and "Types of volume", and false of "Managing controllers".
func namesMany(text string) bool {
	if prefix := kindsOf.FindString(text); prefix != "" {
		return isNameShaped(text[len(prefix):])
	}
	if !isNameShaped(text) || isStockHeading(text) || isActivity(text) {
		return false
	}
	last := lastWord(text)
	bases := wordnet.Bases(last, wordnet.Noun)
	return len(bases) == 0 && strings.HasSuffix(last, "s") || slices.ContainsFunc(bases, func(base string) bool { return base != last })
}

func isActivity(text string) bool {
	first, _, several := strings.Cut(strings.ToLower(text), " ")
	return several && strings.HasSuffix(first, "ing")
}

// isStockHeading is true of the headings and rows that documents have whatever their subject.
func isStockHeading(text string) bool {
	switch strings.TrimSuffix(lastWord(text), "s") {
	case "overview", "introduction", "summary", "background", "example", "note", "reference", "result", "method", "conclusion",
		"discussion", "content", "limitation", "usage", "history", "link", "next", "also", "total", "other", "all", "none", "mean":
		return true
	}
	return false
}

// isBareColumn is true of a column's head that leaves the class to the table's heading.
func isBareColumn(text string) bool {
	switch lastWord(text) {
	case "", "name", "term", "type", "kind", "item", "entry":
		return true
	}
	return false
}
