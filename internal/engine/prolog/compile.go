package prolog

type opcode uint8

const (
	opCall     opcode = iota
	opMetaCall        // call/N: args[0] with the other arguments added
	opTry             // go on with next, and with other on backtracking
	opMark            // note the number of choice points in a cell
	opCutTo           // drop the choice points past those noted in a cell, but for keep
	opCut
	opFail
)

// goal is one instruction of a clause's body. A nil goal ends the body.
type goal struct {
	op          opcode
	functor     Functor
	predicate   *predicate
	args        []Term
	cell, keep  int
	next, other *goal
	clause      *Clause
}

func isControl(t Term) bool {
	switch arity := len(t.Args()); t.Name() {
	case ",", ";", "->", "*->", ":-":
		return arity == 2
	case `\+`, "not":
		return arity == 1
	case "!", "true", "fail", "false":
		return arity == 0
	case "call":
		return arity > 0
	}
	return false
}

type compiler struct {
	clause *Clause
	find   func(Functor) *predicate
	err    error
}

func compile(source Source, head, body Term, find func(Functor) *predicate) (*Clause, error) {
	clause := &Clause{Source: source, Head: head, Body: body, cells: max(head.variables(), body.variables()), relational: true}
	c := compiler{clause: clause, find: find}
	clause.code = c.body(body, nil, goal{op: opCut})
	return clause, c.err
}

// body compiles a goal that is followed by next. A cut in it becomes a copy of cut.
func (c *compiler) body(t Term, next *goal, cut goal) *goal {
	args := t.Args()
	switch {
	case t == True:
		return next
	case t.IsNumber():
		c.err = c.clause.Fault("", "the number %v cannot be a goal", t)
		return next
	case !t.IsVar() && !isControl(t):
		call := &goal{functor: t.Functor(), predicate: c.find(t.Functor()), args: args, next: next, clause: c.clause}
		c.clause.calls = append(c.clause.calls, call)
		return call
	case t.Is(",", 2):
		return c.body(args[0], c.body(args[1], next, cut), cut)
	}
	c.clause.relational = false
	switch t.Name() {
	case ";":
		otherwise := c.body(args[1], next, cut)
		if args[0].Is("->", 2) {
			return c.choose(args[0].Args()[0], c.body(args[0].Args()[1], next, cut), otherwise)
		}
		return &goal{op: opTry, next: c.body(args[0], next, cut), other: otherwise}
	case "->":
		return c.choose(args[0], c.body(args[1], next, cut), &goal{op: opFail})
	case `\+`, "not":
		return c.choose(args[0], &goal{op: opFail}, next)
	case "!":
		cut.next = next
		return &cut
	case "fail", "false":
		return &goal{op: opFail}
	case "":
		args = []Term{t}
	case "*->", ":-":
		c.err = c.clause.Fault("check for a missing full stop", "%s is not supported in the body of a clause", t.Name())
	}
	return &goal{op: opMetaCall, args: args, next: next, clause: c.clause}
}

// choose compiles if-then-else. A cut in the condition is local to it.
func (c *compiler) choose(condition Term, then, otherwise *goal) *goal {
	cell := c.clause.cells
	c.clause.cells++
	test := c.body(condition, &goal{op: opCutTo, cell: cell, next: then}, goal{op: opCutTo, cell: cell, keep: 1})
	return &goal{op: opMark, cell: cell, next: &goal{op: opTry, next: test, other: otherwise}}
}
