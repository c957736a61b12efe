package place

import "testing"

func TestSpacesAndHyphensDoNotHideATerm(t *testing.T) {
	ont := outline(`lesion
  preauricular pit
  auricular pit
  atypical mole
  type 12 ulcer
  CD4 deficiency
wetland
  salt marsh`)
	p := New(ont, Options{Thorough: true})
	for _, test := range []struct{ name, same, parent string }{
		{"pre-auricular pits", "preauricular pit", "lesion"},
		{"saltmarsh", "salt marsh", "wetland"},
		{"CD-4 deficiency", "CD4 deficiency", "lesion"},
	} {
		a := ask(t, p, Request{Name: test.name})[0]
		best := a.Parents[0]
		if same, parent := sameLabel(ont, a), ont.Terms[best.Class].Label; same != test.same || parent != test.parent || best.Probability < 0.9 {
			t.Errorf("%s is %q, under %s with %.2f; want %q, under %s", test.name, same, parent, best.Probability, test.same, test.parent)
		}
	}
	for apart, together := range map[string]string{"type 1 2 ulcer": "type 12 ulcer", "a typical mole": "atypical mole"} {
		if closedUp(newPhrase(apart).words) == closedUp(newPhrase(together).words) {
			t.Errorf("%s is taken for %s", apart, together)
		}
	}
}

func TestOfEqualNamesakesTheBestKnownComesFirst(t *testing.T) {
	ont := outline("disease\n  diastolic murmur = DM\n  diabetes mellitus = DM = diabetes = sugar diabetes")
	a := ask(t, New(ont, Options{Thorough: true}), Request{Name: "DM"})[0]
	if same := sameLabel(ont, a); same != "diabetes mellitus" || len(a.SameAs) != 2 || a.SameAs[0].Probability != a.SameAs[1].Probability {
		t.Errorf("DM is %q, of %v", same, a.SameAs)
	}
}
