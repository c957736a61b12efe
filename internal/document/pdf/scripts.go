package pdf

import (
	"cmp"
	"slices"
	"sort"
)

// withScriptsInPlace moves each superscript and subscript that was drawn apart from its line, as browsers print them, into that line.
// Left apart, the "2" of "CO₂" would be a paragraph, and the gas another.
func withScriptsInPlace(runs [][]glyph) [][]glyph {
	// These keep the time in step with the number of runs.
	const longestScript, mostHosts, longestHost = 24, 32, 1000
	bodies, byHeight := make([]glyph, len(runs)), make([]int, len(runs))
	for i, run := range runs {
		if byHeight[i] = i; len(run) > 0 {
			bodies[i] = bodyOf(run)
		}
	}
	slices.SortStableFunc(byHeight, func(a, b int) int { return cmp.Compare(bodies[a].baseline, bodies[b].baseline) })
	for i, script := range runs {
		if len(script) == 0 || len(script) > longestScript {
			continue
		}
		small := bodies[i]
		lowest := sort.Search(len(byHeight), func(n int) bool { return !above(small.baseline, bodies[byHeight[n]].baseline, 1, small.size) })
		for _, n := range byHeight[lowest:min(lowest+mostHosts, len(byHeight))] {
			if host := runs[n]; len(host) > 0 && len(host) < longestHost && isScriptOf(script, small, host, bodies[n]) {
				at := sort.Search(len(host), func(j int) bool { return host[j].left > script[0].left })
				script[0].spaced = false
				runs[n], runs[i] = slices.Concat(host[:at], script, host[at:]), nil
				break
			}
		}
	}
	return slices.DeleteFunc(runs, func(run []glyph) bool { return len(run) == 0 })
}

// isScriptOf is true of small type that stands a little off a line, inside it or right at its end.
func isScriptOf(script []glyph, small glyph, host []glyph, body glyph) bool {
	const highest, lowest, leastShift = 0.6, 0.4, 0.08
	isRaised := above(small.baseline, body.baseline, leastShift, body.size) && !above(small.baseline, body.baseline, highest, body.size)
	isLowered := above(body.baseline, small.baseline, leastShift, body.size) && !above(body.baseline, small.baseline, lowest, body.size)
	return small.size < smallType*body.size && (isRaised || isLowered) &&
		script[0].left > host[0].left && !above(script[0].left, host[len(host)-1].right, wordGap, body.size)
}
