package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// row is a case with its figures. Those that were not measured are zero.
type row struct {
	trial
	ours, theirs cost
	// store is the size of store.db afterwards.
	store int64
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
	return line(r.job, r.input, duration(r.ours.Wall), duration(r.ours.CPU), megabytes(r.ours.Bytes), megabytes(r.store), rate,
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

// table gives every case, then what was skipped.
func table(rows []row, skipped []string) string {
	text := "| command | input | wall | CPU | MB | store, MB | words per CPU-second | " +
		"peer | wall | CPU | MB | times faster, wall | times faster, CPU |\n" +
		"| --- | --- | ---: | ---: | ---: | ---: | ---: | --- | ---: | ---: | ---: | ---: | ---: |\n"
	for _, r := range rows {
		text += r.String() + "\n"
	}
	if len(skipped) > 0 {
		text += "\nSkipped, as not installed: " + strings.Join(skipped, ", ") + ".\n"
	}
	return text
}
