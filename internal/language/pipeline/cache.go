package pipeline

import (
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/network"
)

const (
	// cacheSize bounds an analyzer's memory, at about 35 MB. The commonest words come back soon after the cache is emptied.
	cacheSize = 1 << 17
	slabSize  = 256
)

// word is what has been worked out about a spelling.
type word struct {
	spelling  string
	lemmas    [2]string // for the last two tags that it had
	tags      [2]language.Tag
	embedding network.Embedding
}

// cache never changes a result.
type cache struct {
	models *Models
	words  map[string]*word
	slab   []word
}

func (c *cache) find(spelling string) *word {
	if w := c.words[spelling]; w != nil {
		return w
	}
	if len(c.words) == cacheSize {
		clear(c.words)
	}
	if len(c.slab) == 0 {
		c.slab = make([]word, slabSize)
	}
	w := &c.slab[0]
	c.slab = c.slab[1:]
	w.spelling = strings.Clone(spelling) // or the cache would keep the whole text alive
	c.models.network.Embed(&w.embedding, spelling)
	c.words[w.spelling] = w
	return w
}

func (c *cache) lemma(w *word, tag language.Tag) string {
	switch tag {
	case w.tags[0]:
		return w.lemmas[0]
	case w.tags[1]:
		return w.lemmas[1]
	default:
		w.tags[1], w.lemmas[1] = w.tags[0], w.lemmas[0]
		w.tags[0], w.lemmas[0] = tag, c.models.lemmas.Of(w.spelling, tag)
		return w.lemmas[0]
	}
}
