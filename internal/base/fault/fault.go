// Package fault describes bad input: where it is, what is wrong and what to do.
package fault

import (
	"fmt"
	"strings"
)

// Error is a fault in a user's file. Line and Column count from 1; 0 means unknown.
type Error struct {
	File    string
	Line    int
	Column  int
	Message string
	Remedy  string
}

// Error gives the form that editors can jump to: "file:line:column: message; remedy".
func (e *Error) Error() string {
	var text strings.Builder
	if e.File != "" {
		text.WriteString(e.File + ":")
		if e.Line > 0 {
			fmt.Fprintf(&text, "%d:", e.Line)
			if e.Column > 0 {
				fmt.Fprintf(&text, "%d:", e.Column)
			}
		}
		text.WriteString(" ")
	}
	text.WriteString(e.Message)
	if e.Remedy != "" {
		text.WriteString("; " + e.Remedy)
	}
	return text.String()
}
