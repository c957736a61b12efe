package worklist

// ascent is a walk up from a term.
type ascent struct {
	// terms holds the term and its ancestors, nearest first.
	terms []int32
	steps map[int32]step
}

// step says how a walk reached a term.
type step struct{ child, row int32 }

func (d *Desk) ascend(term int32) ascent {
	walk := ascent{terms: []int32{term}, steps: map[int32]step{term: {term, noRow}}}
	for next := 0; next < len(walk.terms); next++ {
		child := walk.terms[next]
		d.eachParent(child, func(parent, i int32) {
			if !walk.reaches(parent) {
				walk.terms, walk.steps[parent] = append(walk.terms, parent), step{child, i}
			}
		})
	}
	return walk
}

func (a ascent) reaches(term int32) bool {
	_, ok := a.steps[term]
	return ok
}

// rowsTo lists the added facts on the way to an ancestor.
func (a ascent) rowsTo(term int32) (rows []int32) {
	for ; term != a.terms[0]; term = a.steps[term].child {
		if i := a.steps[term].row; i != noRow {
			rows = append(rows, i)
		}
	}
	return rows
}
