package place

import (
	"slices"
	"strings"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

func (q *query) describeParent(r *row, e *evidence) {
	like := e.likeness
	for v, name := range viewNames {
		r.add(like.by[v], name)
		r.add(expOf(10*(like.by[v]-q.best[v])), name, "beside the nearest")
		r.add(e.sharpVotes[v], name, "sharp votes")
		r.add(logOf(0.01+e.broadVotes[v]), name, "broad votes")
		r.add(e.grandVotes[v], name, "grandchildren's votes")
		r.add(e.ancestorVotes[v], name, "descendants' votes")
		r.add(e.nearestChild[v], name, "of the nearest child")
	}
	for kind, name := range cueNames {
		r.add(e.cueShares[kind], "share of terms with the", name)
	}
	r.add(e.cueSums[sameWord], "shares of all words")
	r.add(e.cueSums[sameDefiningWord], "shares of all defining words")
	e.inName.describe(r, "in the name")
	e.inDefinition.describe(r, "in the definition")
	q.describeGenus(r, e)
	r.add(e.cites, "its definition holds the name")
	r.add(min(e.aboveCited, 2), "children in the definition")
	r.add(e.generalises, "generalises the name")
	r.add(e.aboveGenusInWordNet, "above the genus in WordNet")
	r.add(e.aboveEnding, "above the ending")
	r.add(e.aboveGenus, "above the genus")
	r.add(e.aboveInWordNet, "above it in WordNet")
	r.add(e.aboveHeadInWordNet, "above its head in WordNet")
	q.describeAncestors(r, like.term)
}

func (q *query) describeGenus(r *row, e *evidence) {
	label, its := &q.label(e.class).phrase, &q.entries[e.class].genus
	_, cosine := q.bestName(e.class, q.genusScores)
	isGenus := e.inDefinition.words > 0 && e.inDefinition.end == q.genusEnd
	r.flag(e.inDefinition.words > 0 && e.inDefinition.end <= q.genusEnd, "in the definition's first phrase")
	r.flag(isGenus, "ends the definition's first phrase")
	r.flag(isGenus && int(e.inDefinition.words) >= len(q.genus.words), "is the genus")
	r.flag(e.inDefinition.end > q.genusEnd && e.inDefinition.end-int(e.inDefinition.words) < q.genusEnd, "goes on from the genus")
	r.add(truth(isGenus)*q.habits.genusIsParent, "ends the genus, as parents do here")
	r.add(cosine, "likeness of the genus")
	r.add(truth(q.genus.key != "")*expOf(10*min(0, cosine-q.bestGenus)), "likeness of the genus beside the nearest")
	r.flag(q.genus.key != "" && label.headWord() == q.genus.headWord(), "has the genus's head")
	r.flag(q.genus.key != "" && its.key == q.genus.key, "same genus")
	r.flag(q.genus.key != "" && its.headWord() == q.genus.headWord(), "same head of the genus")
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
	if !p.meets(by) {
		return 0
	}
	part, whole := float32(0), float32(1e-6)
	for _, word := range p.words {
		rarity := q.vocabulary.Of(word).rarity
		if whole += rarity; slices.Contains(by.words, word) {
			part += rarity
		}
	}
	return part / whole
}

// unsharedLikeness compares what is left of two phrases without the words that they share.
func (q *query) unsharedLikeness(a, b *phrase) float32 {
	return encoder.Dot(q.quickOf(strings.Join(a.without(b), " ")), q.quickOf(strings.Join(b.without(a), " ")))
}

func (q *query) describeWords(r *row, like *likeness) {
	label, definition := &q.label(like.term).phrase, &q.entries[like.term].phrase
	var classCovered, nameCovered float32
	for _, number := range like.names {
		classCovered = max(classCovered, q.covered(&q.names[number].phrase, &q.name))
		nameCovered = max(nameCovered, q.covered(&q.name, &q.names[number].phrase))
	}
	r.add(classCovered, "class's words in the name")
	r.add(nameCovered, "name's words in the class")
	r.add(q.covered(label, &q.phrase), "class's words in the definition")
	r.add(q.covered(&q.name, definition), "name's words in the class's definition")
	unshared := q.scores[byQuick][like.names[0]]
	if label.meets(&q.name) {
		unshared = q.unsharedLikeness(&q.name, label)
	}
	r.add(unshared, "likeness of the other words")
	r.add(encoder.Dot(q.quickHead, q.quickOf(label.headWord())), "likeness of the heads")
	r.flag(label.headWord() == q.name.headWord(), "same head")
	r.flag(label.key == q.name.key, "same name")
	r.flag(strings.HasSuffix(q.name.key, label.key), "ends in the class's letters")
	r.flag(strings.HasSuffix(label.key, q.name.key), "the class ends in its letters")
	r.flag(slices.Contains(q.definition.words[:min(6, len(q.definition.words))], label.headWord()), "the class's head opens the definition")
	r.count(len(label.words), "words of the class")
	r.flag(definition.key != "", "the class is defined")
}

func (q *query) describeAncestors(r *row, class ontology.TermID) {
	var depth int
	var parentGist, sumOfGists, siblingVotes, support, cited float32
	ancestors := q.ancestorsOf(class)
	for _, above := range ancestors {
		depth = above.steps
		gist := q.scores[byGist][q.numbers[above.class].live]
		sumOfGists += gist
		if above.steps == 1 {
			parentGist = max(parentGist, gist)
		}
		if e := q.known(above.class); e != nil {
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
	for v, name := range viewNames {
		r.add(q.best[v], name, "of the nearest")
	}
	for kind, name := range cueNames {
		r.count(int(q.cueVoters[kind]), "terms with the", name)
	}
	r.add(q.bestGenus, "genus of the nearest")
	r.count(len(q.name.words), "words")
	r.flag(q.Definition != "", "defined")
	r.flag(len(q.senses(q.name.key)) > 0, "in WordNet")
	r.count(min(len(q.live), 10_000), "terms")
	r.add(q.habits.endsInParent, "terms that end in a parent")
	r.add(q.habits.definedByParent, "terms defined by a parent")
	r.add(min(4*q.habits.genusIsParent, 3), "terms whose genus is a parent")
	r.add(q.habits.defined, "terms with a definition")
	r.add(min(q.habits.parentsATerm, 1.5), "parents a term")
}
