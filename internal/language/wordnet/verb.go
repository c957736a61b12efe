package wordnet

// VerbSense is a sense of a verb. Its numbers are apart from those of Synset.
type VerbSense int32

// VerbSenses gives the senses of a verb in its base form, such as "take in", most frequent first.
func VerbSenses(verb string) []VerbSense { return load().verbSenses.At(int32(Lookup(verb))) }

// Words gives the sense's synonyms.
func (v VerbSense) Words() []string { return load().verbWords.all(int(v)) }
