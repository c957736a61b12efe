package meaning

import (
	"slices"

	"espalier/internal/ontology"
)

// usesOf gives the subjects and the objects of each property's uses between individuals.
func usesOf(ont *ontology.Ontology) [][2][]ontology.TermID {
	uses := make([][2][]ontology.TermID, len(ont.Properties))
	for _, a := range ont.Assertions {
		if of := &uses[a.Property]; ont.Terms[a.Subject].Individual {
			of[0], of[1] = append(of[0], a.Subject), append(of[1], a.Object)
		}
	}
	return uses
}

// commonClass gives the narrowest class that nearly all of some individuals are in, if there is one.
func (s *Schema) commonClass(used []ontology.TermID) []ontology.TermID {
	const leastUses, mostUses, share = 2, 200, 0.9
	if len(used) < leastUses {
		return nil
	}
	var order []ontology.TermID
	counts, taken := map[ontology.TermID]int{}, 0
	for spaced := range slices.Chunk(used, len(used)/mostUses+1) {
		taken++
		for _, class := range s.lineage(spaced[0])[1:] {
			if counts[class]++; counts[class] == 1 {
				order = append(order, class)
			}
		}
	}
	order = slices.DeleteFunc(order, func(class ontology.TermID) bool { return float64(counts[class]) < share*float64(taken) })
	if len(order) == 0 {
		return nil
	}
	return []ontology.TermID{slices.MaxFunc(order, func(a, b ontology.TermID) int { return len(s.lineage(a)) - len(s.lineage(b)) })}
}
