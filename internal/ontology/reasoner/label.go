package reasoner

import "slices"

// label is the concepts that hold of the node being solved, and why. A method that gives false leaves a conflict.
type label struct {
	*theory
	reasoner *reasoner
	holds    []bool // by concept
	trail    []concept
	// causes gives, by place in the trail, the earlier concepts that entail one. What was given or chosen has none.
	causes [][]concept
	// conflict holds concepts of the trail that are proved not to hold together.
	conflict []concept
	// nogoods holds the given and chosen concepts behind each conflict so far.
	nogoods [][]concept
	// neighbours are the nodes that its restrictions last asked for.
	neighbours []link
}

func (l *label) has(c concept) bool { return int(c) < len(l.holds) && l.holds[c] }

func (l *label) undo(length int) {
	for _, c := range l.trail[length:] {
		l.holds[c] = false
	}
	l.trail, l.causes = l.trail[:length], l.causes[:length]
}

// add adds concepts and all that follows without a choice.
func (l *label) add(cause []concept, concepts ...concept) bool {
	next := len(l.trail)
	for fits := l.put(cause, concepts); fits; next++ {
		if next == len(l.trail) {
			return true
		}
		cause = l.trail[next : next+1]
		switch c := cause[0]; l.concepts[c].kind {
		case and:
			fits = l.put(cause, l.concepts[c].parts)
		case atom:
			fits = l.isOnlyIndividual(c) && l.put(cause, l.implied(c))
		case atLeast:
			fits = l.put(cause, l.domain(l.concepts[c].role))
		}
	}
	return false
}

func (l *label) put(cause, concepts []concept) bool {
	if missing := len(l.concepts) - len(l.holds); missing > 0 {
		l.holds = append(l.holds, make([]bool, missing)...)
	}
	for _, c := range concepts {
		if !l.holds[c] {
			l.holds[c], l.trail, l.causes = true, append(l.trail, c), append(l.causes, cause)
		}
		if l.holds[c.not()] {
			return l.fail(c, c.not())
		}
	}
	return true
}

func (l *label) fail(conflict ...concept) bool {
	l.conflict = append(l.conflict[:0], conflict...)
	return false
}

func (l *label) isOnlyIndividual(c concept) bool {
	if !l.isIndividual(c) {
		return true
	}
	i := slices.IndexFunc(l.trail, func(other concept) bool { return l.isIndividual(other) && l.identity(c) != l.identity(other) })
	return i < 0 || l.fail(c, l.trail[i])
}

// blame traces the conflict to the given and chosen concepts behind it, and gives the place of the last.
func (l *label) blame() (nogood []concept, last int) {
	blamed := map[concept]bool{}
	for _, c := range l.conflict {
		blamed[c] = true
	}
	for i, c := range slices.Backward(l.trail) {
		if !blamed[c] {
			continue
		}
		if l.causes[i] == nil {
			nogood, last = append(nogood, c), max(last, i)
		}
		for _, cause := range l.causes[i] {
			blamed[cause] = true
		}
	}
	return nogood, last
}
