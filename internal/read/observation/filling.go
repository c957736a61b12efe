package observation

// Reading is the property of the ontology that some words state.
type Reading struct {
	// Property is one more than the property's id, or 0 if they state none.
	Property int32 `json:"property,omitempty"`
	// Turned says that a triple's object is the property's subject.
	Turned      bool    `json:"turned,omitempty"`
	Probability float32 `json:"probability,omitempty"`
}

// Filling gives a named thing a property's object or value.
type Filling struct {
	Reading
	Subject Mention `json:"subject"`
	// The Name of Object is the value, if there is a Datatype.
	Object   Mention `json:"object"`
	Datatype string  `json:"datatype,omitempty"`
	// Phrase is the words that state it, such as "born in".
	Phrase string `json:"phrase,omitempty"`
	// SubjectClass and ObjectClass are one more than the id of the class that this use gives to each, or 0.
	SubjectClass int32 `json:"subject_class,omitempty"`
	ObjectClass  int32 `json:"object_class,omitempty"`
}

// Names yields each mention in a document that may be of a named thing.
func (d *Document) Names(yield func(*Mention) bool) {
	for i := range d.Sentences {
		for name := range d.Sentences[i].Names {
			if !yield(name) {
				return
			}
		}
	}
}

// Names yields the same for one sentence.
func (s *Sentence) Names(yield func(*Mention) bool) {
	names := make([]*Mention, 0, 32)
	for j := range s.IsA {
		names = append(names, &s.IsA[j].Member)
	}
	for j := range s.Triples {
		names = append(names, &s.Triples[j].Subject, &s.Triples[j].Object)
	}
	for j := range s.Uses {
		names = append(names, &s.Uses[j].Mention)
	}
	for j := range s.Fillings {
		names = append(names, &s.Fillings[j].Subject, &s.Fillings[j].Object)
	}
	for j := range s.Definitions {
		names = append(names, &s.Definitions[j].Term)
	}
	for j := 0; s.Paths != nil && j < len(s.Paths.Names); j++ {
		names = append(names, &s.Paths.Names[j].Mention)
	}
	for _, name := range names {
		if name.Proper && !yield(name) {
			return
		}
	}
}
