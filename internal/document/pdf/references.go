package pdf

import (
	"regexp"
	"slices"

	"espalier/internal/base/lazy"
)

const (
	// volumeAndPages ends a reference: "86(5):2041-50", "96, 1406–1414".
	volumeAndPages = `[\d)][:,] ?\d+[-–] ?\d`
	// entryStart is a reference's number and its first author's initials, or that author's name alone.
	entryStart = `^(?:\[?\d{1,3}[.\]] ?(?:\p{Lu}\.|\p{Lu}[\pL'’-]+,? \p{Lu}{1,3}\b)|\p{Lu}[\pL'’-]+, ?\p{Lu}\.)`
	// No reference has more lines than longestReference before its year or its pages.
	longestReference = 7
)

var (
	referencesHeading = lazy.Pattern(`^(?:[\dIVX]+\.? )?(?:References?|REFERENCES?|Bibliography|BIBLIOGRAPHY|` +
		`L(?i:iterature cited)|W(?i:orks cited))(?i: cited| and notes| list)?:?$`)
	// referenceSign is a year, a DOI, an address, or a volume with its pages. Prose has all but the last, so surerSign leaves them out.
	referenceSign = lazy.Pattern(`\b(?:1[89]|20)\d\d[a-z]?\b|\b10\.\d{4,}/|https?://|` + volumeAndPages)
	surerSign     = lazy.Pattern(entryStart + `|` + volumeAndPages)
	opensEntry    = lazy.Pattern(entryStart)
	closesEntry   = lazy.Pattern(volumeAndPages)
)

// withoutReferences drops each list of references: from its heading or its first entries up to the last before prose begins again.
// The titles in it read like statements, and its authors like names.
func withoutReferences(all []paragraph) []paragraph {
	for i := 0; i < len(all); i++ {
		end := i
		switch {
		case len(all[i].lines) == 1 && referencesHeading().MatchString(all[i].first().text):
			end = referencesEnd(all, i+1, all[i].first().size, referenceSign())
		case opensReferences(all[i:]):
			end = referencesEnd(all, i, 0, surerSign())
		}
		if end <= i {
			continue
		}
		for j := i; j < end; j++ {
			if !caption().MatchString(all[j].first().text) {
				all[j].lines = nil
			}
		}
		i = end - 1
	}
	return slices.DeleteFunc(all, func(p paragraph) bool { return len(p.lines) == 0 })
}

// opensReferences finds a list that has no heading, or goes on after a box or a table: several entries begin and end in a few lines.
func opensReferences(all []paragraph) bool {
	const fewest, reach = 3, 4 * longestReference
	if !opensEntry().MatchString(all[0].first().text) {
		return false
	}
	seen, opened, closed := 0, 0, 0
	for _, p := range all[:min(len(all), reach)] {
		for _, l := range p.lines[:min(len(p.lines), max(reach-seen, 0))] {
			if seen++; opensEntry().MatchString(l.text) {
				opened++
			}
			if closesEntry().MatchString(l.text) {
				closed++
			}
		}
	}
	return min(opened, closed) >= fewest
}

// referencesEnd gives the paragraph after a list's last reference, or 0 if it has none. Type as large as its heading's ends it.
func referencesEnd(all []paragraph, first int, heading float64, sign *regexp.Regexp) (end int) {
	plain := 0
	for j := first; j < len(all) && plain <= longestReference; j++ {
		if size := all[j].first().size; size > otherSize*all[first].first().size && size*otherSize > heading {
			break
		} else if caption().MatchString(all[j].first().text) {
			plain += len(all[j].lines)
			continue
		}
		for _, l := range all[j].lines {
			if plain <= longestReference && sign.MatchString(l.text) {
				end, plain = j+1, 0
			} else if l.width() > columnWidth*l.size {
				plain++
			}
		}
	}
	return end
}
