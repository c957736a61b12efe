package fault

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

const maxSuggestions = 3

// DidYouMean names the known words nearest to a mistyped one, or is empty if none is near.
func DidYouMean(typed string, known iter.Seq[string]) string {
	typed = strings.ToLower(typed)
	limit := min(1+len(typed)/4, 4)
	distances := map[string]int{}
	for word := range known {
		if max(len(word)-len(typed), len(typed)-len(word)) > limit {
			continue
		}
		if distance := levenshtein.ComputeDistance(typed, strings.ToLower(word)); distance <= limit {
			distances[word] = distance
		}
	}
	near := slices.SortedFunc(maps.Keys(distances), func(a, b string) int {
		return cmp.Or(distances[a]-distances[b], strings.Compare(a, b))
	})
	var quoted []string
	for _, word := range near[:min(len(near), maxSuggestions)] {
		if distances[word] == distances[near[0]] {
			quoted = append(quoted, strconv.Quote(word))
		}
	}
	if len(quoted) == 0 {
		return ""
	}
	return "did you mean " + strings.Join(quoted, " or ") + "?"
}
