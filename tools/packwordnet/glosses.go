package main

import (
	"strings"

	"github.com/klauspost/compress/zstd"

	"espalier/tools/internal/wndb"
)

// packGlosses writes the definition of each noun sense on the line of its number.
func packGlosses(nouns []wndb.Synset) ([]byte, error) {
	var text []byte
	for _, synset := range nouns {
		definition, _, _ := strings.Cut(synset.Gloss, `; "`)
		text = append(append(text, '\n'), strings.TrimRight(definition, "; ")...)
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(text, nil), nil
}
