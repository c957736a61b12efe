package reasoner

import "slices"

// maxConflicts bounds the search for one node's model. Past it nothing is proved, so the node counts as satisfiable.
const maxConflicts = 500

// refute gives those of some concepts that are proved not to hold together, or nothing, and then the label is their model.
// After a conflict it takes back the last choice to blame, so only a conflict that rests on no choice is a proof.
func (l *label) refute(concepts []concept) (core []concept) {
	l.undo(0)
	l.nogoods = l.nogoods[:0]
	if !l.add(nil, append([]concept{top}, concepts...)...) || !l.add(l.trail[:1], l.universal...) {
		core, _ = l.blame()
		return core
	}
	certain := len(l.trail)
	for len(l.nogoods) < maxConflicts && !l.complete() {
		nogood, last := l.blame()
		if last < certain {
			return nogood
		}
		l.nogoods = append(l.nogoods, nogood)
		l.undo(last)
	}
	return nil
}

// complete makes every open choice and finds the neighbours, until they ask for nothing more.
func (l *label) complete() bool {
	for length := -1; length != len(l.trail); {
		if !l.chooseAll() {
			return false
		}
		if length = len(l.trail); !l.findNeighbours() {
			return false
		}
	}
	return true
}

func (l *label) chooseAll() bool {
	for length := -1; length != len(l.trail); {
		length = len(l.trail)
		for i := 0; i < len(l.trail); i++ { //nolint:intrange // The trail grows.
			if c := l.trail[i]; l.isOpen(c) && !l.choose(c, l.concepts[c].parts...) {
				return false
			}
		}
	}
	return true
}

// isOpen is true of an Or with no part that holds. An atom that nothing has added is false for now.
func (l *label) isOpen(c concept) bool {
	d := &l.concepts[c]
	return d.kind == or && !slices.ContainsFunc(d.parts, func(part concept) bool {
		return l.has(part) || l.concepts[part].kind == notAtom && !l.has(part.not())
	})
}

// choose adds the first option that is not ruled out. The cause entails that one of them holds.
func (l *label) choose(cause concept, options ...concept) bool {
	causes, first := []concept{cause}, -1
	for i, option := range options {
		switch against := l.against(option); {
		case against != nil:
			causes = append(causes, against...)
		case first >= 0:
			return l.add(nil, options[first])
		default:
			first = i
		}
	}
	if first < 0 {
		return l.fail(causes...)
	}
	return l.add(causes, options[first])
}

// against gives concepts of the label that rule one out, if it knows any.
func (l *label) against(c concept) []concept {
	if l.has(c.not()) {
		return []concept{c.not()}
	}
	for _, nogood := range l.nogoods {
		if i := slices.Index(nogood, c); i >= 0 && !slices.ContainsFunc(nogood, func(other concept) bool { return other != c && !l.has(other) }) {
			return slices.Concat([]concept{top}, nogood[:i], nogood[i+1:])
		}
	}
	return nil
}
