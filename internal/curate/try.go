package curate

import "context"

// Try gives the error that Import would, and records nothing.
func (g *Grown) Try(ctx context.Context, file string, entries []Entry) error {
	rows, err := g.rowsOf(file, entries)
	if err != nil {
		return err
	}
	s := g.begin()
	defer s.rollBack()
	return s.takeAll(ctx, file, entries, rows)
}
