package prolog

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// String writes a term so that any Prolog reads it back. Variable 0 is A, variable 1 is B, and so on.
func (t Term) String() string {
	w := writer{name: variableName}
	w.term(t, clausePriority)
	return w.String()
}

// FormatClause writes a clause on one line, with its full stop. A variable that occurs once is written _.
func FormatClause(head Term, body ...Term) string {
	uses := map[int]int{}
	List(append([]Term{head}, body...)...).Replace(func(variable Term) Term {
		uses[variable.Int()]++
		return variable
	})
	names := map[int]string{}
	w := writer{name: func(number int) string {
		if uses[number] == 1 {
			return "_"
		}
		if names[number] == "" {
			names[number] = variableName(len(names))
		}
		return names[number]
	}}
	w.operand(head, argumentPriority)
	separator := " :- "
	for _, literal := range body {
		w.WriteString(separator)
		w.operand(literal, argumentPriority)
		separator = ", "
	}
	return w.String() + "."
}

func variableName(number int) string {
	name := string(rune('A' + number%26))
	if number >= 26 {
		name += strconv.Itoa(number / 26)
	}
	return name
}

type writer struct {
	strings.Builder
	name func(variable int) string
}

func (w *writer) term(t Term, limit int) {
	switch {
	case t.IsVar():
		w.WriteString(w.name(t.Int()))
	case t.IsNumber():
		w.WriteString(formatNumber(t))
	case t.IsAtom():
		w.WriteString(quote(t.Name()))
	case t.isCons():
		w.list(t)
	case len(t.Args()) == 2 && infixOperator(t.Name()).priority > 0 && t.Name() != "|":
		w.infix(t, limit)
	default:
		w.compound(t)
	}
}

func (w *writer) compound(t Term) {
	if name := t.Name(); name == "[]" {
		w.WriteString("'[]'")
	} else {
		w.WriteString(quote(name))
	}
	separator := "("
	for _, arg := range t.Args() {
		w.WriteString(separator)
		w.term(arg, argumentPriority)
		separator = ", "
	}
	w.WriteByte(')')
}

func (w *writer) list(t Term) {
	for separator := "["; t.isCons(); t, separator = t.Args()[1], ", " {
		w.WriteString(separator)
		w.term(t.Args()[0], argumentPriority)
	}
	if t != Nil {
		w.WriteByte('|')
		w.term(t, argumentPriority)
	}
	w.WriteByte(']')
}

func (w *writer) infix(t Term, limit int) {
	infix := infixOperator(t.Name())
	if infix.priority > limit {
		w.WriteByte('(')
		defer w.WriteByte(')')
	}
	w.operand(t.Args()[0], infix.left)
	if t.Name() != "," {
		w.WriteByte(' ')
	}
	w.WriteString(t.Name() + " ")
	w.operand(t.Args()[1], infix.right)
}

// operand brackets an atom that could be taken for an operator or run into its neighbour.
func (w *writer) operand(t Term, limit int) {
	if name := t.Name(); t.IsAtom() && (isSymbolic(name) || infixOperator(name).priority+prefixOperator(name).priority > 0) {
		w.WriteString("(" + quote(name) + ")")
		return
	}
	w.term(t, limit)
}

func formatNumber(t Term) string {
	if t.IsInt() {
		return strconv.Itoa(t.Int())
	}
	format := byte('f')
	if size := max(t.Float(), -t.Float()); size >= 1e15 || size != 0 && size < 1e-4 {
		format = 'e'
	}
	digits, exponent, scaled := strings.Cut(strconv.FormatFloat(t.Float(), format, -1, 64), "e")
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	if scaled {
		return digits + "e" + exponent
	}
	return digits
}

func isSymbolic(name string) bool {
	return name != "" && name != "." && !strings.HasPrefix(name, "/*") && strings.TrimFunc(name, isSymbol) == ""
}

func quote(name string) string {
	first, _ := utf8.DecodeRuneInString(name)
	if 'a' <= first && first <= 'z' && wordLength(name) == len(name) || isSymbolic(name) || name == "[]" || name == "!" || name == ";" {
		return name
	}
	var text strings.Builder
	text.WriteByte('\'')
	for _, r := range name {
		switch {
		case r == '\'' || r == '\\':
			text.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&text, `\x%x\`, r)
		default:
			text.WriteRune(r)
		}
	}
	return text.String() + "'"
}
