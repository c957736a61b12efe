package split

import (
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/token"
	"espalier/internal/language/vocab"
)

// The treebanks that teach the splitter have many sentences without stops, and few citations or code names. These rules make up for that.

// isInsideName is true between "Harlow" and "Instruments", and after a stop that ends nothing.
// After a heading that ran into its text, a sentence still starts at one of the commonest words.
// So it may after the time that heads a message.
func (s *Splitter) isInsideName(tokens []language.Token, at int) bool {
	const commonest = 200
	before, after := &tokens[at-1], &tokens[at]
	if before.Form == "." && at > 1 {
		return isInnerStop(&tokens[at-2], before, after)
	}
	if before.End == after.Start {
		return false
	}
	if !language.IsCapitalised(before.Form) || !language.IsCapitalised(after.Form) || s.doc.Text[before.End:after.Start] != " " {
		return false
	}
	if (before.Form == "AM" || before.Form == "PM") && at > 1 && tokens[at-2].Form[0] <= '9' {
		return false
	}
	rank := s.words.Rank(after.Form)
	return rank == 0 || rank > commonest || s.words.Case(rank) >= vocab.MostlyCapitalised
}

// isInnerStop is true of the stops of "scipy.stats", "ASP.NET", "the .NET runtime" and "St. Louis, Mo. and".
func isInnerStop(before, stop, after *language.Token) bool {
	if stop.End < after.Start {
		return (after.Form == "and" || after.Form == "or") && language.IsCapitalised(before.Form)
	}
	isCapitals := func(word string) bool {
		return len(word) > 1 && language.IsCapitalised(word) && word == strings.ToUpper(word)
	}
	if before.End < stop.Start {
		return isCapitals(after.Form) || before.Form == ","
	}
	return vocab.ShapeOf(after.Form) == vocab.Lower || isCapitals(before.Form) && isCapitals(after.Form)
}

const citedNumbers = "0123456789⁰¹²³⁴⁵⁶⁷⁸⁹,-–⁻"

// followsCitation is true at the capital after "cells.12,13" and "cells.¹²".
func followsCitation(tokens []language.Token, at int) bool {
	const longestList = 16
	if !language.IsCapitalised(tokens[at].Form) {
		return false
	}
	stop := at - 1
	isListed := func(i int) bool {
		return tokens[i-1].End == tokens[i].Start && strings.Trim(tokens[i].Form, citedNumbers) == ""
	}
	for stop > max(1, at-longestList) && isListed(stop) {
		stop--
	}
	if stop == at-1 || stop == 0 || tokens[stop].Form != "." {
		return false
	}
	word := tokens[stop-1].Form
	return vocab.ShapeOf(word) != vocab.Digits && !token.IsAbbreviation(word)
}
