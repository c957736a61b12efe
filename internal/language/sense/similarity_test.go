package sense

import "testing"

func TestWordsOfOneKindAreMoreAlike(t *testing.T) {
	for _, test := range [][3]string{
		{"heron", "bird", "disease"},
		{"cholera", "disease", "country"},
		{"Peru", "Chile", "trout"},
		{"snowy owl", "hawk", "winter"},
		{"mango", "fruit", "mammal"},
	} {
		near, far := Similarity(test[0], test[1]), Similarity(test[0], test[2])
		if near <= far {
			t.Errorf("%s is %.2f like %s and %.2f like %s", test[0], near, test[1], far, test[2])
		}
	}
	if got := Similarity("qzxqzx", "bird"); got != 0 {
		t.Errorf("an unknown word has the similarity %v", got)
	}
}
