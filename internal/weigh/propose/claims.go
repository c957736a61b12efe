package propose

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/fact"
	"espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/sign"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/habit"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/taxonomy"
	"espalier/internal/weigh/usage"
)

// Floor is the probability below which a term or a synonym is not even listed.
const Floor = 0.04

// Claims is what the joint selection takes of the proposals.
type Claims struct {
	List []claim.Claim
	// Clauses tie the claims together, by their places in List.
	Clauses []Clause
	// Unlisted counts the names that were judged, and are too unlikely to list.
	Unlisted int
}

// Claims states the likely options and synonyms, and then gives the new terms their kind and label in the graph.
// It may be called once.
func (p *Proposals) Claims(ctx context.Context) (*Claims, error) {
	p.Stated.Focus()
	claims := &Claims{}
	var options []*Option
	for _, term := range p.Terms {
		before := len(options)
		if options = p.appendListed(options, term); len(options) == before && len(term.Options) > 0 {
			claims.Unlisted++
		}
	}
	options = p.withParents(options)
	outside := p.outsideClauses(options)
	p.graph.Prune()
	synonyms := p.listedSynonyms(options)
	known := slices.DeleteFunc(p.known, func(pair *isa.Pair) bool { return !p.graph.InScope(pair.Class) })
	p.nameTerms(options)
	claims.List = make([]claim.Claim, len(options)+len(synonyms)+len(known))
	claims.Clauses = slices.Concat(p.hardClauses(options, synonyms), p.softClauses(options), outside)
	return claims, parallel.Each(ctx, p.Jobs, len(claims.List), batch, func() func(int) {
		reasons := claim.Reasons{}
		return func(i int) {
			switch rest := i - len(options); {
			case rest < 0:
				claims.List[i] = p.claimOption(options[i], reasons)
			case rest < len(synonyms):
				claims.List[i] = p.claimSynonym(synonyms[rest])
			default:
				claims.List[i] = p.claimKnown(known[rest-len(synonyms)], reasons)
			}
		}
	})
}

// appendListed lists a term's best option, its best in the ontology as it was given, and the likely ones that sentences state.
func (p *Proposals) appendListed(listed []*Option, term *Term) []*Option {
	const likely = 0.25
	if term.Individual && p.graph.IsName(term.Node) && p.Habits.RefusesNamed() {
		return listed
	}
	hasGiven := false
	for i, option := range term.Options {
		isGiven := p.graph.IsTerm(option.Class)
		isWanted := i == 0 || isGiven && !hasGiven || p.isSaid(option) && option.listedAt() >= min(likely, p.Threshold)
		// Few sentences that give one of the ontology's terms another parent are worth a curator's time.
		floor := Floor
		if p.graph.IsTerm(term.Node) || p.graph.Ontology().IsGeneral {
			floor = likely
		}
		if isWanted && max(option.listedAt(), p.standing(option)) >= min(floor, p.Threshold) && p.isInScope(option.Class) {
			listed = append(listed, option)
		}
		hasGiven = hasGiven || isGiven
	}
	return listed
}

func (p *Proposals) isInScope(node taxonomy.Node) bool {
	anchor := p.anchor(node)
	return p.graph.IsTerm(anchor) && p.graph.InScope(anchor) && !p.Habits.Excludes(ontology.TermID(anchor))
}

// withParents leaves out the options under a new class that is not listed itself.
func (p *Proposals) withParents(options []*Option) []*Option {
	listed := map[taxonomy.Node]bool{}
	for _, option := range options {
		listed[option.Term.Node] = true
	}
	return slices.DeleteFunc(options, func(option *Option) bool { return p.graph.IsName(option.Class) && !listed[option.Class] })
}

func (p *Proposals) listedSynonyms(options []*Option) []*Synonym {
	const likely = 0.1
	listed := map[taxonomy.Node]bool{}
	for _, option := range options {
		listed[option.Term.Node] = true
	}
	// A fact's id ignores case, so a term takes only the likeliest of "MS" and "ms".
	type spelling struct {
		of   taxonomy.Node
		name string
	}
	spelled := func(synonym *Synonym) spelling { return spelling{synonym.Of, strings.ToLower(synonym.Name)} }
	best := map[spelling]*Synonym{}
	for _, synonym := range p.Synonyms {
		if rival := best[spelled(synonym)]; rival == nil || synonym.Probability > rival.Probability {
			best[spelled(synonym)] = synonym
		}
	}
	return slices.DeleteFunc(slices.Clone(p.Synonyms), func(synonym *Synonym) bool {
		isPlaced := listed[synonym.Of] || p.isInScope(synonym.Of)
		return synonym.Probability < min(likely, p.Threshold) || !isPlaced || best[spelled(synonym)] != synonym
	})
}

// nameTerms writes each new class's label as the ontology would.
func (p *Proposals) nameTerms(options []*Option) {
	const countable = 0.15
	for i, option := range options {
		term := option.Term
		if !p.graph.IsName(term.Node) || i > 0 && options[i-1].Term == term {
			continue
		}
		if p.graph.SetIndividual(term.Node, term.Individual); term.Individual && !p.Habits.IsThesaurus() {
			continue
		}
		label, used := p.graph.Label(term.Node), p.Names.Of(term.Node)
		if len(term.pairs) > 0 && !term.Individual && !term.named && p.Habits.Style().Casing != habit.Title {
			label = p.Stated.ClassLabel(term.pairs[0])
		}
		p.graph.Relabel(term.Node, p.Habits.Style().Label(label, !term.named && used != nil && used.Share(sign.Plural) >= countable))
	}
}

func (p *Proposals) newClaim(subject taxonomy.Node, predicate string, probability float64) claim.Claim {
	return claim.Claim{
		Subject: subject, Predicate: predicate, Property: claim.NoProperty,
		Probability: probability, Weight: logistic.Logit(probability) - logistic.Logit(p.Threshold),
	}
}

func (p *Proposals) claimKnown(pair *isa.Pair, reasons claim.Reasons) claim.Claim {
	c, evidence := p.newClaim(pair.Member, fact.IsA, pair.Stated), p.Stated.Evidence(pair)
	c.Object = pair.Class
	c.Mentions, c.Witnesses, c.Reason = evidence.Mentions, evidence.Witnesses, reasons.Of(evidence.Summary, evidence.Rules)
	return c
}

func (p *Proposals) claimOption(option *Option, reasons claim.Reasons) claim.Claim {
	term, used := option.Term, p.Names.Of(option.Term.Node)
	c := p.newClaim(term.Node, fact.IsA, option.Probability)
	if c.Probability = p.standing(option); c.Probability >= p.Threshold {
		c = p.newClaim(term.Node, fact.IsA, c.Probability)
	}
	c.Object, c.Details = option.Class, p.detailsOf(option)
	var evidence isa.Evidence
	if option.Pair != nil && (used == nil || p.isSaid(option)) {
		evidence = p.Stated.Evidence(option.Pair)
	} else {
		evidence = p.inferred(option)
	}
	if c.Details.Inferred = !p.isSaid(option); c.Probability > option.Probability {
		evidence.Summary += fmt.Sprintf(" The term seems wanted, but under this parent it has only %.2f.", option.Probability)
	}
	c.Mentions, c.Witnesses, c.Reason = evidence.Mentions, evidence.Witnesses, reasons.Of(evidence.Summary+option.inWords(), evidence.Rules)
	return c
}

// inferred gives the evidence for an option that no sentence states: the sentences that show its name best.
func (p *Proposals) inferred(option *Option) (e isa.Evidence) {
	term := option.Term
	e.Summary = "Inferred: no sentence states it."
	if genus := p.genera[term.Node]; genus.Phrase != "" {
		e.Mentions, e.Witnesses = 1, []claim.Witness{genus.Witness()}
		e.Summary = fmt.Sprintf("Inferred: the text calls it %s %s.", language.Article(genus.Phrase), genus.Phrase)
	} else if len(term.pairs) > 0 && p.Names.Of(term.Node) == nil {
		e.Mentions, e.Witnesses = 1, []claim.Witness{term.pairs[0].Mentions[0].Witness()}
	}
	if used := p.Names.Of(term.Node); used != nil {
		e.Mentions = used.Mentions()
		for _, witness := range used.Witnesses() {
			if len(e.Witnesses) < claim.MaxWitnesses && (len(e.Witnesses) == 0 || e.Witnesses[0].Sentence != witness.Sentence) {
				e.Witnesses = append(e.Witnesses, witness)
			}
		}
		e.Summary += " " + usedInWords(used)
	}
	var parents []place.Parent
	if term.Answer != nil { // The placer is not asked about every name.
		parents = term.Answer.Parents
	}
	at := slices.IndexFunc(parents, func(parent place.Parent) bool { return taxonomy.Node(parent.Class) == option.Class })
	if at >= 0 && parents[at].Reason != "" {
		e.Summary += fmt.Sprintf(" Under %q: %s.", p.graph.Label(option.Class), parents[at].Reason)
	} else if p.graph.IsName(option.Class) {
		e.Summary += fmt.Sprintf(" It ends in %q, which this run proposes.", p.graph.Label(option.Class))
	}
	return e
}

func usedInWords(used *usage.Name) string {
	if used.Mentions() == 1 {
		return "The name is used once."
	}
	times, documents := english.Plural(used.Mentions(), "time", ""), english.Plural(int(used.Documents), "document", "")
	return fmt.Sprintf("The name is used %s in %s.", times, documents)
}

func (p *Proposals) detailsOf(option *Option) *claim.Details {
	const mostParents, mostSimilar = 4, 3
	term, details := option.Term, &claim.Details{}
	if used := p.Names.Of(term.Node); used != nil {
		details.Documents = used.Documents
	}
	if !p.graph.IsName(term.Node) {
		return details
	}
	for _, other := range term.Options {
		if other != option && p.graph.IsTerm(other.Class) && len(details.Parents) < mostParents {
			details.Parents = append(details.Parents, claim.Choice{Node: other.Class, Probability: other.Probability})
		}
	}
	if term.Answer != nil {
		for _, match := range term.Answer.SameAs[:min(len(term.Answer.SameAs), mostSimilar)] {
			details.Similar = append(details.Similar, claim.Choice{Node: taxonomy.Node(match.Term), Probability: match.Probability})
		}
	}
	if owner := p.ownerOf(option.Class); owner != "" {
		details.Placing = &fact.Placing{RequestFor: owner}
	}
	return details
}

// ownerOf names the ontology that a term is imported from, or nothing.
func (p *Proposals) ownerOf(node taxonomy.Node) string {
	if !p.graph.IsTerm(node) {
		return ""
	}
	return p.Habits.Owner(ontology.TermID(node))
}

// WitnessesOf gives the sentences that give a synonym or, if none does, those that use it.
func (p *Proposals) WitnessesOf(synonym *Synonym) []claim.Witness {
	if synonym.Alias != nil {
		return synonym.Alias.Witnesses
	}
	return p.Names.Of(synonym.Twin.Node).Witnesses()
}

func (p *Proposals) claimSynonym(synonym *Synonym) claim.Claim {
	c := p.newClaim(synonym.Of, fact.HasSynonym, synonym.asTaught())
	c.Text, c.Witnesses, c.Details, c.Reason = synonym.Name, p.WitnessesOf(synonym), &claim.Details{}, &fact.Reason{}
	if c.Details.Scope = fact.Exact; lexicon.IsAbbreviation(synonym.Name) || synonym.Alias != nil && synonym.Alias.Abbreviation {
		c.Details.Scope = fact.Abbreviation
	}
	if alias := synonym.Alias; alias != nil {
		c.Mentions, c.Details.Documents = alias.Mentions, int32(alias.Documents)
		c.Reason.Summary = fmt.Sprintf("The text gives it as another name, in %s.", english.Plural(alias.Documents, "document", ""))
	} else {
		used := p.Names.Of(synonym.Twin.Node)
		c.Mentions, c.Details.Documents, c.Details.Inferred = used.Mentions(), used.Documents, true
		same := p.graph.Label(synonym.Of)
		if synonym.match != nil {
			same = synonym.match.Name
		}
		c.Reason.Summary = fmt.Sprintf("Inferred: no sentence states it, but it seems to mean the same as %q. ", same)
		c.Reason.Summary += usedInWords(used)
	}
	c.Reason.Summary += synonym.inWords()
	if owner := p.ownerOf(synonym.Of); owner != "" {
		c.Details.Placing = &fact.Placing{RequestFor: owner}
	}
	return c
}
