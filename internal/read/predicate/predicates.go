package predicate

import (
	_ "embed" // the derived predicates
	"slices"
	"strconv"
	"strings"

	"espalier/internal/engine/prolog"
	"espalier/internal/ontology/lexicon"
)

// A candidate has four tokens. Token t of candidate n is the integer n*tokensEach + t.
const (
	memberToken = iota
	previousToken
	nextToken
	classToken
	tokensEach
	// bothTokens marks a predicate that takes the member and the class.
	bothTokens = tokensEach
)

// attributes says under which predicate, and of which token, rules see each attribute.
var attributes = [AttributeCount]struct {
	predicate string
	token     int
}{
	MemberPOS: {"t_pos", memberToken}, MemberOrthography: {"t_orth", memberToken}, MemberType: {"t_type", memberToken},
	MemberLength: {"t_length", memberToken}, MemberEntity: {"t_ner", memberToken}, MemberDependency: {"t_dep", memberToken},
	MemberDeterminer: {"t_det", memberToken}, MemberComplement: {"t_complement", memberToken},
	MemberWords: {"t_words", memberToken}, MemberModifier: {"t_modifier", memberToken}, MemberKnown: {"t_known", memberToken},
	MemberBreadth: {"t_breadth", memberToken}, MemberReference: {"t_reference", memberToken},
	PreviousPOS: {"t_pos", previousToken}, PreviousType: {"t_type", previousToken},
	NextPOS: {"t_pos", nextToken}, NextType: {"t_type", nextToken},
	ClassPOS: {"c_pos", classToken}, ClassDependency: {"c_dep", classToken}, ClassDeterminer: {"c_det", classToken},
	ClassComplement: {"c_complement", classToken}, ClassCarrier: {"c_carrier", classToken}, ClassModifier: {"c_modifier", classToken},
	Similarity: {"t_wnsim", bothTokens}, EndingSimilarity: {"t_endsim", bothTokens}, UsageSimilarity: {"t_usesim", bothTokens},
	MeaningSimilarity: {"t_meaning", bothTokens},
	InWordNet:         {"wordnet", bothTokens}, Pattern: {"pattern", bothTokens}, Link: {"link", bothTokens}, Place: {"place", bothTokens},
	Rival: {"rival", bothTokens}, Siblings: {"siblings", bothTokens}, Tense: {"tense", bothTokens},
	Reach: {"reach", bothTokens}, Outdone: {"outdone", bothTokens},
}

// Name gives an attribute a name of its own.
func (a Attribute) Name() string {
	return [...]string{previousToken: "previous ", nextToken: "next ", bothTokens: ""}[attributes[a].token] + attributes[a].predicate
}

// Facts is a candidate whose values are Prolog terms.
type Facts struct {
	values        [AttributeCount]prolog.Term
	member, class string
	// Trace, if set, records what a proof asks.
	Trace *Trace
}

// Trace is all that a proof's outcome depends on.
type Trace struct {
	// Asked holds attributes, in the order in which they were first asked about.
	Asked []Attribute
	// Named says that it asked for a name too.
	Named bool
}

func (f *Facts) value(attribute Attribute) prolog.Term {
	if f.Trace != nil && !slices.Contains(f.Trace.Asked, attribute) {
		f.Trace.Asked = append(f.Trace.Asked, attribute)
	}
	return f.values[attribute]
}

// Terms turns candidates into facts. It serves one thread.
type Terms map[string]prolog.Term

// Of gives a candidate's facts.
func (t Terms) Of(candidate *Candidate) Facts {
	facts := Facts{member: candidate.Member, class: candidate.Class}
	for attribute, value := range candidate.Description {
		term, found := t[value]
		if !found {
			term = prolog.Atom(value)
			if number, err := strconv.Atoi(value); err == nil {
				term = prolog.Int(number)
			}
			t[value] = term
		}
		facts.values[attribute] = term
	}
	return facts
}

// Arguments gives the member and the class of candidate n, for is_a/2.
func Arguments(n int) (member, class prolog.Term) {
	return prolog.Int(n*tokensEach + memberToken), prolog.Int(n*tokensEach + classToken)
}

//go:embed derived.pl
var derived string

// Define gives a program the background predicates. They find candidate n's facts through a function, so none is asserted.
func Define(program *prolog.Program, find func(call *prolog.Call, n int) *Facts) error {
	// of wraps a predicate whose first argument must be a token.
	of := func(answer func(call *prolog.Call, facts *Facts, n, token int)) prolog.Foreign {
		return func(call *prolog.Call) {
			if first := call.Args[0]; first.IsInt() && first.Int() >= 0 {
				if facts := find(call, first.Int()/tokensEach); facts != nil {
					answer(call, facts, first.Int()/tokensEach, first.Int()%tokensEach)
				}
			}
		}
	}
	byPredicate := map[string][]Attribute{}
	for attribute := range AttributeCount {
		byPredicate[attributes[attribute].predicate] = append(byPredicate[attributes[attribute].predicate], attribute)
	}
	for name, served := range byPredicate {
		if attribute := served[0]; attributes[attribute].token == bothTokens {
			program.Define(name, 3, of(func(call *prolog.Call, facts *Facts, n, _ int) {
				member, class := Arguments(n)
				call.Yield(member, class, facts.value(attribute))
			}))
			continue
		}
		program.Define(name, 2, of(func(call *prolog.Call, facts *Facts, _, token int) {
			for _, attribute := range served {
				if attributes[attribute].token == token {
					call.Yield(call.Args[0], facts.value(attribute))
				}
			}
		}))
	}
	for name, neighbour := range map[string]int{"t_next": nextToken, "t_prev": previousToken} {
		program.Define(name, 2, of(func(call *prolog.Call, _ *Facts, n, _ int) {
			call.Yield(prolog.Int(n*tokensEach+memberToken), prolog.Int(n*tokensEach+neighbour))
		}))
	}
	program.Define("token", 1, of(func(call *prolog.Call, _ *Facts, _, _ int) { call.Yield(call.Args[0]) }))
	for name, text := range map[string]func(*Facts) string{
		"t_name": func(f *Facts) string { return f.member },
		"t_head": func(f *Facts) string { return strings.ToLower(lexicon.LastWord(f.member)) },
		"c_name": func(f *Facts) string { return f.class },
		"c_head": func(f *Facts) string { return lexicon.LastWord(f.class) },
	} {
		program.Define(name, 2, of(func(call *prolog.Call, facts *Facts, _, _ int) {
			if facts.Trace != nil {
				facts.Trace.Named = true
			}
			call.Yield(call.Args[0], prolog.Atom(text(facts)))
		}))
	}
	return program.Consult("derived.pl", derived)
}
