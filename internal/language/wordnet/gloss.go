package wordnet

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// packedGlosses holds a line for each noun sense. Few runs need them, so they are compressed.
//
//go:embed glosses.zst
var packedGlosses []byte

var glosses = sync.OnceValue(func() []string {
	text, err := zstd.DecodeTo(nil, packedGlosses)
	if err != nil {
		panic("the embedded glosses are damaged: " + err.Error())
	}
	return strings.Split(string(text), "\n")
})

// Gloss is the sense's definition, without its example sentences. That of NoSynset is empty.
func (s Synset) Gloss() string { return glosses()[s] }
