package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"espalier/internal/base/atomicfile"
)

// row is a case with its figures. Those that were not measured are zero.
type row struct {
	trial
	ours, theirs cost
}

// rate gives the words per CPU-second, to the thousand.
func (r row) rate() int64 { return int64(float64(r.words)/r.ours.CPU.Seconds()+500) / 1000 * 1000 }

func (r row) String() string {
	peer, rate := "", ""
	if r.theirs.Wall > 0 {
		peer = r.peer.name
	}
	if r.words > 0 {
		rate = humanize.Comma(r.rate())
	}
	return line(r.job, r.input, duration(r.ours.Wall), duration(r.ours.CPU), megabytes(r.ours.Bytes), rate,
		peer, duration(r.theirs.Wall), duration(r.theirs.CPU), megabytes(r.theirs.Bytes),
		ratio(r.theirs.Wall, r.ours.Wall), ratio(r.theirs.CPU, r.ours.CPU))
}

func line(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

func duration(d time.Duration) string {
	switch {
	case d == 0:
		return ""
	case d < 10*time.Millisecond:
		return fmt.Sprintf("%.1f ms", 1000*d.Seconds())
	case d < time.Second:
		return fmt.Sprintf("%.0f ms", 1000*d.Seconds())
	default:
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
}

func megabytes(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return humanize.Comma((bytes + 5e5) / 1e6)
}

func ratio(theirs, ours time.Duration) string {
	switch times := theirs.Seconds() / ours.Seconds(); {
	case theirs == 0:
		return ""
	case times < 20:
		return fmt.Sprintf("%.1f", times)
	default:
		return fmt.Sprintf("%.0f", times)
	}
}

// tables gives the targets, then every case, then what was skipped.
func tables(rows []row, skipped []string) string {
	var targets, cases, text string
	for _, r := range rows {
		cases += r.String() + "\n"
		if r.target == nil {
			continue
		}
		if v := r.target(r); v.figure != "" {
			targets += line(r.name(), v.target, v.figure, map[bool]string{true: "yes", false: "no"}[v.met]) + "\n"
		}
	}
	if targets != "" {
		text = "| case | target | measured | met |\n| --- | --- | ---: | --- |\n" + targets + "\n"
	}
	text += "| command | input | wall | CPU | MB | words per CPU-second | " +
		"peer | wall | CPU | MB | times faster, wall | times faster, CPU |\n" +
		"| --- | --- | ---: | ---: | ---: | ---: | --- | ---: | ---: | ---: | ---: | ---: |\n" + cases
	if len(skipped) > 0 {
		text += "\nSkipped, as not installed: " + strings.Join(skipped, ", ") + ".\n"
	}
	return text
}

// replaceBlock puts a text between the marks in a file.
func replaceBlock(path, text string) error {
	const begin, end = "<!-- bench: begin -->\n", "<!-- bench: end -->\n"
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(page), begin)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return fmt.Errorf("%s needs the lines %q and %q", path, begin, end)
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, before+begin+"\n"+text+"\n"+end+after)
		return err
	})
}
