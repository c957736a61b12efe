package ontology

import "slices"

// Use is a property that holds between the two ends of a relation.
type Use struct {
	Property PropertyID
	// Turned says that it holds from the relation's object to its subject.
	Turned bool
}

// Uses gives a property and each that it implies: its superproperties and inverses, and theirs.
func (o *Ontology) Uses(id PropertyID) []Use {
	uses := []Use{{Property: id}}
	add := func(turned bool, ids ...PropertyID) {
		for _, id := range ids {
			if use := (Use{id, turned}); !slices.Contains(uses, use) {
				uses = append(uses, use)
			}
		}
	}
	for i := 0; i < len(uses); i++ { //nolint:intrange // the list grows
		use := uses[i]
		stated := &o.Properties[use.Property]
		add(use.Turned, stated.Parents...)
		add(!use.Turned, stated.Inverses...)
		if stated.Symmetric {
			add(!use.Turned, use.Property)
		}
	}
	return uses
}
