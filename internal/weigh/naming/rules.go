package naming

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"espalier/internal/engine/ilp"
	"espalier/internal/engine/prolog"
	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
)

const modes = `
:- modeh(1, related(+pair)).
:- modeb(1, named(+pair, #frame)).
:- modeb(1, word_before(+pair, #word)).
:- modeb(1, word_after(+pair, #word)).
:- modeb(*, kind_of(+pair, #class)).
:- modeb(*, namesake_kind_of(+pair, #class)).
`

// trait is one literal that holds of a pair.
type trait struct {
	predicate string
	value     prolog.Term
}

func (p *Patterns) traits(of *pair) []trait {
	const nearestKinds, nearestNamesakeKinds = 4, 10
	before, after := "", ""
	if len(of.before) > 0 {
		before = of.before[len(of.before)-1]
	}
	if len(of.after) > 0 {
		after = of.after[0]
	}
	traits := []trait{
		{"named", prolog.Atom(of.frame())}, {"word_before", prolog.Atom(before)}, {"word_after", prolog.Atom(after)},
	}
	above := func(predicate string, most int, classes ...ontology.TermID) {
		for _, class := range classes {
			lineage := append([]hierarchy.Node{hierarchy.Node(class)}, p.hierarchy.Ancestors(hierarchy.Node(class))...)
			for _, node := range lineage[:min(len(lineage), most)] {
				if next := (trait{predicate, prolog.Int(int(node))}); !slices.Contains(traits, next) {
					traits = append(traits, next)
				}
			}
		}
	}
	above("kind_of", nearestKinds, of.parents...)
	above("namesake_kind_of", nearestNamesakeKinds, of.namesake)
	return traits
}

// rule says that the pairs of a family that have some traits are related by a property.
type rule struct {
	property         ontology.PropertyID
	body             []trait
	followers, named int
	example          ontology.TermID
	// namesakes holds the classes just above its followers' namesakes.
	namesakes map[trait]bool
}

// takes asks for a namesake of a known sort too, as the ontology may have no class that shows where the rule ends.
func (r *rule) takes(traits []trait) bool {
	return !slices.ContainsFunc(r.body, func(t trait) bool { return !slices.Contains(traits, t) }) &&
		(len(r.namesakes) == 0 || slices.ContainsFunc(traits, func(t trait) bool { return r.namesakes[t] }))
}

func (r *rule) share() float64 { return float64(r.followers) / float64(r.named+1) }

func (p *Patterns) states(of *pair, property ontology.PropertyID) bool {
	return slices.Contains(p.axioms[of.class], ontology.Assertion{Subject: of.class, Property: property, Object: of.namesake})
}

// rulesOf learns a family's rules when they are first needed, so they do not depend on what else a run finds.
func (p *Patterns) rulesOf(ctx context.Context, f family) ([]rule, error) {
	if rules, learned := p.rules[f]; learned {
		return rules, nil
	}
	const mostPairs = 400
	var pairs []*pair
	for spaced := range slices.Chunk(p.families[f], len(p.families[f])/mostPairs+1) {
		pairs = append(pairs, spaced[0])
	}
	counts := map[ontology.PropertyID]int{}
	for _, each := range pairs {
		for _, a := range p.axioms[each.class] {
			if a.Object == each.namesake {
				counts[a.Property]++
			}
		}
	}
	var rules []rule
	for _, property := range slices.Sorted(maps.Keys(counts)) {
		if counts[property] >= leastFollowers {
			learned, err := p.learn(ctx, pairs, property)
			if err != nil {
				return nil, err
			}
			rules = append(rules, learned...)
		}
	}
	p.rules[f] = rules
	return rules, nil
}

// learn leaves out the pairs whose relation follows from others, as editors need not state those.
func (p *Patterns) learn(ctx context.Context, pairs []*pair, property ontology.PropertyID) ([]rule, error) {
	const akinSteps = 4
	pairs = slices.DeleteFunc(slices.Clone(pairs), func(each *pair) bool {
		return !p.states(each, property) && p.Follows([]ontology.TermID{each.class}, property, each.namesake)
	})
	task := ilp.NewTask(prolog.NewProgram())
	for n, each := range pairs {
		task.Examples = append(task.Examples, ilp.Example{Atom: prolog.Compound("related", prolog.Int(n)), Negative: !p.states(each, property)})
		for _, t := range p.traits(each) {
			task.Program.AddFact(t.predicate, prolog.Int(n), t.value)
		}
	}
	settings := &task.Settings
	settings.Evaluation, settings.MinPositives, settings.MinPrecision = ilp.Coverage, leastFollowers, 0.55
	settings.ClauseLength, settings.Nodes, settings.SampleSize, settings.Revisions, settings.Patience = 4, 200, 2, 0, 6
	if err := task.Program.Consult("modes", modes); err != nil {
		return nil, err
	}
	theory, err := ilp.Learn(ctx, task, 1)
	if err != nil {
		return nil, err
	}
	var rules []rule
	for _, learned := range theory.Rules {
		next := rule{property: property, followers: learned.Positives, named: learned.Positives + learned.Negatives, namesakes: map[trait]bool{}}
		for _, literal := range learned.Body {
			next.body = append(next.body, trait{literal.Name(), literal.Args()[1]})
		}
		for n := len(pairs) - 1; n >= 0; n-- {
			if learned.Covers(n) && !task.Examples[n].Negative {
				next.example = pairs[n].class
				above := p.hierarchy.Ancestors(hierarchy.Node(pairs[n].namesake))
				for _, node := range above[:min(len(above), akinSteps)] {
					next.namesakes[trait{"namesake_kind_of", prolog.Int(int(node))}] = true
				}
			}
		}
		rules = append(rules, next)
	}
	return rules, nil
}

// Relation is one that a class would have by its name.
type Relation struct {
	Property ontology.PropertyID
	Object   ontology.TermID
	// Share is about that of the ontology's like classes which have it.
	Share  float64
	Reason string
}

// Relations gives those of a new class, at most one to each namesake, and none that its parents give it.
func (p *Patterns) Relations(ctx context.Context, label string, parents []ontology.TermID) (found []Relation, err error) {
	if len(p.families) == 0 {
		return nil, nil
	}
	for _, each := range p.pairs(label, parents) {
		var best Relation
		traits := p.traits(each)
		for _, f := range each.families() {
			rules, err := p.rulesOf(ctx, f)
			if err != nil {
				return nil, err
			}
			for _, r := range rules {
				if r.share() > best.Share && r.takes(traits) {
					best = Relation{r.property, each.namesake, r.share(), p.word(f, &r, each)}
				}
			}
		}
		if best.Share > 0 && !p.Follows(parents, best.Property, best.Object) {
			found = append(found, best)
		}
	}
	return found, nil
}

func (p *Patterns) word(f family, r *rule, of *pair) string {
	terms := p.ontology.Terms
	conditions := []string{fmt.Sprintf("the name is built on %q", f.head)}
	if f.hint != "" {
		conditions[0] = fmt.Sprintf("the name has %q", f.hint)
	} else if f.head == "" {
		conditions[0] = "the parent is " + terms[f.parent].Label
	}
	for _, t := range r.body {
		if t.value.IsInt() {
			format := map[string]string{"kind_of": "the class is under %s", "namesake_kind_of": "X is under %s"}[t.predicate]
			conditions = append(conditions, fmt.Sprintf(format, terms[t.value.Int()].Label))
			continue
		}
		wordings := map[string][2]string{
			"named": {"the name is %q"}, "word_before": {"X follows %q", "X opens the name"},
			"word_after": {"%q follows X", "X ends the name"},
		}[t.predicate]
		if text := t.value.Name(); text != "" {
			wordings[1] = fmt.Sprintf(wordings[0], text)
		}
		conditions = append(conditions, wordings[1])
	}
	return fmt.Sprintf("Its name is %q, where X is %s. Of the ontology's %d classes where %s, %d are so related to their X, such as %s.",
		of.frame(), terms[of.namesake].Label, r.named, strings.Join(conditions, " and "), r.followers, terms[r.example].Label)
}
