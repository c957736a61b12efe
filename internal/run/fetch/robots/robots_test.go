package robots

import (
	"testing"
	"time"
)

func TestAllows(t *testing.T) {
	const anyone = "User-agent: *\n"
	for _, test := range []struct {
		text, path string
		want       bool
	}{
		{"", "/a", true},
		{anyone + "Disallow:", "/a", true},
		{anyone + "Disallow: /a", "/ab", false},
		{anyone + "Disallow: /a", "/A", true},
		{anyone + "Disallow: /a\nAllow: /a", "/a", true},
		{anyone + "Allow: /a\nDisallow: /a/b", "/a/b/c", false},
		{anyone + "Disallow: /*.pdf$", "/x.pdf/y.pdf", false},
		{anyone + "Disallow: /*.pdf$", "/x.pdf?page=1", true},
		{anyone + "Disallow: /a*c", "/x/abc", true},
		{anyone + "Disallow: /$", "/a", true},
		{anyone + "Disallow: /ツ", "/%e3%83%84", false},
		{anyone + "Disallow: /%62ar", "/bar", false},
		{anyone + "Disallow: /a-%2A.html", "/a-*.html", false},
		{anyone + "Disallow: /\nUser-agent: ESPALIER/1.0\nDisallow:", "/a", true},
		{"User-agent: esp\nDisallow: /", "/a", true},
		{"User-agent: espalier\nDisallow: /a\nUser-agent: b\nUser-agent: espalier\nDisallow: /b", "/b", false},
		{"Disallow: /b\n" + anyone + "nonsense\nCrawl-delay: soon\nDisallow: /a # private", "/a", false},
		{"\uFEFFuser-agent : *\rdisallow : /a\r", "/a", false},
	} {
		rules := Parse(test.text, "espalier")
		if got := rules.Allows(test.path); got != test.want {
			t.Errorf("%q allows %s: %v", test.text, test.path, got)
		}
	}
}

func TestCrawlDelay(t *testing.T) {
	if got := Parse("User-agent: *\nCrawl-delay: 2.5", "espalier").Delay; got != 2500*time.Millisecond {
		t.Errorf("the delay is %v", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("User-agent: *\nDisallow: /*a%2*$", "/a%")
	f.Fuzz(func(t *testing.T, text, path string) {
		rules := Parse(text, "espalier")
		if !rules.Allows(path) && len(rules.rules) == 0 {
			t.Error("refused without a rule")
		}
	})
}
