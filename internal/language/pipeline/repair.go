package pipeline

import "espalier/internal/language"

// joinIndexes makes one object of "vitamin C" where the parser made two. A verb has at most one.
func joinIndexes(tokens []language.Token) {
	for i := 1; i < len(tokens); i++ {
		noun, index := &tokens[i-1], &tokens[i]
		if noun.Dep == language.DepObj && index.Dep == language.DepObj && noun.Head == index.Head && noun.Tag.IsNoun() && isIndex(index.Form) {
			noun.Head, noun.Dep = int32(i), language.DepCompound
			for j := range tokens {
				if tokens[j].Head == int32(i-1) {
					tokens[j].Head = int32(i)
				}
			}
		}
	}
}

// isIndex reports whether a word is like the C of "vitamin C" or the B12 of "vitamin B12".
func isIndex(form string) bool {
	const longest = 3
	if form == "" || len(form) > longest || form[0] < 'A' || form[0] > 'Z' {
		return false
	}
	return len(form) == 1 || '0' <= form[1] && form[1] <= '9'
}
