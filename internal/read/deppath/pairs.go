package deppath

import (
	"iter"

	"espalier/internal/read/observation"
)

// statementSteps is the longest path that is taken to state a relation. Longer ones are mostly misparsed.
const statementSteps = 4

// Pair is two names of a sentence, by their index, and the path from the first to the second.
type Pair struct {
	From, To int
	Path
}

// Statements yields the wanted pairs of names, each way round, that a short and plainly asserted path links.
func Statements(paths *observation.Paths, wanted func(from, to int) bool) iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		for from := range paths.Names {
			for to := range paths.Names {
				if paths.Names[from].Name == paths.Names[to].Name || !wanted(from, to) {
					continue
				}
				path, found := Find(paths, from, to, statementSteps)
				if found && path.Marks() == 0 && !yield(Pair{from, to, path}) {
					return
				}
			}
		}
	}
}
