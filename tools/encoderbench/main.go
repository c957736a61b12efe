// Encoderbench encodes the texts and the pairs that it reads as JSON. compare.py times it beside ONNX Runtime.
package main

import (
	"encoding/json"
	"log"
	"os"

	"espalier/internal/language/encoder"
)

func main() {
	var inputs struct {
		Texts []string
		Pairs []encoder.Pair
	}
	if err := json.NewDecoder(os.Stdin).Decode(&inputs); err != nil {
		log.Fatal(err)
	}
	worker := encoder.Default().NewWorker()
	worker.Embed(inputs.Texts)
	worker.Pool(inputs.Pairs)
}
