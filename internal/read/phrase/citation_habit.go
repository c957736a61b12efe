package phrase

import (
	"sort"
	"strconv"
	"strings"

	"espalier/internal/ontology/lexicon"
)

// citations is what a text shows of citation numbers that have lost their raising.
type citations struct {
	// sure holds the numbers that no name would have, in the text's order.
	sure []citationMark
	// numbered counts each word that has a number, both with it and without.
	numbered map[string]int
	// lists counts the other words that have several numbers.
	lists int
}

type citationMark struct{ at, first, last int }

func findCitations(text string) *citations {
	const digits, longest = "0123456789", 40
	c := &citations{numbered: map[string]int{}}
	isLetter := func(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
	for at := 0; ; {
		next := strings.IndexAny(text[at:], digits)
		if next < 0 {
			return c
		}
		start := at + next
		at = len(text) - len(strings.TrimLeft(text[start:], digits+",-–"))
		numbers := strings.FieldsFunc(text[start:at], func(r rune) bool { return r < '0' || r > '9' })
		before := text[max(start-longest, 0):start]
		stem := strings.TrimRight(before, ".,")
		word := stem[len(strings.TrimRightFunc(stem, isLetter)):]
		if len(word) < len("cell") || len(numbers[0]) > len("123") || at < len(text) && isLetter(rune(text[at])) {
			continue
		}
		if stem == before {
			c.numbered[word]++
			c.numbered[word+numbers[0]]++
		}
		if stem != before || len(word) >= shortestCited && isInflected(word) {
			first, _ := strconv.Atoi(numbers[0]) // They have only digits.
			last, _ := strconv.Atoi(numbers[len(numbers)-1])
			c.sure = append(c.sure, citationMark{start, first, last})
		} else if len(numbers) > 1 {
			c.lists++
		}
	}
}

// isInflected is true of "trials", "studied" and "respectively", which a name's number does not follow.
func isInflected(word string) bool {
	word = strings.ToLower(word)
	return (strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ly")) && lexicon.IsEnglish(word)
}

// holds says whether the numbers after the word at an offset cite. They do only in a text that has the habit.
func (c *citations) holds(word, numbers string, listed bool, at int) bool {
	const several, widestGap = 2, 5
	first := numbers[:len(numbers)-len(strings.TrimLeft(numbers, "0123456789"))]
	// A name recurs with its number, and a citation seldom does after the same word.
	if len(c.sure) == 0 || len(c.sure)+c.lists < several || len(first) > len("123") || c.numbered[word+first] > 1 && !isInflected(word) {
		return false
	}
	if isInflected(word) || (listed || first != numbers) && c.numbered[word] == 1 {
		return true
	}
	// Citations are numbered as they come, so this one must fit between its neighbours.
	number, _ := strconv.Atoi(first)
	next := sort.Search(len(c.sure), func(i int) bool { return c.sure[i].at > at })
	below := 0
	if next > 0 {
		below = c.sure[next-1].last
	}
	if next == len(c.sure) {
		return number == below+1
	}
	return below < number && number < c.sure[next].first && c.sure[next].first-below <= widestGap
}
