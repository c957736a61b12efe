// Package pdf reads a PDF's text layer: PDFium gives the glyphs, and this package finds the lines, columns and paragraphs.
package pdf

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/document"
)

const (
	// A long file is read in shares, on a thread each. Each holds a copy of the file and loads its fonts again.
	// Their number depends on the file alone, as the work that is counted must.
	pagesAShare = 64
	maxShares   = 4
	maxCopies   = 256 << 20
	// A share may do baseWork, and workAByte more for each byte of the file. See meter for the unit.
	baseWork  = 4 << 30
	workAByte = 8 << 10
	maxPages  = 100_000
)

var (
	errPassword = errors.New("the PDF needs a password; save a copy without one")
	errDamaged  = errors.New("a damaged PDF; copy or download it again")
)

// Read gives a PDF's text. An error says what is wrong with the file, to follow its name.
func Read(ctx context.Context, data []byte) (document.Document, error) {
	pages, err := readPages(ctx, data, baseWork+workAByte*int64(len(data)))
	if err != nil {
		return document.Document{}, explain(err)
	}
	scans := 0
	for _, page := range pages {
		if page.scanned {
			scans++
		}
	}
	// A scan may still carry a stamp or page numbers.
	const fewestBytesAPage = 8
	doc := layOut(pages)
	if scans == len(pages) || len(doc.Text) <= fewestBytesAPage*(len(pages)-scans) {
		return document.Document{}, errors.New("the PDF has no text, as if scanned; run OCR on it first")
	} else if scans > 0 {
		doc.Unread = fmt.Sprintf("%d of %d pages have no text, as if scanned; the others were read. Run OCR on it", scans, len(pages))
	}
	return doc, nil
}

func explain(err error) error {
	switch {
	case errors.Is(err, errWork):
		return errors.New("the PDF takes far more work to read than its size accounts for; print it to a new PDF, or split it")
	case strings.Contains(err.Error(), "wasm error"):
		// PDFium stops in the same way when it runs out of memory as on a fault of its own.
		return fmt.Errorf("the PDF needs over %d MiB to read, or is damaged; print it to a new PDF, or split it", maxMemory>>20)
	}
	return err
}

func readPages(ctx context.Context, data []byte, work int64) ([]page, error) {
	first, err := open(ctx, data, work)
	if err != nil {
		return nil, err
	}
	defer first.close()
	if first.pages > maxPages {
		return nil, fmt.Errorf("the PDF has over %d pages; split it", maxPages)
	}
	pages := make([]page, first.pages)
	shares := max(1, min(maxShares, len(pages)/pagesAShare, maxCopies/len(data)))
	read := func(share int) (err error) {
		own := first
		if share > 0 {
			if own, err = open(ctx, data, work); err != nil {
				return err
			}
			defer own.close()
		}
		for index := share * len(pages) / shares; index < (share+1)*len(pages)/shares && own.err == nil; index++ {
			pages[index] = own.page(index)
		}
		return own.err
	}
	numbers := slices.Values([]int{0, 1, 2, 3}[:shares])
	for _, err := range slices.Collect(parallel.Map(min(shares, runtime.GOMAXPROCS(0)), numbers, func() func(int) error { return read })) {
		if err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// file is a PDF in an instance of its own.
type file struct {
	*instance
	handle uint64
	pages  int
	glyphs []glyph
}

func open(ctx context.Context, data []byte, work int64) (*file, error) {
	in, err := newInstance(ctx, work)
	if err != nil {
		return nil, err
	}
	f := &file{instance: in}
	if address := in.call("malloc", uint64(len(data))); address != 0 && in.module.Memory().Write(uint32(address), data) {
		f.handle = in.call("FPDF_LoadMemDocument", address, uint64(len(data)), 0)
	}
	const passwordError = 4
	f.pages = int(int32(in.call("FPDF_GetPageCount", f.handle)))
	switch {
	case in.err != nil:
		err = in.err
	case f.handle == 0 && in.call("FPDF_GetLastError") == passwordError:
		err = errPassword
	case f.pages <= 0:
		err = errDamaged
	default:
		return f, nil
	}
	in.close()
	return nil, err
}
