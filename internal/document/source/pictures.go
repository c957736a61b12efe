package source

import (
	"errors"
	"hash/maphash"
	"path"

	"espalier/internal/document/extract"
)

var errPicture = errors.New("not a kind of document that espalier reads; if this picture is a scan, run OCR on it")

// pictures tells the illustrations in folders or an archive, which belong to a document, from what may be a scan.
type pictures struct {
	held []Entry
	// shown holds hashes, as an archive of articles can show millions.
	shown map[uint64]bool
	seed  maphash.Seed
	// withDocuments holds the folders in which a document lies.
	withDocuments map[string]bool
}

func newPictures() *pictures {
	return &pictures{shown: map[uint64]bool{}, seed: maphash.MakeSeed(), withDocuments: map[string]bool{}}
}

func (p *pictures) noteDocument(entry Entry) {
	if entry.URL != "" {
		return
	}
	p.withDocuments[path.Dir(entry.Path)] = true
	for name := range extract.Pictures(entry.Format, entry.Data) {
		p.shown[maphash.String(p.seed, name)] = true
	}
}

// strays gives the pictures that no document shows, unless they lie in a folder of illustrations.
func (p *pictures) strays() (strays []Entry) {
	isShown := func(picture Entry) bool { return p.shown[maphash.String(p.seed, extract.PictureName(picture.Path))] }
	ofIllustrations := map[string]bool{}
	for _, picture := range p.held {
		if folder := path.Dir(picture.Path); isShown(picture) && !p.withDocuments[folder] {
			ofIllustrations[folder] = true
		}
	}
	for _, picture := range p.held {
		if !isShown(picture) && !ofIllustrations[path.Dir(picture.Path)] {
			strays = append(strays, picture)
		}
	}
	return strays
}

// picture holds back one that the user did not name, until all documents have been seen.
func (w *walker) picture(place Entry) error {
	if w.pictures == nil || w.isNamed() {
		return errPicture
	}
	w.pictures.held = append(w.pictures.held, place)
	return w.Expand(entryCost)
}

func (w *walker) reportStrayPictures() error {
	for _, stray := range w.pictures.strays() {
		if err := w.fail(stray, errPicture); err != nil {
			return err
		}
	}
	return nil
}
