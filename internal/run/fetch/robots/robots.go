// Package robots reads robots.txt by RFC 9309, and the common Crawl-delay line.
//
// It is our own because the Go library at hand predates the RFC: it lets patterns match in mid-path,
// gives ties to the first rule, and drops a whole file for one bad line.
package robots

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Rules is what a site asks of one crawler. The zero value allows everything.
type Rules struct {
	Delay time.Duration
	rules []rule
}

type rule struct {
	pattern string
	allow   bool
}

// Parse takes the groups that name the product, or else those for "*". Lines that make no sense are passed over.
func Parse(text, product string) Rules {
	var (
		ours, anyones                 Rules
		named, forUs, forAny, inRules bool
	)
	lines := strings.FieldsFunc(strings.TrimPrefix(text, "\uFEFF"), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range lines {
		line, _, _ = strings.Cut(line, "#")
		key, value, _ := strings.Cut(line, ":")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		if key == "user-agent" {
			if inRules {
				forUs, forAny, inRules = false, false, false
			}
			token, _, _ := strings.Cut(value, "/")
			forUs, forAny = forUs || strings.EqualFold(token, product), forAny || value == "*"
			named = named || forUs
			continue
		}
		inRules = inRules || key == "allow" || key == "disallow"
		if forUs {
			ours.add(key, value)
		}
		if forAny {
			anyones.add(key, value)
		}
	}
	if named {
		return ours
	}
	return anyones
}

func (r *Rules) add(key, value string) {
	switch key {
	case "allow", "disallow":
		if value != "" {
			r.rules = append(r.rules, rule{normalise(value), key == "allow"})
		}
	case "crawl-delay":
		if delay, err := time.ParseDuration(value + "s"); err == nil {
			r.Delay = max(r.Delay, delay)
		}
	}
}

// Allows judges a path with its query. The longest matching rule wins, and Allow wins a tie.
func (r *Rules) Allows(path string) bool {
	path = strings.NewReplacer("*", "%2A", "$", "%24").Replace(normalise(path))
	allowed, longest := true, -1
	for _, rule := range r.rules {
		if length := len(rule.pattern); (length > longest || length == longest && rule.allow) && matches(rule.pattern, path) {
			allowed, longest = rule.allow, length
		}
	}
	return allowed
}

func matches(pattern, path string) bool {
	pattern, anchored := strings.CutSuffix(pattern, "$")
	pieces := strings.Split(strings.ReplaceAll(pattern, "$", "%24"), "*")
	rest, found := strings.CutPrefix(path, pieces[0])
	for i := 1; found && i < len(pieces); i++ {
		if anchored && i == len(pieces)-1 {
			return strings.HasSuffix(rest, pieces[i])
		}
		_, rest, found = strings.Cut(rest, pieces[i])
	}
	return found && (!anchored || rest == "")
}

// normalise spells a path one way: unreserved characters plain, and what is not ASCII escaped in upper case.
func normalise(path string) string {
	const unreserved = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~"
	var normal strings.Builder
	for i := 0; i < len(path); i++ {
		octet := path[i]
		escape := octet <= ' ' || octet > '~'
		if octet == '%' && i+2 < len(path) {
			if value, err := strconv.ParseUint(path[i+1:i+3], 16, 8); err == nil {
				octet, escape = byte(value), strings.IndexByte(unreserved, byte(value)) < 0
				i += 2
			}
		}
		if escape {
			fmt.Fprintf(&normal, "%%%02X", octet)
		} else {
			normal.WriteByte(octet)
		}
	}
	return normal.String()
}
