package extract

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"

	pdferrors "github.com/klippa-app/go-pdfium/errors"

	"espalier/internal/base/parallel"
	"espalier/internal/document"
)

// Each thread on a PDF holds a copy of it and loads its fonts again, so only a long one gets more, and no very large one.
const (
	pdfPagesAThread = 16
	maxPDFThreads   = 4
)

// pdfThreads counts those that read PDFs now. A file takes further ones only while some are idle.
var pdfThreads atomic.Int64

func fromPDF(ctx context.Context, data []byte) (document.Document, error) {
	pages, err := readPDF(ctx, data)
	if errors.Is(err, pdferrors.ErrPassword) {
		return document.Document{}, errors.New("the PDF needs a password; save a copy without one")
	} else if err != nil && strings.Contains(err.Error(), "wasm error") {
		// PDFium stops in the same way when it runs out of memory as on a fault of its own.
		return document.Document{}, fmt.Errorf("the PDF needs over %d MiB to read, or is damaged; print it to a new PDF, or split it", pdfMemoryPages>>4)
	} else if err != nil {
		return document.Document{}, fmt.Errorf("a damaged PDF (%.80s); copy or download it again", err.Error())
	}
	// A scan may still carry a stamp or page numbers.
	const fewestBytesAPage = 8
	doc := layOut(pages)
	if len(doc.Text) <= fewestBytesAPage*len(pages) {
		return document.Document{}, errors.New("the PDF has no text, as if scanned; run OCR on it first")
	}
	return doc, nil
}

func readPDF(ctx context.Context, data []byte) ([][]line, error) {
	pdfThreads.Add(1)
	defer pdfThreads.Add(-1)
	first, err := newOpenPDF(ctx, data)
	if err != nil {
		return nil, err
	}
	defer first.close()
	idle := runtime.GOMAXPROCS(0) - int(pdfThreads.Load())
	threads := max(1, min(1+idle, maxPDFThreads, first.pages/pdfPagesAThread, MaxBytes/len(data)))
	pdfThreads.Add(int64(threads - 1))
	defer pdfThreads.Add(int64(1 - threads))

	copies := make(chan *openPDF, threads)
	copies <- first
	for range threads - 1 {
		another, err := newOpenPDF(ctx, data)
		if err != nil {
			return nil, err
		}
		defer another.close()
		copies <- another
	}
	return readPages(ctx, copies, first.pages)
}

// readPages reads on one thread for each copy of the file.
func readPages(ctx context.Context, copies chan *openPDF, count int) ([][]line, error) {
	type page struct {
		lines []line
		err   error
	}
	indexes := func(yield func(int) bool) {
		for index := 0; index < count && yield(index); index++ {
		}
	}
	newReader := func() func(int) page {
		file := <-copies
		return func(index int) (read page) {
			read.lines, read.err = file.page(index)
			return read
		}
	}
	var pages [][]line
	for next := range parallel.Map(len(copies), indexes, newReader) {
		if err := errors.Join(next.err, ctx.Err()); err != nil {
			return nil, fmt.Errorf("page %d: %w", len(pages)+1, err)
		}
		pages = append(pages, next.lines)
	}
	return pages, nil
}
