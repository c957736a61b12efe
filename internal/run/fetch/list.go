package fetch

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
)

// readAddresses reads a list with one address a line, or a table with a column "url".
func readAddresses(path string) ([]string, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	rows, column := plainRows(text), 0
	if listed, err := table.Parse(path, text, "url|urls|link|address"); err == nil {
		rows, column = listed.Rows, listed.Column("url", "urls", "link", "address")
	}
	var addresses []string
	for _, row := range rows {
		cell := row.Get(column)
		if cell == "" || strings.HasPrefix(cell, "#") {
			continue
		}
		address, err := url.Parse(cell)
		if err != nil || address.Host == "" || !slices.Contains([]string{"http", "https"}, address.Scheme) {
			return nil, &fault.Error{
				File: path, Line: row.Line, Message: fmt.Sprintf("%.100q is not a web address", cell),
				Remedy: `give one address a line, starting with https:// or http://, or a table with a column "url"`,
			}
		}
		addresses = append(addresses, cell)
	}
	if len(addresses) == 0 {
		return nil, &fault.Error{File: path, Message: "lists no address"}
	}
	return addresses, nil
}

func plainRows(text string) []table.Row {
	var rows []table.Row
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		rows = append(rows, table.Row{Line: i + 1, Cells: []string{strings.Trim(line, " \t\u00a0\"")}})
	}
	return rows
}
