package language

import (
	"strings"
	"sync"
)

// WordSet makes the test for membership of a closed class of words, which are parted by white space.
func WordSet(words string) func(string) bool {
	set := sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
		return set
	})
	return func(word string) bool { return set()[word] }
}
