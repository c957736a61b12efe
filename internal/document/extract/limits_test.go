package extract

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
)

func TestAWordFileIsRefusedBeforeItExpands(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", Method: zip.Deflate, UncompressedSize64: maxZippedBytes + 1})
	_ = archive.Close()
	if _, err := FromBytes(t.Context(), file.Bytes(), ""); err == nil ||
		!strings.Contains(err.Error(), "expand to over 128 MiB; split it") {
		t.Errorf("got %v", err)
	}
}
