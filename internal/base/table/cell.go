package table

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/base/lazy"
)

// Fold makes the ways of typing one word or name alike: case, width, accents' encoding, spacing and a final stop.
func Fold(cell string) string {
	return strings.TrimSuffix(strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(cell)), " ")), ".")
}

// Truth reads a cell as yes or no, in the words that people type and spreadsheets save. An empty cell is neither.
func Truth(cell string) (truth, ok bool) {
	switch Fold(cell) {
	case "":
		return false, false
	case "1", "true", "yes", "y":
		return true, true
	case "0", "false", "no", "n":
		return false, true
	}
	number, err := Number(cell)
	return number == 1, err == nil && (number == 0 || number == 1)
}

var thousands = lazy.Pattern(`^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?:[ ']\d{3})+)$`)

// Number reads a finite number, with a decimal point or comma, or with marks between its thousands.
// Its error completes "the cell ...".
func Number(cell string) (float64, error) {
	if whole, err := strconv.Atoi(cell); err == nil {
		return float64(whole), nil
	}
	if cell = Fold(cell); thousands().MatchString(cell) {
		if strings.Count(cell, ".")+strings.Count(cell, ",") == 1 {
			return 0, errors.New("may have a decimal mark or a mark between thousands")
		}
		cell = strings.NewReplacer(",", "", ".", "", " ", "", "'", "").Replace(cell)
	}
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, errors.New("is not a number")
	}
	return number, nil
}
