package habit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"espalier/internal/base/fault"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
)

// Wishes overrule what is read from the ontology. What is empty, or "auto", overrules nothing.
type Wishes struct {
	// Exclude names the classes under which nothing is to go.
	Exclude []string `json:"exclude,omitempty"`
	// Pins say which class the text means by a word, as "disorder=disease".
	Pins []string `json:"pins,omitempty"`
	// Casing is that of new classes' labels: one of Casings.
	Casing string `json:"casing,omitempty"`
	// Number is theirs too: one of Numbers.
	Number string `json:"number,omitempty"`
	// Named says what named things, such as people and places, become: one of NamedKinds.
	Named string `json:"named,omitempty"`
	// Imported says what becomes of a term under another ontology's class: one of ImportedWays.
	Imported string `json:"imported,omitempty"`
}

// The values that wishes may have. The first of each is the default.
var (
	Casings      = []string{"auto", "natural", "sentence", "title", "upper"}
	Numbers      = []string{"auto", "singular", "plural"}
	NamedKinds   = []string{"auto", "individuals", "classes", "none"}
	ImportedWays = []string{"request", "grow"}
)

// grant checks the wishes, and lays them over the habits.
func (h *Habits) grant(wishes Wishes) error {
	for _, wish := range []struct {
		name, value string
		values      []string
	}{
		{"casing", wishes.Casing, Casings}, {"number", wishes.Number, Numbers},
		{"named", wishes.Named, NamedKinds}, {"imported", wishes.Imported, ImportedWays},
	} {
		if wish.value != "" && !slices.Contains(wish.values, wish.value) {
			message := fmt.Sprintf("%q is not a value for %s", wish.value, wish.name)
			return &fault.Error{Message: message, Remedy: "choose " + english.WordSeries(wish.values, "or")}
		}
	}
	h.wishes = wishes
	if at := slices.Index(Casings, wishes.Casing); at > 0 {
		h.style.Casing = Casing(at - 1)
	}
	if slices.Index(Numbers, wishes.Number) > 0 {
		h.style.Plural = wishes.Number == "plural"
	}
	var excluded []ontology.TermID
	for _, name := range wishes.Exclude {
		class, err := h.scope.Find(name)
		if err != nil {
			return err
		}
		excluded = append(excluded, class.Terms...)
	}
	if len(excluded) > 0 {
		h.excluded = h.scope.Below(excluded)
	}
	return h.pin(wishes.Pins)
}

func (h *Habits) pin(pins []string) error {
	h.Pinned = map[string]ontology.TermID{}
	for _, pin := range pins {
		word, name, _ := strings.Cut(pin, "=")
		if strings.TrimSpace(word) == "" || strings.TrimSpace(name) == "" {
			return &fault.Error{Message: fmt.Sprintf("the pin %q lacks a word or a class", pin), Remedy: `write it as "disorder=disease"`}
		}
		class, err := h.scope.Find(name)
		if err != nil {
			return err
		}
		h.Pinned[lexicon.SingularKey(strings.TrimSpace(word))] = class.Terms[0]
	}
	return nil
}

// Excludes reports whether the curator wants nothing under a class.
func (h *Habits) Excludes(class ontology.TermID) bool { return h.excluded != nil && h.excluded[class] }

// RefusesNamed reports whether the curator wants no named things.
func (h *Habits) RefusesNamed() bool { return h.wishes.Named == "none" }

// WantsNamed reports whether the curator has asked for named things.
func (h *Habits) WantsNamed() bool {
	return h.wishes.Named == "individuals" || h.wishes.Named == "classes"
}

// Owner names the ontology that a term is imported from. It is empty for an own term, and for one that the curator grows here.
func (h *Habits) Owner(term ontology.TermID) string {
	if h.wishes.Imported == "grow" || h.scope.Narrowed() && h.chosenImports()[term] {
		return ""
	}
	return h.scope.Ontology.Terms[term].Source
}

// belowChosenImports marks the imported classes that the run is narrowed to, and all below them.
func belowChosenImports(s *scope.Scope) []bool {
	var imported []ontology.TermID
	for _, class := range s.Classes {
		if s.Ontology.Terms[class.Terms[0]].Source != "" {
			imported = append(imported, class.Terms[0])
		}
	}
	return s.Below(imported)
}
