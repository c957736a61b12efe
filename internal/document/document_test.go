package document

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestIsForeign(t *testing.T) {
	german := "Die Schnee-Eule ist eine Vogelart aus der Familie der Eulen und lebt in der arktischen Tundra. "
	for _, test := range [][2]string{
		{"", ""},
		{"Owls hunt mice.", ""},
		{"Ostrany is a country.", ""},
		{"Quorvex drelling causes vantrel fever in marlwings.", ""},
		{"2) Largest wholesale vegetable market in Hyderabad region.", ""},
		{"Bubo scandiacus\nTyto alba\nStrix aluco\nAthene noctua\nAsio otus\nOtus scops\nBubo bubo", ""},
		{"Dishes such as coq au vin, pot au feu, boeuf à la mode, crème brûlée, pâté en croûte, soupe à l'oignon.", ""},
		{"A town called Петропавловск-Камчатский grew.", ""},
		{"12 14 1.5 18 22 1990 2001", ""},
		{strings.Repeat("Folia ovata obtusa glabra nitida, 4 ad 5 poll longa, petiolis brevibus tomentosis. ", 9) +
			"Flowers in the spring.", ""},
		{german, "German"},
		{"The owl. " + strings.Repeat(german, 100), "German"},
		{"Les oiseaux tels que le harfang des neiges chassent le jour pendant l'été dans la toundra.", "French"},
		{"Las aves como el búho nival cazan de día durante el verano en la tundra del norte.", "Spanish"},
		{"De sneeuwuil is een vogel uit de familie van de uilen die in de toendra leeft en op lemmingen jaagt.", "Dutch"},
		{"Белая сова живёт в тундре и охотится на леммингов, когда это возможно.", "Russian"},
		{"雪鸮是一种生活在北极的大型猫头鹰。", "Mandarin"},
	} {
		if got := (Document{Text: test[0]}).IsForeign(); got != (test[1] != "") {
			t.Errorf("%.60q: got %v, but its foreign language is %q", test[0], got, test[1])
		}
	}
}

func TestTextHashIgnoresOnlyWhiteSpace(t *testing.T) {
	long := strings.Repeat("An owl hunts.\n", 400)
	hash := Document{Text: long}.TextHash()
	if (Document{Text: "\uFEFF" + strings.ReplaceAll(long, "\n", "\r\n")}).TextHash() != hash ||
		(Document{Text: long + "."}).TextHash() == hash {
		t.Error("the hash must change with the text, and not with how it was saved")
	}
}

func TestPartsAddUpToTheText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aé🦉. \n"))).Draw(t, "text")
		size := rapid.IntRange(8, 20).Draw(t, "size")
		page := rapid.IntRange(0, len(text)).Draw(t, "page")
		joined := ""
		for part := range (Document{Text: text, PageStarts: []int{0, page}}).Parts(size) {
			if part.Offset != utf8.RuneCountInString(joined) || len(part.Text) > size || !utf8.ValidString(part.Text) ||
				part.PageStarts[1] != max(page-len(joined), 0) {
				t.Fatalf("after %q came %+v", joined, part)
			}
			joined += part.Text
		}
		if joined != text {
			t.Fatalf("got %q", joined)
		}
	})
}
