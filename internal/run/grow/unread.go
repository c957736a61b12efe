package grow

import (
	"fmt"
	"iter"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/read"
	"espalier/internal/read/observation"
)

// maxUnreadPlaces is how many of them a note names.
const maxUnreadPlaces = 5

// unread counts the sentences that were too long to read.
type unread struct {
	count  int
	places []string
}

// watch passes documents on, and counts anew at each pass over them.
func (u *unread) watch(documents iter.Seq2[observation.Document, error]) iter.Seq2[observation.Document, error] {
	return func(yield func(observation.Document, error) bool) {
		*u = unread{}
		for document, err := range documents {
			u.add(&document)
			if !yield(document, err) {
				return
			}
		}
	}
}

func (u *unread) add(document *observation.Document) {
	for i := range document.Sentences {
		if sentence := &document.Sentences[i]; sentence.TooLong {
			if u.count++; u.count <= maxUnreadPlaces {
				u.places = append(u.places, fmt.Sprintf("%s at character %d (%q)", document.ID, sentence.Start, sentence.Text+"…"))
			}
		}
	}
}

func (u *unread) notes() []string {
	if u.count == 0 {
		return nil
	}
	places := strings.Join(u.places, ", ")
	if more := u.count - len(u.places); more > 0 {
		places += fmt.Sprintf(" and %d more, which 'espalier read' marks as too_long", more)
	}
	return []string{fmt.Sprintf("Did not read %s of over %d words and marks: %s. Full stops or blank lines would part such text.",
		english.Plural(u.count, "sentence", ""), read.MaxTokens, places)}
}
