package value

import (
	"cmp"
	"math/big"
	"regexp"
	"strings"

	lang "espalier/internal/language"
)

var (
	numeral      = regexp.MustCompile(`^([-−]?(?:[1-9]\d{0,2}(?:,\d{3})+|0|[1-9]\d*)(?:\.\d+)?)([\pL°%][\pL/²³\d]*)?$`)
	smallNumbers = numbered("two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen")
	multipliers  = map[string]int64{"hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9, "bn": 1e9, "trillion": 1e12}
	moneyScales  = map[string]string{"k": "thousand", "m": "million", "mn": "million", "b": "billion", "tn": "trillion"}
	isSign       = lang.WordSet(`- − minus`)
	isBound      = lang.WordSet(`than over under least most nearly almost < > ≤ ≥`)
	isDash       = lang.WordSet(`- – —`)
	plainDigits  = strings.NewReplacer(",", "", "−", "-")
)

func numbered(fromTwo string) map[string]int64 {
	numbers := map[string]int64{}
	for i, word := range strings.Fields(fromTwo) {
		numbers[word] = int64(i + 2)
	}
	return numbers
}

// numberAt reads "1,200", "-3.5 metres", "$2 million" and "12km".
func numberAt(tree *lang.Tree, i int) (Value, bool) {
	found := Value{Kind: Number, First: i, Last: i}
	negative := isSign(tree.Word(i)) && (tree.Word(i) == "minus" || tree.Touches(i) && (i == 0 || !tree.Touches(i-1)))
	if unit := units[tree.Word(i)]; unit != nil && unit.isMoney() && !lang.IsCapitalised(tree.Tokens[i].Form) {
		found.Unit = unit
	}
	if negative || found.Unit != nil {
		found.Last++
	}
	amount, attached, ok := amountOf(tree.Word(found.Last))
	if !ok {
		return found, false
	}
	if found.Unit != nil && attached == "" && moneyScales[tree.Word(found.Last+1)] != "" {
		found.Last++
		attached = tree.Word(found.Last)
	}
	if found.Unit != nil {
		attached = cmp.Or(moneyScales[attached], attached)
	}
	if factor := multipliers[attached]; factor > 0 {
		amount.Mul(amount, big.NewRat(factor, 1))
	} else if attached != "" {
		if found.Unit = units[attached]; found.Unit == nil || attached == "s" {
			return found, false
		}
	}
	for ; multipliers[tree.Word(found.Last+1)] > 0; found.Last++ {
		amount.Mul(amount, big.NewRat(multipliers[tree.Word(found.Last+1)], 1))
	}
	if negative {
		amount.Neg(amount)
	}
	found.Text = decimal(amount)
	isYear := found.Last == i && len(tree.Word(i)) == 4 && lang.IsDigits(tree.Word(i)) && found.Text < "2100"
	if unit, last := unitAt(tree, found.Last+1); unit != nil && found.Unit == nil {
		found.Unit, found.Last = unit, last
	}
	switch {
	case isPartOfSpelled(tree, found), isBeforeEra(tree.Word(found.Last + 1)), (!isYear || found.Unit != nil) && isInexact(tree, found):
		found.Kind = Unusable
	case found.Unit != nil:
		found.Kind = Quantity
	case isYear:
		found.Kind = Year
	}
	return found, true
}

func amountOf(word string) (amount *big.Rat, attached string, ok bool) {
	if small := smallNumbers[word]; small > 0 {
		return big.NewRat(small, 1), "", true
	}
	const longest = 32
	if len(word) > longest || !hasDigit(word) {
		return nil, "", false
	}
	parts := numeral.FindStringSubmatch(word)
	if parts == nil {
		return nil, "", false
	}
	amount, ok = new(big.Rat).SetString(plainDigits.Replace(parts[1]))
	return amount, parts[2], ok
}

// isPartOfSpelled is true of either part of "twelve hundred and fifty" or "twenty-five", which are not added up.
func isPartOfSpelled(tree *lang.Tree, v Value) bool {
	isSpelled := func(i int) bool { return tree.Tag(i) == lang.CD && !hasDigit(tree.Word(i)) }
	runsOn := func(last int) bool {
		next := tree.Word(last + 1)
		return isSpelled(last) && (isSpelled(last+1) || isSpelled(last+2) && (next == "-" || next == "and" && multipliers[tree.Word(last)] > 0))
	}
	return runsOn(v.Last) || runsOn(v.First-1) || runsOn(v.First-2) && !isSpelled(v.First-1)
}

// isInexact is true of a bound ("more than 500") and of either end of a range ("10 to 20").
func isInexact(tree *lang.Tree, v Value) bool {
	joins := func(link, other int) bool {
		word := tree.Word(link)
		between := word == "and" && tree.Word(min(v.First, other)-1) == "between"
		return (word == "to" || isDash(word) || between) && tree.Tag(other) == lang.CD
	}
	before := tree.Word(v.First - 1)
	// "1,20" is cut at its comma, and is neither of its parts.
	isCut := func(comma int) bool { return tree.Word(comma) == "," && tree.Touches(comma-1) && tree.Touches(comma) }
	if v.First > 1 && isCut(v.First-1) || lang.IsDigits(tree.Word(v.Last+2)) && isCut(v.Last+1) {
		return true
	}
	return isBound(before) || before == "to" && tree.Word(v.First-2) == "up" || joins(v.First-1, v.First-2) || joins(v.Last+1, v.Last+2)
}

// decimal writes a number with no exponent and no trailing zero.
func decimal(amount *big.Rat) string {
	digits, exact := amount.FloatPrec()
	if exact {
		return amount.FloatString(digits)
	}
	const roundedTo = 6
	return strings.TrimSuffix(strings.TrimRight(amount.FloatString(roundedTo), "0"), ".")
}
