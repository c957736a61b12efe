package place

import (
	"slices"
	"strings"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// mostChildren is how many of a class's children are compared with the name, besides those that were retrieved.
const mostChildren = 40

func (q *query) parentFeatures(like *likeness) *row {
	r, e := q.newRow(), q.evidence[like.term]
	for v, name := range viewNames {
		r.add(like.by[v], name)
		r.add(q.best[v], name, "of the nearest")
		r.add(expOf(10*(like.by[v]-q.best[v])), name, "beside the nearest")
		r.add(e.sharpVotes[v], name, "sharp votes")
		r.add(logOf(0.01+e.broadVotes[v]), name, "broad votes")
		r.add(e.grandVotes[v], name, "grandchildren's votes")
		r.add(e.ancestorVotes[v], name, "descendants' votes")
		r.add(e.nearestChild[v], name, "of the nearest child")
	}
	for kind, name := range cueNames {
		r.add(e.cueShares[kind], "share of terms with the", name)
		r.count(int(q.cueVoters[kind]), "terms with the", name)
	}
	r.add(e.cueSums[sameWord], "shares of all words")
	r.add(e.cueSums[sameDefiningWord], "shares of all defining words")
	e.inName.describe(r, "in the name")
	e.inDefinition.describe(r, "in the definition")
	genusEnd := q.definition.firstPhraseEnd()
	r.flag(e.inDefinition.words > 0 && e.inDefinition.end <= genusEnd, "in the definition's first phrase")
	r.flag(e.inDefinition.words > 0 && e.inDefinition.end == genusEnd, "ends the definition's first phrase")
	r.add(e.aboveGenusInWordNet, "above the genus in WordNet")
	r.add(e.aboveEnding, "above the ending")
	r.add(e.aboveGenus, "above the genus")
	r.add(e.aboveInWordNet, "above it in WordNet")
	r.add(e.aboveHeadInWordNet, "above its head in WordNet")
	q.describeWords(r, like)
	q.describeChildren(r, like.term)
	q.describeAncestors(r, like.term)
	q.describeRequest(r)
	return r
}

func (c *citation) describe(r *row, where string) {
	r.count(int(c.words), "words", where)
	r.add(c.earliness, "early", where)
	r.add(c.order, "first", where)
	r.add(c.senseOdds, "usual sense", where)
	r.flag(c.outermost, "outermost", where)
	r.flag(c.ends, "last", where)
	r.flag(c.starts, "foremost", where)
	r.flag(c.atHead, "head", where)
	r.flag(c.byLabel, "label", where)
}

// covered gives the share of a phrase's words, weighted by rarity, that another has too.
func (q *query) covered(p, by *phrase) float32 {
	part, whole := float32(0), float32(1e-6)
	for _, word := range p.words {
		rarity := q.rarity(word)
		if whole += rarity; slices.Contains(by.words, word) {
			part += rarity
		}
	}
	return part / whole
}

// unsharedLikeness compares what is left of two phrases without the words that they share.
func (q *query) unsharedLikeness(a, b *phrase) float32 {
	return encoder.Dot(q.model.Quick(strings.Join(a.without(b), " ")), q.model.Quick(strings.Join(b.without(a), " ")))
}

func (q *query) describeWords(r *row, like *likeness) {
	label, definition := &q.label(like.term).phrase, &q.entries[like.term].definition
	var classCovered, nameCovered float32
	for _, number := range like.names {
		classCovered = max(classCovered, q.covered(&q.names[number].phrase, &q.name))
		nameCovered = max(nameCovered, q.covered(&q.name, &q.names[number].phrase))
	}
	r.add(classCovered, "class's words in the name")
	r.add(nameCovered, "name's words in the class")
	r.add(q.covered(label, &q.definition), "class's words in the definition")
	r.add(q.covered(&q.name, definition), "name's words in the class's definition")
	r.add(q.unsharedLikeness(&q.name, label), "likeness of the other words")
	r.add(encoder.Dot(q.model.Quick(q.name.headWord()), q.model.Quick(label.headWord())), "likeness of the heads")
	r.flag(label.headWord() == q.name.headWord(), "same head")
	r.flag(label.key == q.name.key, "same name")
	r.flag(strings.HasSuffix(q.name.key, label.key), "ends in the class's letters")
	r.flag(strings.HasSuffix(label.key, q.name.key), "the class ends in its letters")
	r.flag(slices.Contains(q.definition.words[:min(6, len(q.definition.words))], label.headWord()), "the class's head opens the definition")
	r.count(len(label.words), "words of the class")
	r.flag(definition.key != "", "the class is defined")
}

func (q *query) describeChildren(r *row, class ontology.TermID) {
	children := q.childrenOf(class)
	sample := spread(children, mostChildren)
	label := q.label(class)
	var byNames, byGists []float32
	var leaves, individuals, sameHeads, namedAfter, belowName, sameLength int
	for _, child := range sample {
		n := q.label(child)
		byNames = append(byNames, encoder.Dot(q.quick, n.quick))
		byGists = append(byGists, encoder.Dot(q.gist, q.entries[child].gist))
		leaves += int(truth(!slices.ContainsFunc(q.entries[child].children, func(t ontology.TermID) bool { return !q.isHidden(t) })))
		individuals += int(truth(q.terms[child].Individual))
		sameHeads += int(truth(n.headWord() == q.name.headWord()))
		namedAfter += int(truth(n.headWord() == label.headWord()))
		belowName += int(truth(strings.Contains(n.key, q.name.key)))
		sameLength += int(truth(len(n.words) == len(q.name.words)))
	}
	describeCosines(r, byNames, "child's name")
	describeCosines(r, byGists, "child's gist")
	r.count(len(children), "children")
	r.flag(len(children) == 0, "leaf")
	r.add(share(leaves, len(sample)), "children that are leaves")
	r.add(share(individuals, len(sample)), "children that are individuals")
	r.add(share(sameHeads, len(sample)), "children with the name's head")
	r.add(share(namedAfter, len(sample)), "children with the class's head")
	r.add(share(sameLength, len(sample)), "children as long as the name")
	r.count(belowName, "children that hold the name")
}

func describeCosines(r *row, cosines []float32, of string) {
	slices.Sort(cosines)
	slices.Reverse(cosines)
	mean := func(count int) float32 {
		var sum float32
		for _, cosine := range cosines[:min(count, len(cosines))] {
			sum += cosine
		}
		return sum / float32(max(1, min(count, len(cosines))))
	}
	r.add(mean(1), "best", of)
	r.add(mean(3), "best three", of)
	r.add(mean(len(cosines)), "mean", of)
}

func (q *query) describeAncestors(r *row, class ontology.TermID) {
	var depth int
	var parentGist, sumOfGists, siblingVotes, support, cited float32
	ancestors := q.ancestorsOf(class)
	for _, above := range ancestors {
		depth = above.steps
		gist := encoder.Dot(q.gist, q.entries[above.class].gist)
		sumOfGists += gist
		if above.steps == 1 {
			parentGist = max(parentGist, gist)
		}
		if e := q.evidence[above.class]; e != nil {
			cited = max(cited, truth(e.inName.atHead || e.inDefinition.order == 1))
			if above.steps == 1 {
				siblingVotes, support = max(siblingVotes, e.broadVotes[byMeaning]), max(support, e.ancestorVotes[byMeaning])
			}
		}
	}
	r.count(depth, "depth")
	r.flag(depth == 0, "root")
	r.add(parentGist, "parent's gist")
	r.add(sumOfGists/float32(max(1, len(ancestors))), "ancestors' gist")
	r.add(siblingVotes, "votes for its parent")
	r.add(support, "votes below its parent")
	r.add(cited, "below the ending or the genus")
}

func (q *query) describeRequest(r *row) {
	r.count(len(q.name.words), "words")
	r.flag(q.Definition != "", "defined")
	r.flag(len(q.senses(q.name.key)) > 0, "in WordNet")
	r.count(min(len(q.live), 10_000), "terms")
	r.add(q.habits.endsInParent, "terms that end in a parent")
	r.add(q.habits.definedByParent, "terms defined by a parent")
	r.add(q.habits.defined, "terms with a definition")
	r.add(min(q.habits.parentsATerm, 1.5), "parents a term")
}
