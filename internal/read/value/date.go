package value

import (
	"strconv"
	"strings"
	"time"

	lang "espalier/internal/language"
)

var months = func() map[string]time.Month {
	byName := map[string]time.Month{"sept": time.September}
	for month := time.January; month <= time.December; month++ {
		name := strings.ToLower(month.String())
		byName[name], byName[name[:3]] = month, month
	}
	return byName
}()

// dateAt reads "4 March 1951", "the 4th of March, 1951", "March 4th 1951", "March 1951" and dates in digits.
func dateAt(tree *lang.Tree, i int) (Value, bool) {
	if found, ok := numericDate(tree.Word(i)); ok {
		found.First, found.Last = i, i
		return found, true
	}
	next := i
	skip := func(word string) {
		if tree.Word(next) == word {
			next++
		}
	}
	day := dayOf(tree.Word(next))
	if day > 0 {
		next++
		skip("of")
		skip(",")
	}
	month := months[strings.TrimSuffix(tree.Word(next), ".")]
	if month == 0 || !lang.IsCapitalised(tree.Tokens[next].Form) && tree.Tokens[next].Entity != lang.Date {
		return Value{}, false
	}
	last := next
	next++
	skip(".")
	skip("the")
	if later := dayOf(tree.Word(next)); day == 0 && later > 0 {
		day, last = later, next
		next++
	}
	skip(",")
	skip("of")
	year, err := strconv.Atoi(tree.Word(next))
	switch {
	case err != nil || year < 100 || year > 9999:
		return Value{Kind: Unusable, First: i, Last: last}, day > 0 || tree.Tokens[i].Entity == lang.Date
	case day == 0:
		return Value{Kind: Month, First: i, Last: next, Text: time.Date(year, month, 1, 0, 0, 0, 0, time.UTC).Format("2006-01")}, true
	}
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || isBeforeEra(tree.Word(next+1)) {
		return Value{Kind: Unusable, First: i, Last: next}, true
	}
	return Value{Kind: Date, First: i, Last: next, Text: date.Format(time.DateOnly)}, true
}

var isBeforeEra = lang.WordSet(`bc bce b.c. b.c.e.`)

func dayOf(word string) int {
	if isOrdinal(word) {
		word = word[:len(word)-2]
	}
	if len(word) > 2 || !lang.IsDigits(word) {
		return 0
	}
	if day, _ := strconv.Atoi(word); day <= 31 {
		return day
	}
	return 0
}

var toDashes = strings.NewReplacer("/", "-", ".", "-")

// numericDate takes "04/03/1951" for no date at all, as it is in March or in April by the writer's country.
func numericDate(word string) (Value, bool) {
	if len(word) < len("1/1/1900") || len(word) > len("01-Jan-1900") {
		return Value{}, false
	}
	var found Value
	for _, layout := range [...]string{"2006-1-2", "2-1-2006", "1-2-2006", "2-Jan-2006"} {
		date, err := time.Parse(layout, toDashes.Replace(word))
		switch {
		case err != nil:
		case found.Kind == None:
			found = Value{Kind: Date, Text: date.Format(time.DateOnly)}
		case found.Text != date.Format(time.DateOnly):
			return Value{Kind: Unusable}, true
		}
	}
	return found, found.Kind != None
}
