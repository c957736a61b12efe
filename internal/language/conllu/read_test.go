package conllu

import (
	"strings"
	"testing"

	"espalier/internal/language"
)

func row(id, form string) string { return id + "\t" + form + strings.Repeat("\t_", 8) + "\n" }

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"# a\n1 Owls\n":                  "f:2: expected 10 columns, found 1",
		row("1", "a") + row("1", "b"):    `f:2: expected word 2, found "1"`,
		row("1", ""):                     "f:1: the word is empty",
		row("1-0", "ab"):                 `f:1: the range "1-0" does not run forwards`,
		row("1-3", "ab") + row("1", "a"): "f:2: the sentence ends inside the range 1-3",
	} {
		var last error
		for _, err := range Read("f", text) {
			last = err
		}
		if last == nil || !strings.HasPrefix(last.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, last, want)
		}
	}
}

func FuzzWhatIsWrittenReadsTheSame(f *testing.F) {
	f.Add("# text = don't\r\n" + row("1-2", "don't") + row("1", "do") + row("2", "n't") + row("2.1", "x") + "\n\n" + row("1", "#"))
	f.Fuzz(func(t *testing.T, text string) {
		rewrite := func(text string) (string, error) {
			var out []byte
			for sentence, err := range Read("f", text) {
				if err != nil {
					return "", err
				}
				tokens := make([]language.Token, len(sentence.Spaces()))
				for i := range tokens {
					tokens[i].Form = sentence.Words[i][Form]
				}
				out = AppendGiven(out, &sentence, tokens, 0)
			}
			return string(out), nil
		}
		if once, err := rewrite(text); err == nil {
			if twice, err := rewrite(once); err != nil || twice != once {
				t.Fatalf("%q became %q (%v)", once, twice, err)
			}
		}
	})
}
