package reasoner

import "slices"

const (
	// maxRestarts and maxChoices bound the search for one node's model. Past them, the node counts as unsatisfiable.
	maxRestarts = 12
	maxChoices  = 20_000
)

// label is the concepts that hold of the node being solved.
type label struct {
	*theory
	reasoner *reasoner
	holds    []bool // by concept
	trail    []concept
	// neighbours are the nodes that its restrictions last asked for.
	neighbours []link
	choices    int
}

func (l *label) has(c concept) bool { return int(c) < len(l.holds) && l.holds[c] }

func (l *label) undo(length int) {
	for _, c := range l.trail[length:] {
		l.holds[c] = false
	}
	l.trail = l.trail[:length]
}

// model looks for a way to fit some concepts. In place of backtracking through unrelated choices, it starts
// again, with the choice that failed made first.
func (l *label) model(concepts []concept) bool {
	l.undo(0)
	l.choices = 0
	if !l.add(concepts...) || !l.add(l.universal...) || !l.findNeighbours(anyRole) {
		return false
	}
	certain := len(l.trail)
	var urgent []concept
	for range maxRestarts {
		failed := l.chooseAll(urgent)
		if failed == top {
			chosen := len(l.trail)
			if fits := l.choices == 0 || l.findNeighbours(anyRole); !fits || len(l.trail) == chosen {
				return fits
			}
			continue
		}
		if len(l.trail) == certain {
			return false
		}
		urgent = slices.Insert(slices.DeleteFunc(urgent, func(c concept) bool { return c == failed }), 0, failed)
		l.undo(certain)
	}
	return false
}

// chooseAll makes every open choice, the urgent ones as soon as they arise. It gives the Or that fails, or top.
func (l *label) chooseAll(urgent []concept) concept {
	for length := -1; length != len(l.trail); {
		length = len(l.trail)
		for i := 0; i < len(l.trail); i++ { //nolint:intrange // The trail grows.
			if !l.isOpen(l.trail[i]) {
				continue
			}
			for _, c := range append(slices.Clip(urgent), l.trail[i]) {
				if l.has(c) && l.isOpen(c) && !l.choose(c) {
					return c
				}
			}
		}
	}
	return top
}

// isOpen is true of an Or with no part that holds. An atom that nothing has added is false for now.
func (l *label) isOpen(c concept) bool {
	d := &l.concepts[c]
	return d.kind == or && !slices.ContainsFunc(d.parts, func(part concept) bool {
		return l.has(part) || l.concepts[part].kind == notAtom && !l.has(part.not())
	})
}

// choose adds the first part of an Or that fits, with the choices that this part brings.
func (l *label) choose(c concept) bool {
	start := len(l.trail)
	for _, part := range l.concepts[c].parts {
		if l.choices++; l.choices > maxChoices {
			return false
		}
		fits := l.add(part) && l.neighboursFit(l.trail[start:])
		for i := start; fits && i < len(l.trail); i++ {
			fits = !l.isOpen(l.trail[i]) || l.choose(l.trail[i])
		}
		if fits {
			return true
		}
		l.undo(start)
	}
	return false
}

func (l *label) isRestriction(c concept) bool {
	return l.concepts[c].kind == atLeast || l.concepts[c].kind == atMost
}

// add adds concepts and all that follows without a choice. It is false at a contradiction.
func (l *label) add(concepts ...concept) bool {
	next := len(l.trail)
	for fits := l.put(concepts); fits; next++ {
		if next == len(l.trail) {
			return true
		}
		switch c := l.trail[next]; l.concepts[c].kind {
		case and:
			fits = l.put(l.concepts[c].parts)
		case atom:
			fits = !l.isSecondIndividual(c) && l.put(l.implied(c))
		case atLeast:
			fits = l.put(l.domain(l.concepts[c].role))
		}
	}
	return false
}

func (l *label) put(concepts []concept) bool {
	if missing := len(l.concepts) - len(l.holds); missing > 0 {
		l.holds = append(l.holds, make([]bool, missing)...)
	}
	for _, c := range concepts {
		if c == bottom || l.holds[c.not()] {
			return false
		}
		if !l.holds[c] {
			l.holds[c], l.trail = true, append(l.trail, c)
		}
	}
	return true
}

func (l *label) isSecondIndividual(c concept) bool {
	return l.isIndividual(c) && slices.ContainsFunc(l.trail, func(other concept) bool {
		return other != c && l.isIndividual(other) && l.identity(c) != l.identity(other)
	})
}
