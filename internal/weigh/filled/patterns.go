package filled

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// leastFollowers is how many of the ontology's classes must follow a pattern.
const leastFollowers = 3

// pattern is a class's name with another class's taken off one end: "* epithelium", "epithelium of *".
type pattern struct{ before, after string }

// following counts the ontology's classes that are named by a pattern, and those of them that each property links to their namesake.
type following struct {
	named   int
	linked  []int
	example []ontology.TermID
}

// patternsOf yields each way to take a name for a pattern and the name that fills it.
func patternsOf(label string) iter.Seq2[pattern, string] {
	return func(yield func(pattern, string) bool) {
		label := strings.ToLower(label)
		for at, letter := range label {
			if letter == ' ' && (!yield(pattern{after: label[at:]}, label[:at]) || !yield(pattern{before: label[:at+1]}, label[at+1:])) {
				return
			}
		}
	}
}

func (p *Pool) termNamed(name string) (taxonomy.Node, bool) {
	node, found := p.graph.Find(lexicon.Key(strings.TrimPrefix(name, "the ")))
	return node, found && p.graph.IsTerm(node)
}

// byPatterns relates each new class as the ontology relates those that are named like it. Where "lung epithelium" and
// "skin epithelium" are part of the lung and the skin, so is a new "cecum epithelium" of the cecum.
func (p *Pool) byPatterns(members []*claim.Claim, threshold float64) (claims []claim.Claim) {
	ont := p.graph.Ontology()
	if len(ont.Assertions) < leastFollowers {
		return nil
	}
	members = slices.DeleteFunc(members, func(c *claim.Claim) bool { return !p.graph.IsName(c.Subject) || p.graph.Individual(c.Subject) })
	patterns := map[pattern]*following{}
	for _, member := range members {
		for form, filler := range patternsOf(p.graph.Label(member.Subject)) {
			if _, found := p.termNamed(filler); found {
				patterns[form] = &following{}
			}
		}
	}
	p.survey(patterns)
	for _, member := range members {
		for form, filler := range patternsOf(p.graph.Label(member.Subject)) {
			object, found := p.termNamed(filler)
			if !found || patterns[form].linked == nil {
				continue
			}
			f := patterns[form]
			id := slices.Index(f.linked, slices.Max(f.linked))
			share := float64(f.linked[id]) / float64(f.named+1)
			if f.linked[id] < leastFollowers || share < 0.5 || p.graph.IsA(member.Subject, object) {
				continue
			}
			made := claim.Claim{
				Subject: member.Subject, Object: object, Property: ontology.PropertyID(id), Predicate: ont.Properties[id].Label,
				Probability: share, Mentions: member.Mentions, Witnesses: member.Witnesses,
				Details: &claim.Details{Details: fact.Details{Inferred: true}},
			}
			made.Weight = logistic.Logit(made.Probability) - logistic.Logit(threshold)
			made.Reason = &fact.Reason{Summary: fmt.Sprintf("Of the ontology's %d classes named %q, %d are so related to X, such as %s.",
				f.named, form.before+"X"+form.after, f.linked[id], ont.Terms[f.example[id]].Label)}
			claims = append(claims, made)
		}
	}
	return claims
}

func (p *Pool) survey(patterns map[pattern]*following) {
	ont := p.graph.Ontology()
	assertions := ont.Assertions
	for i := 0; i < len(ont.Terms) && len(patterns) > 0; i++ {
		id, own := ontology.TermID(i), 0
		for own < len(assertions) && assertions[own].Subject == id {
			own++
		}
		for form, filler := range patternsOf(ont.Terms[id].Label) {
			if f := patterns[form]; f != nil && !ont.Terms[id].Obsolete {
				if object, found := p.termNamed(filler); found {
					f.count(ont, assertions[:own], ontology.TermID(object))
				}
			}
		}
		assertions = assertions[own:]
	}
}

func (f *following) count(ont *ontology.Ontology, own []ontology.Assertion, namesake ontology.TermID) {
	f.named++
	for _, a := range own {
		if a.Object != namesake || ont.Properties[a.Property].Kind != ontology.ObjectProperty {
			continue
		}
		if f.linked == nil {
			f.linked, f.example = make([]int, len(ont.Properties)), make([]ontology.TermID, len(ont.Properties))
		}
		f.linked[a.Property]++
		f.example[a.Property] = a.Subject
	}
}
