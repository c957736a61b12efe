package filled

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/fact"
	"espalier/internal/weigh/claim"
)

// Proposals gives a note on the commonest phrases that only lack a property to be added, if there are any.
func (p *Populator) Proposals(claims []claim.Claim) []string {
	const shown = 5
	counts := map[string]int{}
	for i := range claims {
		c := &claims[i]
		if c.Property == claim.NoProperty && c.Held != "" && c.Weight >= 0 && p.graph.InScope(c.Subject) && p.graph.InScope(c.Object) {
			counts[c.Predicate]++
		}
	}
	if len(counts) == 0 {
		return nil
	}
	phrases := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	var listed []string
	for _, phrase := range phrases[:min(len(phrases), shown)] {
		listed = append(listed, phrase+": "+english.Plural(counts[phrase], "fact", ""))
	}
	return []string{fmt.Sprintf("Proposed properties (%s). To add one with its facts, accept its id, such as %q.",
		strings.Join(listed, "; "), fact.ProposedProperty+phrases[0])}
}
