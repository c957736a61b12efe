package read

import (
	"slices"

	"espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/read/deppath"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
	"espalier/internal/read/statement"
)

// hasObjectProperties reports whether rules could be learned that need dependency paths.
func hasObjectProperties(ont *ontology.Ontology) bool {
	return slices.ContainsFunc(ont.Properties, func(p ontology.Property) bool { return p.Kind == ontology.ObjectProperty && !p.Obsolete })
}

// paths gives the dependency paths between a sentence's names, or nil if it has fewer than two.
func paths(s *phrase.Sentence) *observation.Paths {
	var names []observation.PathName
	for token := range s.Tokens {
		p, spelled := s.At(token)
		isValue := s.Tokens[token].Entity == language.Date || s.Tokens[token].Entity == language.Number
		if isValue || spelled && (p.Head != token || !statement.NamesKind(s, p)) {
			continue
		}
		if name, found := s.NameAt(token); found && !name.Possessed {
			names = append(names, observation.PathName{Mention: name.Mention, Word: int32(top(s, token))})
		}
	}
	if len(names) < 2 {
		return nil
	}
	found := deppath.Build(&s.Tree, names)
	return &found
}

// top gives the word by which a name hangs in the tree, which in "Nora Vance" is not the last.
func top(s *phrase.Sentence, token int) int {
	p, spelled := s.At(token)
	for spelled && s.Head(token) >= p.Start && s.Head(token) <= p.Last {
		token = s.Head(token)
	}
	return token
}
