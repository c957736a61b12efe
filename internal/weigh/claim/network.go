package claim

import "espalier/internal/mln/cnf"

// Network is the ground Markov logic network of a run: an atom for each claim, and the clauses that tie them.
type Network struct {
	Claims []Claim
	// Atoms holds each claim's variable.
	Atoms []cnf.Variable
	// Problem may hold further variables, which stand for no claim.
	Problem cnf.Problem
}

// Add gives a claim its atom and its unit clause.
func (n *Network) Add(claim Claim) cnf.Variable {
	atom := n.Problem.NewVariable()
	n.Problem.Add(claim.Weight, cnf.Pos(atom))
	n.Claims = append(n.Claims, claim)
	n.Atoms = append(n.Atoms, atom)
	return atom
}
