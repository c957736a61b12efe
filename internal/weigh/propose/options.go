package propose

import (
	"context"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/taxonomy"
)

const (
	// leastStated is the probability from which a statement makes an option.
	leastStated = 0.1
	// bestParents of the placer's are options for a new name.
	bestParents = 4
	// mostStated bounds the classes that the placer judges for a name because sentences give them.
	mostStated = 6
)

func (p *Proposals) place(ctx context.Context, terms []*Term, quick bool) error {
	requests := make([]place.Request, len(terms))
	for i, term := range terms {
		request := place.Request{Name: p.graph.Label(term.Node), Quick: quick}
		if genus := p.genera[term.Node].Phrase; genus != "" {
			request.Definition = language.Article(genus) + " " + genus
		}
		if p.graph.IsTerm(term.Node) {
			request.Hidden = []ontology.TermID{ontology.TermID(term.Node)}
		}
		slices.SortStableFunc(term.pairs, isa.BestFirst)
		for _, pair := range term.pairs[:min(len(term.pairs), mostStated)] {
			request.Stated = append(request.Stated, ontology.TermID(pair.Class))
		}
		requests[i] = request
	}
	answers, err := p.Placer.Place(ctx, requests)
	var dimensions logistic.Vector
	for i := range answers {
		dimensions.Reset()
		addVector(&dimensions, answers[i].Vector, 1, "")
		terms[i].Answer, terms[i].meansTerm = &answers[i], p.models.meaning.LogOdds(&dimensions)
		if quick { // The close look places some of the same terms again.
			terms[i].context = p.contextOf(terms[i].Node)
		}
	}
	return err
}

// optionsInOntology gives each term the classes that sentences put it under, and a new one also those that its meaning suggests.
func (p *Proposals) optionsInOntology(terms []*Term) (options []*Option) {
	for _, term := range terms {
		term.Options = nil
		for _, pair := range term.pairs {
			if p.mayBeStated(pair) {
				term.Options = append(term.Options, &Option{Term: term, Class: pair.Class, Pair: pair, fresh: true})
			}
		}
		if term.Answer != nil && p.graph.IsName(term.Node) {
			for _, parent := range term.Answer.Parents[:min(len(term.Answer.Parents), bestParents)] {
				if p.Scope.Lexicon.IsClass(parent.Class) {
					term.offer(taxonomy.Node(parent.Class))
				}
			}
		}
		options = append(options, term.Options...)
	}
	return options
}

func (p *Proposals) mayBeStated(pair *isa.Pair) bool {
	return !pair.Known && (pair.Stated >= leastStated || p.Stated.Vouched(pair) > 0)
}

// offer adds an option, unless the term has it already or the text denies it.
func (t *Term) offer(class taxonomy.Node) {
	option := &Option{Term: t, Class: class, fresh: true}
	if at := slices.IndexFunc(t.pairs, func(pair *isa.Pair) bool { return pair.Class == class }); at >= 0 {
		option.Pair = t.pairs[at]
	}
	isDenied := option.Pair != nil && option.Pair.Mentions[0].Denied()
	if !isDenied && !slices.ContainsFunc(t.Options, func(o *Option) bool { return o.Class == class }) {
		t.Options = append(t.Options, option)
	}
}

// askMeanings asks whether the word by which a sentence names a class means that class there.
func (p *Proposals) askMeanings(ctx context.Context, options []*Option) error {
	var uses []place.Use
	var asked []*Option
	for _, option := range options {
		if option.Term.closeLook && p.isSaid(option) && option.Pair.Stated >= leastStated {
			sentence := p.Quotes.Quote(option.Pair.Mentions[0].Witness()).Sentence
			uses = append(uses, place.Use{Word: p.Stated.Phrase(option.Pair), Sentence: sentence, Class: ontology.TermID(option.Class)})
			asked = append(asked, option)
		}
	}
	if len(uses) == 0 {
		return nil
	}
	meanings, err := p.Placer.Means(ctx, uses)
	for i := range meanings {
		asked[i].meaning = &meanings[i]
	}
	return err
}

// isSaid reports whether a sentence puts the term under the class, and does not just use a name that ends in it.
func (p *Proposals) isSaid(option *Option) bool {
	return option.Pair != nil && !p.Stated.OnlyEndsInClass(option.Pair)
}

// addClasses puts the likely new classes into the graph, and reports whether there are further ones.
func (p *Proposals) addClasses(classes map[taxonomy.Node]bool) bool {
	before := len(classes)
	for _, term := range p.Terms {
		if len(term.Options) == 0 || !p.graph.IsName(term.Node) {
			continue
		}
		if best := term.Options[0]; best.listedAt() >= min(leastClass, p.Threshold) && !p.graph.IsA(best.Class, term.Node) {
			p.graph.AddParent(term.Node, best.Class)
			if !term.Individual && !classes[term.Node] {
				classes[term.Node], term.asClass = true, best.listedAt()
			}
		}
	}
	return len(classes) > before
}

// offerClasses offers each new class to what sentences put under it, and to the names that end in it.
func (p *Proposals) offerClasses(ctx context.Context, classes map[taxonomy.Node]bool) error {
	pairs, err := p.Stated.PlaceUnder(ctx, classes)
	if err != nil {
		return err
	}
	offer := func(term *Term, class taxonomy.Node) {
		if !p.graph.IsA(class, term.Node) {
			term.offer(class)
		}
	}
	for _, pair := range pairs {
		if pair.Stated >= wellStated && (p.graph.LinksBySense() || !p.Stated.OnlyEndsInClass(pair)) {
			p.consider(pair.Member, true)
		}
	}
	p.takePairs(pairs)
	for _, pair := range pairs {
		isSplit := p.Stated.OnlyEndsInClass(pair) && !p.Names.EndsIn(pair.Member, p.graph.Key(pair.Class))
		if term := p.byNode[pair.Member]; term != nil && p.mayBeStated(pair) && !isSplit {
			offer(term, pair.Class)
		}
	}
	for _, term := range p.Terms {
		if term.Answer == nil || !p.graph.IsName(term.Node) {
			continue
		}
		for ending := range lexicon.HeadEndings(p.graph.Key(term.Node)) {
			if class, found := p.graph.Find(ending); found && classes[class] && class != term.Node && p.Names.EndsIn(term.Node, ending) {
				offer(term, class)
				break
			}
		}
	}
	return nil
}
