package rules

import (
	"espalier/internal/engine/prolog"
	"espalier/internal/read/predicate"
)

// Judge applies the rules on one thread, to descriptions that share their codes.
// A rule asks about few attributes, so the judge remembers how each proof went, and seldom needs another.
type Judge struct {
	rules   []Rule
	machine *prolog.Machine
	terms   predicate.Terms
	facts   predicate.Facts
	trace   predicate.Trace
	// proofs holds a decision tree for each rule.
	proofs []*step
}

// step is a point that proofs came to: they asked about an attribute next, or ended.
type step struct {
	outcome outcome
	asks    predicate.Attribute
	// next is indexed by the code of the answer.
	next []*step
}

type outcome uint8

const (
	goesOn outcome = iota
	accepts
	refuses
	// unknown is the outcome of a proof not yet made, or one that asks for a name.
	unknown
)

// NewJudge makes a judge.
func (m *Model) NewJudge() *Judge {
	j := &Judge{rules: m.Rules, machine: prolog.NewMachine(m.program), terms: predicate.Terms{}, proofs: make([]*step, len(m.Rules))}
	j.machine.Context = &j.facts
	return j
}

// Accept gives the index of the best rule that accepts a candidate, or -1. It calls unpack only if it needs a proof.
func (j *Judge) Accept(coded *predicate.Coded, unpack func() predicate.Candidate) (int, error) {
	unpacked := false
	for i, proofs := range j.proofs {
		result := proofs.follow(coded)
		if result == unknown {
			if !unpacked {
				candidate := unpack()
				j.facts, unpacked = j.terms.Of(&candidate), true
			}
			var err error
			if result, err = j.prove(i, coded); err != nil {
				return i, err
			}
		}
		if result == accepts {
			return i, nil
		}
	}
	return -1, nil
}

func (s *step) follow(coded *predicate.Coded) outcome {
	for s != nil && s.outcome == goesOn && int(coded[s.asks]) < len(s.next) {
		s = s.next[coded[s.asks]]
	}
	if s == nil || s.outcome == goesOn {
		return unknown
	}
	return s.outcome
}

func (j *Judge) prove(rule int, coded *predicate.Coded) (outcome, error) {
	j.trace, j.facts.Trace = predicate.Trace{Asked: j.trace.Asked[:0]}, &j.trace
	member, class := predicate.Arguments(0)
	accepted, err := j.machine.Accepts(j.rules[rule].Clause, member, class)
	result := refuses
	if accepted {
		result = accepts
	}
	if err != nil || j.trace.Named {
		return result, err
	}
	at := &j.proofs[rule]
	for _, attribute := range j.trace.Asked {
		if *at == nil {
			*at = &step{asks: attribute}
		}
		s, code := *at, int(coded[attribute])
		s.next = append(s.next, make([]*step, max(code+1-len(s.next), 0))...)
		at = &s.next[code]
	}
	*at = &step{outcome: result}
	return result, nil
}
