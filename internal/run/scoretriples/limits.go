package scoretriples

import (
	"slices"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/ontology"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/taxonomy"
)

// limits turns what an ontology says of its classes and properties into hard clauses on triples.
type limits struct {
	graph   *taxonomy.Graph
	problem *cnf.Problem
	// types holds the classes that triples would put each node in.
	types map[taxonomy.Node][]option
	slots map[slot]*filling
}

// option is a variable that is true if a node has a class, or a slot a value.
type option struct {
	node     taxonomy.Node
	variable int32
}

// slot is one end of a functional property, which has one partner at most.
type slot struct {
	property ontology.PropertyID
	node     taxonomy.Node
	inverse  bool
}

type filling struct {
	values map[taxonomy.Node]int32
	// any is true if one of the values so far is.
	any int32
}

// constrain bars the triples, and the sets of triples, that would make the ontology inconsistent.
func (j *judging) constrain(problem *cnf.Problem) {
	if j.Ontology.IsWordNet {
		return
	}
	l := limits{j.pool.graph, problem, map[taxonomy.Node][]option{}, map[slot]*filling{}}
	for _, a := range j.Ontology.Assertions {
		if subject, object := taxonomy.Node(a.Subject), taxonomy.Node(a.Object); l.graph.Individual(subject) {
			l.fillSlots(func() int32 {
				stated := problem.NewVariable()
				problem.AddHard(cnf.Pos(stated))
				return stated
			}, subject, a.Property, object)
		}
	}
	index := property.New(j.Ontology)
	for id, relation := range j.pool.Relations {
		matches := index.Matches(relation.Phrase)
		key, negated := property.Fold(relation.Phrase)
		classifies := !negated && slices.Contains([]string{"be", "isa", "be kind of", "be type of"}, key.Text)
		for _, place := range j.evidence.WithRelation(int32(id)) {
			subject, object := taxonomy.Node(j.pool.Triples[place].Subject), taxonomy.Node(j.pool.Triples[place].Object)
			if classifies {
				l.assign(place, subject, object)
			} else if len(matches) > 0 {
				l.relate(place, subject, matches, object)
			}
		}
	}
}

func (l *limits) relate(triple int32, subject taxonomy.Node, matches []property.Match, object taxonomy.Node) {
	match, fit := property.Choose(l.graph, matches, subject, object)
	if fit == property.Misfit {
		// A loose phrase may mean something else, but a property's own name means the property.
		if match = matches[0]; !match.Literal {
			return
		}
	}
	if match.Turned {
		subject, object = object, subject
	}
	for use := range property.Uses(l.graph.Ontology(), match.Property) {
		from, to := subject, object
		if use.Turned {
			from, to = to, from
		}
		stated := &l.graph.Ontology().Properties[use.Property]
		l.require(triple, from, stated.Domain)
		l.require(triple, to, stated.Range)
	}
	l.fillSlots(func() int32 { return triple }, subject, match.Property, object)
}

// require makes a node belong to one class of each union, if the triple is true.
func (l *limits) require(triple int32, node taxonomy.Node, unions [][]ontology.TermID) {
	for _, union := range unions {
		literals := []cnf.Literal{cnf.Neg(triple)}
		for _, class := range union {
			literals = append(literals, cnf.Pos(l.typeOf(node, taxonomy.Node(class))))
		}
		l.problem.AddHard(literals...)
	}
}

func (l *limits) assign(triple int32, node, class taxonomy.Node) {
	if l.graph.IsTerm(class) {
		l.problem.AddHard(cnf.Neg(triple), cnf.Pos(l.typeOf(node, class)))
	}
}

// typeOf gives the variable for a node's being in a class, which excludes its being in a disjoint one.
func (l *limits) typeOf(node, class taxonomy.Node) int32 {
	known := l.types[node]
	if i := slices.IndexFunc(known, func(o option) bool { return o.node == class }); i >= 0 {
		return known[i].variable
	}
	variable := l.problem.NewVariable()
	if _, _, clash := l.graph.Clash(node, class); clash {
		l.problem.AddHard(cnf.Neg(variable))
	}
	for _, other := range known {
		if _, _, clash := l.graph.Clash(other.node, class); clash {
			l.problem.AddHard(cnf.Neg(variable), cnf.Neg(other.variable))
		}
	}
	l.types[node] = append(known, option{class, variable})
	return variable
}

// fillSlots takes up the slots of functional properties. It asks for the statement's variable only if there are any.
func (l *limits) fillSlots(statement func() int32, subject taxonomy.Node, id ontology.PropertyID, object taxonomy.Node) {
	for use := range property.Uses(l.graph.Ontology(), id) {
		from, to := subject, object
		if use.Turned {
			from, to = to, from
		}
		stated := &l.graph.Ontology().Properties[use.Property]
		if stated.Functional {
			l.fill(statement(), slot{use.Property, from, false}, to)
		}
		if stated.InverseFunctional {
			l.fill(statement(), slot{use.Property, to, true}, from)
		}
	}
}

// fill allows one value at most, with a chain of clauses that grows by three for each value.
func (l *limits) fill(statement int32, s slot, value taxonomy.Node) {
	f := l.slots[s]
	if f == nil {
		f = &filling{map[taxonomy.Node]int32{}, l.problem.NewVariable()}
		l.slots[s] = f
	}
	chosen, known := f.values[value]
	if !known {
		before := f.any
		chosen, f.any = l.problem.NewVariable(), l.problem.NewVariable()
		f.values[value] = chosen
		l.problem.AddHard(cnf.Neg(before), cnf.Neg(chosen))
		l.problem.AddHard(cnf.Neg(before), cnf.Pos(f.any))
		l.problem.AddHard(cnf.Neg(chosen), cnf.Pos(f.any))
	}
	l.problem.AddHard(cnf.Neg(statement), cnf.Pos(chosen))
}
