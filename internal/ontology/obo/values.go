package obo

import "strings"

// word splits off the first word of a value. A comment or qualifiers are no word.
func word(value string) (first, rest string) {
	if strings.HasPrefix(value, "!") {
		return "", ""
	}
	end := indexUnescaped(value, " \t{")
	return unescape(value[:end]), strings.TrimSpace(value[end:])
}

// unquoted gives a value without its qualifiers and comment.
func unquoted(value string) string {
	for end := 0; ; end++ {
		end += indexUnescaped(value[end:], "{!")
		if end == len(value) || value[end] == '!' && (end == 0 || value[end-1] == ' ' || value[end-1] == '\t') ||
			value[end] == '{' && isQualifiers(value[end:]) {
			return unescape(strings.TrimSpace(value[:end]))
		}
	}
}

// isQualifiers tells {source="x"} from the braces that chemical names hold unescaped.
func isQualifiers(value string) bool {
	end := strings.IndexAny(value[1:], "={}")
	return end >= 0 && value[1+end] == '='
}

// quoted splits off the quoted text that begins a value.
func (p *parser) quoted(value string) (text, rest string) {
	value, opened := strings.CutPrefix(value, `"`)
	end := indexUnescaped(value, `"`)
	if !opened || end == len(value) {
		p.Fail(`this value must stand between quotes, as in: synonym: "sea bird" EXACT []`)
	}
	return unescape(value[:end]), strings.TrimSpace(value[end+1:])
}

// definition does without the quotes, as files that are written by hand often lack them.
func definition(value string) string {
	if rest, opened := strings.CutPrefix(value, `"`); opened {
		return unescape(rest[:indexUnescaped(rest, `"`)])
	}
	return unquoted(value)
}

// indexUnescaped gives the place of the first of some bytes that has no backslash before it, or else the length.
func indexUnescaped(value, stops string) int {
	for i := 0; i < len(value); i++ {
		c := value[i]
		if c == '\\' {
			i++
		} else if (c <= '"' || c == '{') && strings.IndexByte(stops, c) >= 0 {
			return i
		}
	}
	return len(value)
}

func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	var text strings.Builder
	for i := 0; i < len(value); i++ {
		c := value[i]
		if c == '\\' && i+1 < len(value) {
			i++
			switch c = value[i]; c {
			case 'n':
				c = '\n'
			case 't':
				c = '\t'
			case 'W':
				c = ' '
			}
		}
		text.WriteByte(c)
	}
	return text.String()
}
