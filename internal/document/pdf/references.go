package pdf

import (
	"slices"

	"espalier/internal/base/lazy"
)

var (
	referencesHeading = lazy.Pattern(`^(?:[\dIVX]+\.? )?(?:References?|REFERENCES?|Bibliography|BIBLIOGRAPHY|` +
		`L(?i:iterature cited)|W(?i:orks cited))(?i: cited| and notes| list)?:?$`)
	// referenceSign is a year, a DOI, an address, or a volume with its pages.
	referenceSign = lazy.Pattern(`\b(?:1[89]|20)\d\d[a-z]?\b|\b10\.\d{4,}/|https?://|\d[:,] ?\d+[-–]\d`)
)

// withoutReferences drops each list of references: after its heading, all up to the last reference before prose begins again.
// The titles in it read like statements, and its authors like names.
func withoutReferences(all []paragraph) []paragraph {
	// No reference has more lines than this before its year or its pages.
	const longest = 7
	for i := 0; i < len(all); i++ {
		if len(all[i].lines) != 1 || !referencesHeading().MatchString(all[i].first().text) {
			continue
		}
		end, plain := i, 0
		for j := i + 1; j < len(all) && plain <= longest; j++ {
			if size := all[j].first().size; size > otherSize*all[i+1].first().size && size*otherSize > all[i].first().size {
				break
			} else if caption().MatchString(all[j].first().text) {
				plain += len(all[j].lines)
				continue
			}
			for _, l := range all[j].lines {
				if plain <= longest && referenceSign().MatchString(l.text) {
					end, plain = j, 0
				} else if l.width() > columnWidth*l.size {
					plain++
				}
			}
		}
		for j := i; j <= end && end > i; j++ {
			if !caption().MatchString(all[j].first().text) {
				all[j].lines = nil
			}
		}
		i = end
	}
	return slices.DeleteFunc(all, func(p paragraph) bool { return len(p.lines) == 0 })
}
