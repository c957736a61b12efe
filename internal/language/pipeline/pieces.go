package pipeline

import (
	"espalier/internal/language"
	"espalier/internal/language/network"
)

// pieceLength says how many tokens the network reads at once. An overlong sentence is read in pieces,
// cut at punctuation where there is any, so that time grows only in step with length.
func pieceLength(tokens []language.Token) int {
	if len(tokens) <= network.MaxWords {
		return len(tokens)
	}
	for _, mark := range [...]string{".", ";", ":", ","} {
		for end := network.MaxWords; end > network.MaxWords/2; end-- {
			if tokens[end-1].Form == mark {
				return end
			}
		}
	}
	return network.MaxWords
}

// graft makes the tree of tokens[start:end] part of the sentence's, and gives the sentence's root.
func graft(tokens []language.Token, start, end, root int) int {
	for i := start; i < end; i++ {
		switch token := &tokens[i]; {
		case token.Head != language.Root:
			token.Head += int32(start)
		case root == language.Root:
			root = i
		default:
			token.Head, token.Dep = int32(root), language.DepParataxis
		}
	}
	return root
}
