package main

import (
	"bytes"
	"os"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/tools/internal/wndb"
)

func TestTheEmbeddedFileIsWhatThePackerMakes(t *testing.T) {
	if _, err := os.Stat(wndb.DebianFolder); err != nil {
		sharedtest.Missing(t, "wordnet-base")
	}
	made, err := pack(wndb.DebianFolder)
	if err != nil {
		t.Fatal(err)
	}
	embedded, err := os.ReadFile("../../internal/language/wordnet/wordnet.bin")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(made, embedded) {
		t.Error("wordnet.bin is out of date; run go run ./tools/packwordnet")
	}
}
