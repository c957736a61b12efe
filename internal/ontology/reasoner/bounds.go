package reasoner

import "slices"

// maxSeatings bounds the search for a way to share neighbours. Past it nothing is proved, so they count as fitting.
const maxSeatings = 2000

// limit holds edges against an upper bound. It merges them only where there is no other way, which is under a bound of one.
func (l *label) limit(edges []edge, c concept) ([]edge, bool) {
	bound := l.concepts[c]
	var total int64
	for _, e := range edges {
		if slices.Contains(e.roles, bound.role) {
			total += int64(e.count)
		}
	}
	if total <= int64(bound.number) {
		return edges, true
	}
	s := seating{label: l, room: int(bound.number), blamed: []concept{c}}
	var others, counted []edge
	for _, e := range edges {
		if !slices.Contains(e.roles, bound.role) || s.fits(e.with(bound.filler.not(), top)) {
			others = append(others, e)
		} else if counted = append(counted, e); e.count > bound.number {
			return nil, l.fail(s.blamed...)
		}
	}
	if !s.seat(counted, 0, 0) {
		return nil, l.fail(s.blamed...)
	}
	if bound.number > 1 || len(counted) < 2 || s.tries > maxSeatings {
		return edges, true
	}
	s.seats[0].causes = s.blamed
	return append(others, s.seats[0]), true
}

// seating tries every way to have a few neighbours serve many edges.
type seating struct {
	*label
	seats       []edge
	room, tries int
	// blamed holds the concepts of the label behind all that did not fit.
	blamed []concept
}

func (s *seating) fits(e edge) bool {
	n, conflict := s.find(e)
	if s.blamed = append(s.blamed, conflict...); n != nil {
		s.neighbours = append(s.neighbours, link{node: n})
	}
	return n != nil
}

// seat finds seats for the edges. The first has taken some already, all before a place.
func (s *seating) seat(edges []edge, taken int32, place int) bool {
	if s.tries++; len(edges) == 0 || s.tries > maxSeatings {
		return true
	}
	e := edges[0]
	if taken == e.count {
		return s.seat(edges[1:], 0, 0)
	}
	for ; place < len(s.seats); place++ {
		alone := s.seats[place]
		s.seats[place] = edge{
			roles: slices.Concat(alone.roles, e.roles), count: 1,
			concepts: slices.Concat(alone.concepts, e.concepts), sources: slices.Concat(alone.sources, e.sources),
		}
		if s.fits(s.seats[place]) && s.seat(edges, taken+1, place+1) {
			return true
		}
		s.seats[place] = alone
	}
	if place == s.room {
		return false
	}
	if s.seats = append(s.seats, e); s.seat(edges, taken+1, place+1) {
		return true
	}
	s.seats = s.seats[:place]
	return false
}
