package pattern

import (
	"strings"
	"testing"

	"espalier/internal/document/extract"
)

func TestOutline(t *testing.T) {
	for _, test := range [][2]string{
		{"## Plugins\n### `dns`\nx\n### log-shipper (optional)\ny\n### Examples", "Plugins: dns, log-shipper"},
		{"## 2 Waders\n### 2.1 Snipe\nThe snipe hides.\n### 2.2 Godwit\nA godwit probes.", "Waders: Snipe, Godwit"},
		{"## Types of cheese\n### Brie\nSoft.\n### Gouda\nHard.", "Types of cheese: Brie, Gouda"},
		{"## Kit\nBring the following hand tools.\n### Awl\nSharp.\n### Adze\nHeavy.", "hand tools: Awl, Adze"},
		{"## Herbs\nrue\n: Bitter.\n\ndill\n: Sweet.", "Herbs: rue, dill"},
		{"## Herbs\n- rue: bitter\n- dill – sweet", "Herbs: rue, dill"},
		{"## Herbs\n|Name|Taste|\n|-|-|\n|rue|bitter|\n|dill|sweet|", "Herbs: rue, dill"},
		{"|Herb|Beds|\n|-|-|\n|rue|1|\n|dill|2|\n|Total|3|", "Herb: rue, dill"},
		{"## Core plugins\n### `dns`\nx\n### `log`\ny\n## Node plugins\n### `gpu`\nz\n### Disk watcher\nIt polls.",
			"Core plugins: dns, log; Node plugins: gpu, Disk watcher"},
		{"## Plugins\n### Design\nThey load late.\n### Security\nThey run as root.", ""},
		{"## Managing plugins\n### `add`\nx\n### `remove`\ny", ""},
		{"## Plugin\n### `name`\nx\n### `path`\ny", ""},
		{"## Herbs\n- Sow them in the spring.\n- Water them well.", ""},
		{"## Methods\n### Mice\nMice were bred.\n### Staining\nStaining was done.", ""},
	} {
		for _, format := range []extract.Format{extract.Markdown, extract.Text} {
			doc, _ := extract.Document(t.Context(), format, []byte("# A guide\n\n"+test[0]+"\n\n# Index"), "")
			if format == extract.Text && doc.Marks == nil {
				continue
			}
			var listings []string
			for _, listing := range Outline(doc, doc.Prose()) {
				var members []string
				for _, member := range listing.Members {
					members = append(members, doc.Text[member.Start:member.End])
				}
				listings = append(listings, doc.Text[listing.Class.Start:listing.Class.End]+": "+strings.Join(members, ", "))
			}
			if got := strings.Join(listings, "; "); got != test[1] {
				t.Errorf("%s %q: got %q, want %q", format, test[0], got, test[1])
			}
		}
	}
}
