package pipeline

import "espalier/internal/language"

// joinIndexes makes one object of "vitamin C" where the parser made two. A verb has at most one.
func joinIndexes(tokens []language.Token) {
	for i := 1; i < len(tokens); i++ {
		noun, index := &tokens[i-1], &tokens[i]
		areTwoObjects := noun.Dep == language.DepObj && index.Dep == language.DepObj && noun.Head == index.Head
		if areTwoObjects && noun.Tag.IsNoun() && language.IsIndex(index.Form) {
			noun.Head, noun.Dep = int32(i), language.DepCompound
			for j := range tokens {
				if tokens[j].Head == int32(i-1) {
					tokens[j].Head = int32(i)
				}
			}
		}
	}
}
