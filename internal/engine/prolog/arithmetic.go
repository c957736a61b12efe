package prolog

import (
	"cmp"
	"math"
)

// evaluate gives the number that an expression stands for, or zero after an error.
func (m *Machine) evaluate(v value, depth int) Term {
	v = m.deref(v)
	if v.term.IsNumber() {
		return v.term
	}
	if !m.descend(depth) {
		return 0
	}
	var operands [2]Term
	args := v.term.Args()
	for i := range min(len(args), len(operands)) {
		if operands[i] = m.evaluate(v.arg(i), depth+1); operands[i] == 0 {
			return 0
		}
	}
	var result Term
	switch name := v.term.Name(); {
	case len(args) == 0 && name == "pi":
		result = Float(math.Pi)
	case len(args) == 0 && name == "e":
		result = Float(math.E)
	case len(args) == 1:
		result = unary(name, operands[0])
	case len(args) == 2:
		result = binary(name, operands[0], operands[1])
	}
	if result == 0 {
		m.fail("arithmetic cannot evaluate %s", m.show(v))
	}
	return result
}

// finite gives a float, or zero if it is undefined or infinite.
func finite(x float64) Term {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return 0
	}
	return Float(x)
}

// whole gives an integer, or zero if it is out of range. Within range a float64 holds integers exactly.
func whole(x float64) Term {
	if math.IsNaN(x) || math.Abs(x) > MaxInt {
		return 0
	}
	return Int(int(x))
}

func negate(x Term) Term {
	if x.IsInt() {
		return Int(-x.Int())
	}
	return Float(-x.Float())
}

// like gives an integer if both operands are integers, and else a float.
func like(a, b Term, x float64) Term {
	if a.IsInt() && b.IsInt() {
		return whole(x)
	}
	return finite(x)
}

func unary(name string, a Term) Term {
	x := a.Float()
	switch name {
	case "-":
		return negate(a)
	case "+":
		return a
	case "abs":
		return like(a, a, math.Abs(x))
	case "sign":
		return like(a, a, float64(cmp.Compare(x, 0)))
	case "float":
		return Float(x)
	case "integer", "round":
		return whole(math.Round(x))
	case "truncate":
		return whole(math.Trunc(x))
	case "floor":
		return whole(math.Floor(x))
	case "ceiling":
		return whole(math.Ceil(x))
	}
	if function := floatFunction(name); function != nil {
		return finite(function(x))
	}
	return 0
}

func floatFunction(name string) func(float64) float64 {
	switch name {
	case "sqrt":
		return math.Sqrt
	case "log":
		return math.Log
	case "log2":
		return math.Log2
	case "exp":
		return math.Exp
	case "sin":
		return math.Sin
	case "cos":
		return math.Cos
	case "tan":
		return math.Tan
	case "asin":
		return math.Asin
	case "acos":
		return math.Acos
	case "atan":
		return math.Atan
	}
	return nil
}

func binary(name string, a, b Term) Term {
	x, y := a.Float(), b.Float()
	switch name {
	case "+":
		return like(a, b, x+y)
	case "-":
		return like(a, b, x-y)
	case "*":
		return like(a, b, x*y)
	case "/":
		if math.Mod(x, y) == 0 {
			return like(a, b, x/y)
		}
		return finite(x / y)
	case "**", "^":
		if y >= 0 {
			return like(a, b, math.Pow(x, y))
		}
		return finite(math.Pow(x, y))
	case "min", "max":
		if x < y == (name == "min") {
			return a
		}
		return b
	case "atan2":
		return finite(math.Atan2(x, y))
	}
	if a.IsInt() && b.IsInt() {
		return integerBinary(name, a.Int(), b.Int())
	}
	return 0
}

func integerBinary(name string, i, j int) Term {
	switch name {
	case `/\`:
		return Int(i & j)
	case `\/`:
		return Int(i | j)
	case "xor":
		return Int(i ^ j)
	case "<<":
		return whole(math.Floor(math.Ldexp(float64(i), j)))
	case ">>":
		return whole(math.Floor(math.Ldexp(float64(i), -j)))
	}
	if j == 0 {
		return 0
	}
	modulus := (i%j + j) % j
	switch name {
	case "//":
		return Int(i / j)
	case "rem":
		return Int(i % j)
	case "mod":
		return Int(modulus)
	case "div":
		return Int((i - modulus) / j)
	}
	return 0
}
