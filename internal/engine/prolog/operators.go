package prolog

// The priorities of a whole clause and of an argument.
const (
	clausePriority   = 1200
	argumentPriority = 999
)

// operator gives the priority of a term and the highest that its operands may have. The zero value is no operator.
type operator struct{ priority, left, right int }

func infixOperator(name string) operator {
	switch name {
	case ":-", "-->":
		return operator{1200, 1199, 1199}
	case ";", "|":
		return operator{1100, 1099, 1100}
	case "->", "*->":
		return operator{1050, 1049, 1050}
	case ",":
		return operator{1000, 999, 1000}
	case "=", `\=`, "==", `\==`, "@<", "@>", "@=<", "@>=", "=..", "is", "=:=", `=\=`, "<", ">", "=<", ">=":
		return operator{700, 699, 699}
	case "+", "-", `/\`, `\/`, "xor":
		return operator{500, 500, 499}
	case "*", "/", "//", "mod", "rem", "div", "<<", ">>":
		return operator{400, 400, 399}
	case "**":
		return operator{200, 199, 199}
	case "^", ":":
		return operator{200, 199, 200}
	}
	return operator{}
}

func prefixOperator(name string) operator {
	switch name {
	case ":-", "?-":
		return operator{priority: 1200, right: 1199}
	case "dynamic", "discontiguous", "multifile", "initialization", "table":
		return operator{priority: 1150, right: 1149}
	case `\+`, "not":
		return operator{priority: 900, right: 900}
	case "-", "+", `\`, "#":
		return operator{priority: 200, right: 200}
	}
	return operator{}
}
