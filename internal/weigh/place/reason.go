package place

import (
	"strings"

	"espalier/internal/ontology"
)

// reason says what a reader can check about a class as the parent.
func (q *query) reason(class ontology.TermID) string {
	const alike = 0.1
	e := q.known(class)
	var parts []string
	switch {
	case e.inName.atHead && e.inName.ends:
		parts = append(parts, "the name ends in the class's")
	case e.inName.words > 0:
		parts = append(parts, "the name holds the class's")
	}
	switch {
	case e.inDefinition.words > 0 && q.Definition != "":
		parts = append(parts, "the definition names the class")
	case e.aboveGenusInWordNet > 0 && q.Definition != "":
		parts = append(parts, "WordNet has the definition's genus under a class of that name")
	case e.aboveInWordNet > 0:
		parts = append(parts, "WordNet has it under a class of that name")
	case e.inDefinition.words > 0:
		parts = append(parts, "WordNet's definition of it names the class")
	}
	if max(e.broadVotes[byName], e.broadVotes[byGist], e.sharpVotes[byName]) > alike || len(parts) == 0 && e.nearestChild[byName] > 0 {
		switch children := q.nearestChildren(class); len(children) {
		case 1:
			parts = append(parts, "like its child "+children[0])
		case 2:
			parts = append(parts, "like its children "+strings.Join(children, ", "))
		}
	}
	if len(parts) > 0 {
		return strings.Join(parts, "; ")
	}
	if e.ancestorVotes[byName] > alike {
		return "like terms further below it"
	}
	return "by the meaning of the class's name"
}
