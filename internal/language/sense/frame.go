package sense

import "espalier/internal/language"

// The places of a frame. In "they eat a bowl of these dried dates every day", for "dates":
const (
	before     = iota // dried
	determiner        // these
	governor          // of
	source            // bowl
	after             // every
	sequel            // day
	itself            // only its tag
	placeCount
)

const (
	// frameWords is how many of the commonest words have a row for each place. Others count by their tag.
	frameWords   = 4000
	rowsPerPlace = frameWords + int(language.TagCount)
	// FrameRows is the size of the table that a Frame points into.
	FrameRows = itself*rowsPerPlace + int(language.TagCount)
	// frameReach bounds each search, in tokens.
	frameReach = 8
)

// Frame holds the table's row for each place.
type Frame [placeCount]uint16

// FrameOf finds the places from tags alone, so that senses do not depend on whether the sentence was parsed.
// words holds each token's number in the vocabulary.
func FrameOf(tokens []language.Token, words []int32, noun Noun) (frame Frame) {
	// skip gives the first token from start on, in steps of ±1, that is not of the kind; or else -1.
	skip := func(start, step int, kind func(language.Tag) bool) int {
		for i, left := start, frameReach; i >= 0 && i < len(tokens) && left > 0; i, left = i+step, left-1 {
			if !kind(tokens[i].Tag) {
				return i
			}
		}
		return -1
	}
	places := [itself]int{before: noun.First - 1, determiner: -1, after: noun.Last + 1}
	if opening := skip(noun.First-1, -1, modifies); opening >= 0 && determines(tokens[opening].Tag) {
		places[determiner], places[governor] = opening, skip(opening, -1, determines)
	} else {
		places[governor] = opening
	}
	places[source] = skip(places[governor]-1, -1, isSlight)
	places[sequel] = skip(noun.Last+2, 1, isSlight)
	for place, at := range places {
		row := 0
		if at >= 0 && at < len(tokens) {
			row = int(tokens[at].Tag)
			if words[at] > 0 && words[at] < frameWords {
				row = int(language.TagCount) + int(words[at])
			}
		}
		frame[place] = uint16(place*rowsPerPlace + row)
	}
	frame[itself] = uint16(itself*rowsPerPlace + int(tokens[noun.Last].Tag))
	return frame
}

func modifies(tag language.Tag) bool {
	isSingular := tag == language.NN || tag == language.NNP
	return tag.IsAdjective() || tag.IsAdverb() || isSingular || tag == language.HYPH || tag == language.OpenQuote
}

func determines(tag language.Tag) bool {
	return tag == language.DT || tag == language.PRPS || tag == language.POS || tag == language.CD || tag == language.PDT
}

func isSlight(tag language.Tag) bool { return !tag.IsNoun() && !tag.IsVerb() }
