package patch

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/ontology/reasoner"
	"espalier/internal/output/change"
)

// checker holds the facts against the ontology as it is now.
type checker struct {
	ontology *ontology.Ontology
	syntax   syntax
	// labels, synonyms and definitions give, for a text in lower case, a current term that has it. retired holds the other labels.
	labels, synonyms, definitions, retired map[string]*ontology.Term
	// needsDefinitions says that "robot report" would warn of a new class without one. waiting holds the labels of such.
	needsDefinitions bool
	waiting, notes   []string
	// relatesSynonyms says that the ontology has a property for a related synonym.
	relatesSynonyms bool
}

const howToDefine = `Write them into the column "definition" of terms.tsv, and run 'espalier decide' on it`

func isDefined(term *change.Term) bool {
	return slices.ContainsFunc(term.Statements, func(s change.Statement) bool { return s.Kind == fact.Definition })
}

func key(text string) string {
	return strings.TrimSuffix(strings.ToLower(change.OneLine(strings.TrimSpace(text))), ".")
}

func newChecker(file *source, writer syntax, needsDefinitions bool) *checker {
	ont := file.ontology
	index := func() map[string]*ontology.Term { return map[string]*ontology.Term{} }
	c := &checker{ontology: ont, syntax: writer, labels: index(), synonyms: index(), definitions: index(), retired: index()}
	c.needsDefinitions = needsDefinitions
	c.relatesSynonyms = file.isOBO || ont.Header().SKOS || ont.Habits.RelatedSynonym.Property != ""
	for i := range ont.Terms {
		term := &ont.Terms[i]
		switch {
		case term.Obsolete:
			c.retired[strings.TrimPrefix(key(term.Label), "obsolete ")] = term
			continue
		case !term.Foreign:
			c.labels[key(term.Label)] = term
		}
		c.definitions[key(term.Definition)] = term
		for _, synonym := range term.Synonyms {
			if synonym.Scope == ontology.Exact {
				c.synonyms[key(synonym.Text)] = term
			}
		}
	}
	return c
}

func (c *checker) old(iri string) *ontology.Term {
	if id, found := c.ontology.ByIRI(iri); found {
		return &c.ontology.Terms[id]
	}
	return nil
}

// outdated says how the ontology contradicts what the run took it to be, if it does.
func (c *checker) outdated(set *change.Set) string {
	for _, term := range set.Terms {
		old := c.old(term.IRI)
		switch namesake := c.labels[key(term.Label)]; {
		case term.New && c.ontology.HasID(term.IRI):
			return fmt.Sprintf("%s, the id of the new term “%s”, is now taken", change.OBOID(term.IRI), term.Label)
		case term.New && namesake != nil && namesake.Label == term.Label && namesake.Individual == term.Individual:
			return fmt.Sprintf("it now has a term “%s”", term.Label)
		case term.New:
		case old == nil:
			return fmt.Sprintf("it no longer has “%s” (%s)", term.Label, change.OBOID(term.IRI))
		case old.Obsolete:
			return fmt.Sprintf("“%s” (%s) is now obsolete", term.Label, change.OBOID(term.IRI))
		}
	}
	for _, property := range set.Properties {
		if id, found := c.ontology.PropertyByIRI(property.IRI); !property.IsNew() && (!found || c.ontology.Properties[id].Obsolete) {
			return fmt.Sprintf("it no longer has the property “%s”", property.Label)
		}
	}
	return ""
}

// contradiction says which statement the ontology's axioms forbid, if they forbid one.
func contradiction(ont *ontology.Ontology, set *change.Set) string {
	guard := reasoner.New(ont)
	termOf := func(t *change.Term) reasoner.Term {
		return reasoner.Term{IRI: t.IRI, Label: t.Label, Individual: t.Individual}
	}
	for _, term := range set.Terms {
		for _, s := range term.Statements {
			if s.Target == nil || s.Form == change.Annotation {
				continue
			}
			claim := reasoner.Statement{Subject: termOf(term), Object: termOf(s.Target)}
			if s.Kind == fact.Relation {
				claim.Property = s.Property
			}
			if objection := guard.Admit(claim); objection != "" {
				return fmt.Sprintf("it now contradicts “%s”: %s", statementOf(s), objection)
			}
		}
	}
	return ""
}

// admit gives the facts that the file can hold, and that a check such as "robot report" would find no fault with. It notes the others.
func (c *checker) admit(set *change.Set) []*fact.Fact {
	barred := c.barredTerms(set)
	var facts []*fact.Fact
	for _, term := range set.Terms {
		for _, s := range term.Statements {
			var why string
			switch {
			case barred[term]:
				continue
			case barred[s.Target]:
				why = fmt.Sprintf("“%s” is left out", s.Target.Label)
			default:
				why = c.objection(term, s)
			}
			if why == "" {
				facts = append(facts, s.Fact)
			} else {
				c.leaveOut(statementOf(s), why)
			}
		}
	}
	return facts
}

func statementOf(s change.Statement) string {
	return fact.Statement(s.Subject, s.Fact.Predicate, s.Object)
}

func (c *checker) leaveOut(what, why string) {
	c.notes = append(c.notes, fmt.Sprintf("Left out “%s”: %s.", what, why))
}

// barredTerms finds the new terms that cannot go in, and so those that have no parent but one of them.
func (c *checker) barredTerms(set *change.Set) map[*change.Term]bool {
	barred := map[*change.Term]bool{}
	for _, term := range set.Terms {
		if !term.New {
			continue
		}
		if why := c.objectionToTerm(term); why != "" {
			barred[term] = true
			c.leaveOut(term.Label, why)
		} else if c.needsDefinitions && !term.Individual && !c.keepsDefinition(term) {
			barred[term], c.waiting = true, append(c.waiting, "“"+term.Label+"”")
		} else {
			c.labels[key(term.Label)] = &ontology.Term{IRI: term.IRI, Label: term.Label}
		}
	}
	if len(c.waiting) > 0 {
		c.notes = append(c.notes, fmt.Sprintf("Left out for want of a definition, which 'robot report' asks for: %s. %s; or give --undefined.",
			strings.Join(c.waiting, ", "), strings.Replace(howToDefine, "them", "one for each", 1)))
	}
	for more := true; more; {
		more = false
		for _, term := range set.Terms {
			hasPlace := slices.ContainsFunc(term.Statements, func(s change.Statement) bool { return s.Kind.Places() && !barred[s.Target] })
			if term.New && !barred[term] && !hasPlace {
				barred[term], more = true, true
				c.leaveOut(term.Label, "it has no parent that is accepted and goes in")
			}
		}
	}
	return barred
}

// keepsDefinition says whether a new term has a definition that can go in, and keeps that for it.
func (c *checker) keepsDefinition(term *change.Term) bool {
	for _, s := range term.Statements {
		if s.Kind != fact.Definition {
			continue
		}
		why := c.objection(term, s)
		if why != "" {
			c.leaveOut(statementOf(s), why)
		}
		return why == ""
	}
	return false
}

func (c *checker) objectionToTerm(term *change.Term) string {
	if other := c.retired[key(term.Label)]; other != nil {
		return fmt.Sprintf("the ontology has retired a term of this name, %s", change.OBOID(other.IRI))
	}
	if other := c.holderOf(term.Label); other != nil {
		return fmt.Sprintf("that is a name of “%s” (%s)", other.Label, change.OBOID(other.IRI))
	}
	for _, s := range term.Statements {
		if why := c.syntax.lacks(term, s); s.Kind.Places() && why != "" {
			return why
		}
	}
	return ""
}

func (c *checker) holderOf(name string) *ontology.Term {
	if term := c.labels[key(name)]; term != nil {
		return term
	}
	return c.synonyms[key(name)]
}

// objection also takes note of the texts that it lets through, so that no later one repeats them.
func (c *checker) objection(term *change.Term, s change.Statement) string {
	if (change.Property{IRI: s.Property}).IsNew() {
		return "the ontology has no property for it"
	}
	if why := c.syntax.lacks(term, s); why != "" {
		return why
	}
	old, text := c.old(term.IRI), key(s.Literal.Text)
	holder := &ontology.Term{IRI: term.IRI, Label: term.Label}
	switch s.Kind {
	case fact.Definition:
		if old != nil && old.Definition != "" {
			return "the term has a definition"
		}
		first := capitalised(strings.TrimSpace(s.Literal.Text) + " ")[0]
		if c.needsDefinitions && !rdf.IsDigit(first) && (first < 'A' || first > 'Z') {
			return "'robot report' wants a definition to open with a capital or a digit"
		}
		if other := c.definitions[text]; other != nil && other.IRI != term.IRI {
			return fmt.Sprintf("“%s” has the same definition", other.Label)
		}
		c.definitions[text] = holder
	case fact.Synonym:
		if s.Scope == fact.Related && !c.relatesSynonyms {
			return "it is only a related synonym, and the ontology has no property for those"
		}
		if old != nil && slices.ContainsFunc(old.Synonyms, func(own ontology.Synonym) bool { return key(own.Text) == text }) {
			return "the term has that synonym"
		}
		if other := c.holderOf(text); other != nil && (s.Scope != fact.Related || other.IRI == term.IRI) {
			return fmt.Sprintf("that is a name of “%s”", other.Label)
		}
		if s.Scope != fact.Related {
			c.synonyms[text] = holder
		}
	default:
		if old != nil && s.Target != nil && c.states(old, s) {
			return "the ontology states it"
		}
	}
	return ""
}

func (c *checker) states(subject *ontology.Term, s change.Statement) bool {
	from, _ := c.ontology.ByIRI(subject.IRI)
	to, isOld := c.ontology.ByIRI(s.Target.IRI)
	if s.Kind.Places() {
		return isOld && slices.Contains(subject.Parents, to)
	}
	property, _ := c.ontology.PropertyByIRI(s.Property)
	return isOld && slices.Contains(c.ontology.Assertions, ontology.Assertion{Subject: from, Property: property, Object: to})
}
