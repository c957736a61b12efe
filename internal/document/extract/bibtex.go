package extract

import (
	"cmp"
	"errors"
	"strings"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
)

var bibTeXField = lazy.Pattern(`,[\s\pZ]*([\w-]+)[\s\pZ]*=[\s\pZ]*`)

// fromBibTeX reads one entry's title and abstract.
func fromBibTeX(source string) (document.Document, error) {
	values := map[string]string{}
	for {
		field := bibTeXField().FindStringSubmatchIndex(source)
		if field == nil {
			break
		}
		value, rest, closed := cutBibTeXValue(source[field[1]:])
		if !closed {
			return document.Document{}, errors.New("a BibTeX entry with a brace or a quote that is never closed; mend it")
		}
		values[strings.ToLower(source[field[2]:field[3]])], source = value, rest
	}
	citation := document.Citation{PMID: values["pmid"], DOI: strings.ReplaceAll(values["doi"], `\`, ""), PMCID: values["pmcid"]}
	if strings.EqualFold(values["eprinttype"], "pubmed") {
		citation.PMID = cmp.Or(citation.PMID, values["eprint"])
	}
	doc, err := cited(Titled(bibTeXText(values["title"]), bibTeXText(values["abstract"])), citation, false)
	doc.URL = cmp.Or(doc.URL, values["url"])
	return doc, err
}

// bibTeXText allows for the programs that write per cent signs and prices unescaped.
func bibTeXText(value string) string {
	value = strings.NewReplacer(`\%`, `\%`, "%", `\%`).Replace(value)
	if (strings.Count(value, "$")-strings.Count(value, `\$`))%2 == 1 {
		value = strings.NewReplacer(`\$`, `\$`, "$", `\$`).Replace(value)
	}
	return texToLine(value)
}

func cutBibTeXValue(text string) (value, rest string, closed bool) {
	if strings.HasPrefix(text, "{") {
		return cutGroup(text, '}')
	} else if strings.HasPrefix(text, `"`) {
		return cutGroup(text, '"')
	}
	end := strings.IndexAny(text+",", ",})")
	return strings.TrimSpace(text[:end]), text[end:], true
}
