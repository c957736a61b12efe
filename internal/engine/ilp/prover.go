package ilp

import (
	"slices"

	"espalier/internal/engine/prolog"
)

const (
	// maxScan is the most answers that are scanned where a more exact call could find the few that fit.
	maxScan = 128
	// tooMany stands for the number of answers of a general call that has more than maxScan.
	tooMany = ^prolog.Term(0)
)

// prover runs plans on one thread. It asks the Prolog solver each question once, and stores the answers.
type prover struct {
	machine *prolog.Machine
	// records holds, for each call, its identity, its key, the number of its answers and then their columns.
	records []prolog.Term
	// slots is an open-addressed table: a hash in the high half, a position in records in the low half.
	slots []uint64
	calls int

	side      side
	example   int
	registers []prolog.Term
	key       []prolog.Term
	bound     []prolog.Term
	// effort is the number of answers that the proof may yet look at.
	effort int
	err    error
}

func (p *prover) forget() {
	p.records, p.slots, p.calls = make([]prolog.Term, 1, 1<<14), make([]uint64, 1<<12), 0
}

// proves runs a plan on one example. It is not decided if that takes more than the given effort.
func (p *prover) proves(plan *plan, s side, example, effort int) (proved, decided bool) {
	p.side, p.example, p.effort = s, example, effort
	copy(p.registers, plan.head.valuesOf(s, example))
	proved = p.holds(plan.root)
	return proved, proved || p.effort >= 0
}

func (p *prover) load(plan *plan) { p.registers = append(p.registers[:0], plan.registers...) }

func (p *prover) holds(s *step) bool {
	call := &s.lookup
	at := 0
	if call.byExample != nil {
		at = int(call.byExample[p.side][p.example])
	}
	if at == 0 || !p.hasKey(call, at) {
		at = p.find(call)
		if call.byExample != nil {
			call.byExample[p.side][p.example] = int32(at)
		}
	}
	if p.records[at] == tooMany {
		call = s.exact
		at = p.find(call)
	}
	count, width := int(p.records[at]), len(call.columns)
	if p.effort -= count; p.effort < 0 {
		return false
	}
	rows, registers := p.records[at+1:], p.registers
answers:
	for row := range count {
		for _, c := range call.columns {
			if value := rows[row*width+c.index]; c.binds {
				registers[c.register] = value
			} else if registers[c.register] != value {
				continue answers
			}
		}
		for _, next := range s.then {
			if !p.holds(next) {
				continue answers
			}
		}
		return true
	}
	return false
}

// hasKey reports whether the answers at a position in records are those for the registers' present values.
func (p *prover) hasKey(call *lookup, at int) bool {
	for i, value := range p.records[at-len(call.key) : at] {
		if value != p.registers[call.key[i]] {
			return false
		}
	}
	return true
}

// find gives the position in records of the number of a call's answers.
func (p *prover) find(call *lookup) int {
	p.key = append(p.key[:0], prolog.Term(call.identity()))
	for _, register := range call.key {
		p.key = append(p.key, p.registers[register])
	}
	key := p.key
	hash, mask := prolog.Hash(0, key)>>32, uint64(len(p.slots)-1)
	i := hash & mask
	for ; p.slots[i] != 0; i = (i + 1) & mask {
		if at := int(uint32(p.slots[i])); p.slots[i]>>32 == hash && p.records[at] == key[0] && slices.Equal(p.records[at:at+len(key)], key) {
			return at + len(key)
		}
	}
	p.slots[i] = hash<<32 | uint64(len(p.records))
	if p.calls++; 4*p.calls > 3*len(p.slots) {
		p.slots = prolog.GrowSlots(p.slots)
	}
	if room := len(key) + maxScan*len(call.columns) + 1; len(p.records)+room > cap(p.records) {
		// Append alone would copy a long slice many times over. Pages that are not written cost nothing.
		p.records = append(make([]prolog.Term, 0, 4*cap(p.records)+room), p.records...)
	}
	p.records = append(p.records, key...)
	return p.solve(call, key[1:])
}

func (p *prover) solve(call *lookup, key []prolog.Term) int {
	p.bound = p.bound[:0]
	for place := range call.types {
		var value prolog.Term
		if call.bound.has(place) {
			value, key = key[0], key[1:]
		}
		p.bound = append(p.bound, value)
	}
	at := len(p.records)
	p.records = append(p.records, 0)
	if p.err != nil {
		return at
	}
	err := p.machine.Solve(call.query, p.bound, func() bool {
		if p.records[at]++; call.general && p.records[at] > maxScan {
			p.records = append(p.records[:at], tooMany)
			return false
		}
		for place := range call.types {
			if call.bound.has(place) {
				continue
			}
			value := p.machine.Value(prolog.Var(place))
			if !value.IsGround() {
				value = 0 // Later calls get an unbound variable.
			}
			p.records = append(p.records, value)
		}
		return len(call.columns) > 0
	})
	p.err = call.explain(err)
	return at
}
