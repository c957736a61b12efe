// Package wcnf reads weighted CNF files in the formats of the MaxSAT Evaluations: with a "p" line, and, since 2022, without.
package wcnf

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
	"espalier/internal/engine/mln/cnf"
)

const (
	maxVariables = 50_000_000
	// spareVariables is how many more variables a file may have than bytes. Each takes memory, even if it is not used.
	spareVariables = 1_000_000
	// maxExact is the number up to which a float64 holds every integer.
	maxExact = 1 << 53
)

// File is a parsed file. Its variable n is the problem's n-1.
type File struct {
	Problem cnf.Problem
	// Lines holds the line on which each clause starts.
	Lines []int32
	// large holds the soft weights that a float64 may round.
	large map[int]uint64
	total float64
}

// Read reads a file.
func Read(path string) (*File, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

type parser struct {
	File
	mostVariables int
	// The header's figures. Without one, or without a top, they are zero.
	hasHeader, unweighted bool
	variables, clauses    uint64
	top                   uint64

	// The clause being read.
	inClause bool
	weight   float64
	literals []cnf.Literal
}

// Parse parses the text of a file.
func Parse(name, text string) (*File, error) {
	p := parser{File: File{large: map[int]uint64{}}, mostVariables: min(maxVariables, len(text)+spareVariables)}
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	p.Problem.Grow(strings.Count(text, " 0"), 0)
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		// SATLIB's files end with "%" and a stray 0.
		if line == "%" {
			break
		}
		if err := p.line(line, number); err != nil {
			err.File, err.Line = name, number
			return nil, err
		}
	}
	switch found := p.Problem.Clauses(); {
	case p.inClause:
		return nil, &fault.Error{File: name, Line: number, Message: "the last clause does not end", Remedy: "end it with 0"}
	case p.hasHeader && uint64(found) != p.clauses:
		return nil, &fault.Error{
			File: name, Message: fmt.Sprintf("the header promises %d clauses, and the file has %d", p.clauses, found),
			Remedy: "check that the file is whole, or correct the header",
		}
	}
	return &p.File, nil
}

func (p *parser) line(line string, number int) *fault.Error {
	if strings.HasPrefix(line, "c") {
		return nil
	}
	if strings.HasPrefix(line, "p") {
		return p.header(strings.Fields(line))
	}
	for field := range strings.FieldsSeq(line) {
		if !p.inClause {
			p.inClause, p.weight, p.literals = true, 1, p.literals[:0]
			p.Lines = append(p.Lines, int32(number))
			if !p.unweighted {
				if err := p.readWeight(field); err != nil {
					return err
				}
				continue
			}
		}
		if err := p.readLiteral(field); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) header(fields []string) *fault.Error {
	bad := &fault.Error{Message: "this is not a header", Remedy: `write "p wcnf VARIABLES CLAUSES TOP" once, before the clauses`}
	p.unweighted = len(fields) == 4 && fields[1] == "cnf"
	if p.hasHeader || len(p.Lines) > 0 || !p.unweighted && (len(fields) < 4 || len(fields) > 5 || fields[1] != "wcnf") {
		return bad
	}
	for i, figure := range []*uint64{&p.variables, &p.clauses, &p.top}[:len(fields)-2] {
		var err error
		if *figure, err = strconv.ParseUint(fields[2+i], 10, 64); err != nil {
			return bad
		}
	}
	if p.variables > uint64(p.mostVariables) {
		return p.tooManyVariables()
	}
	p.hasHeader = true
	p.Problem.SetVariables(int(p.variables))
	return nil
}

func (p *parser) tooManyVariables() *fault.Error {
	return &fault.Error{
		Message: fmt.Sprintf("there are more than %d variables, the most for a file of this size", p.mostVariables),
		Remedy:  "number them from 1 without gaps",
	}
}

func (p *parser) readWeight(field string) *fault.Error {
	if field == "h" {
		p.weight = cnf.Hard
		return nil
	}
	whole, err := strconv.ParseUint(field, 10, 64)
	if p.weight = float64(whole); err != nil {
		if p.weight, err = strconv.ParseFloat(field, 64); err != nil || !(p.weight >= 0 && p.weight < maxExact) {
			return &fault.Error{Message: fmt.Sprintf("%.40q is not a weight", field), Remedy: `start a clause with "h" or a number from 0 to 2^64-1`}
		}
		whole = uint64(p.weight)
	}
	if p.top > 0 && whole >= p.top {
		p.weight = cnf.Hard
		return nil
	}
	if p.total += p.weight; whole >= maxExact {
		p.large[p.Problem.Clauses()] = whole
	}
	return nil
}

func (p *parser) readLiteral(field string) *fault.Error {
	value, err := strconv.Atoi(field)
	switch variable := max(value, -value); {
	case err != nil:
		return &fault.Error{Message: fmt.Sprintf("%.40q is not a literal", field), Remedy: "write whole numbers, and end each clause with 0"}
	case value == 0:
		p.Problem.Add(p.weight, p.literals...)
		p.inClause = false
	case variable > p.mostVariables || variable < 0:
		return p.tooManyVariables()
	case p.hasHeader && uint64(variable) > p.variables:
		return &fault.Error{
			Message: fmt.Sprintf("variable %d is beyond the header's %d", variable, p.variables),
			Remedy:  "correct the header, or end the clause before with 0",
		}
	default:
		p.literals = append(p.literals, cnf.Is(int32(variable-1), value > 0))
	}
	return nil
}

// Rounds tells whether the weights are so large that sums of them may be rounded, which voids a proof of optimality.
func (f *File) Rounds() bool { return f.total >= maxExact }

// ExactCost gives, without rounding, the whole part of what the soft clauses cost in a world.
func (f *File) ExactCost(world []bool) *big.Int {
	var total, weight big.Int
	for index := range f.Problem.Clauses() {
		if !f.Problem.IsHard(index) && f.Problem.Matters(index) && !f.Problem.Satisfied(index, world) {
			whole, isLarge := f.large[index]
			if !isLarge {
				whole = uint64(f.Problem.Weight(index))
			}
			total.Add(&total, weight.SetUint64(whole))
		}
	}
	return &total
}
