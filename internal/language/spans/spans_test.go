package spans

import (
	"testing"

	"espalier/internal/language"
)

func TestLabelsThatDisagreeBecomeWholeEntities(t *testing.T) {
	type scores = map[int]float32
	words := []struct {
		scores scores
		entity language.Entity
		begins bool
	}{
		{scores{Label(language.Person, First): 5, Label(language.Location, First): 4}, language.Location, true},
		{scores{Outside: 2, Label(language.Location, Middle): 1}, language.Location, false},
		{scores{Label(language.Location, Last): 9}, language.Location, false},
		{scores{Label(language.Location, Only): 3}, language.Location, true},
		{scores{Outside: 1, Label(language.Date, First): 9}, language.NoEntity, false},
	}
	table, tokens := make([]float32, len(words)*Labels), make([]language.Token, len(words))
	for i, word := range words {
		for label, score := range word.scores {
			table[i*Labels+label] = score
		}
	}
	new(Decoder).Decode(tokens, table, Labels)
	for i, word := range words {
		if tokens[i].Entity != word.entity || tokens[i].BeginsEntity != word.begins {
			t.Errorf("word %d is %v (begins: %v), want %v (%v)", i, tokens[i].Entity, tokens[i].BeginsEntity, word.entity, word.begins)
		}
	}
}
