// Package lazy puts off work that most commands never need, and that would slow the start of all.
package lazy

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
