// Package trees evaluates sums of decision trees, as gradient boosting learns them.
//
// The text of a forest has its features' names on the first line, parted by tabs, and then a line for each tree.
// That lists the nodes, each before those below it: "value" for a leaf, and "value:feature:threshold" for a question,
// whose first branch is for rows at or under the threshold.
package trees

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"espalier/internal/engine/logistic"
)

// Layout gives each feature of some forests a column, so that one row serves them all. The zero value is empty.
type Layout struct {
	// Features names the columns.
	Features []string
	columns  map[string]int32
}

// Forest is read-only, and safe to share between threads.
type Forest struct {
	nodes []node
	// values holds what a tree gives at each node, or on average below it.
	values []float32
	roots  []int32
}

// node is a question, small enough that a forest stays in the processor's cache. No row is over a leaf's threshold.
type node struct {
	threshold float32
	// branches is how far on its two branches lie, side by side.
	column, branches uint16
}

func (l *Layout) column(feature string) int32 {
	if l.columns == nil {
		l.columns = map[string]int32{}
	}
	if _, found := l.columns[feature]; !found {
		l.columns[feature], l.Features = int32(len(l.Features)), append(l.Features, feature)
	}
	return l.columns[feature]
}

// Parse reads a forest, and adds its features to the layout.
func (l *Layout) Parse(text string) (*Forest, error) {
	header, body, _ := strings.Cut(text, "\n")
	var columns []int32
	for feature := range strings.SplitSeq(header, "\t") {
		columns = append(columns, l.column(feature))
	}
	f := &Forest{}
	for line := range strings.Lines(body) {
		f.roots = append(f.roots, int32(len(f.nodes)))
		if rest, ok := f.parseTree(f.addLeaves(1), strings.Fields(line), columns); !ok || len(rest) > 0 {
			return nil, fmt.Errorf("tree %d is damaged", len(f.roots))
		}
	}
	return f, nil
}

// MustParse is Parse for a forest that is built into the program.
func (l *Layout) MustParse(text string) *Forest {
	f, err := l.Parse(text)
	if err != nil {
		panic(err)
	}
	return f
}

// addLeaves gives the place of the first of some new nodes.
func (f *Forest) addLeaves(count int) int {
	for range count {
		f.nodes, f.values = append(f.nodes, node{threshold: float32(math.Inf(1))}), append(f.values, 0)
	}
	return len(f.nodes) - count
}

func (f *Forest) parseTree(at int, words []string, columns []int32) (rest []string, ok bool) {
	if len(words) == 0 {
		return nil, false
	}
	valueText, question, asks := strings.Cut(words[0], ":")
	value, err := strconv.ParseFloat(valueText, 32)
	if f.values[at] = float32(value); err != nil || !asks {
		return words[1:], err == nil
	}
	columnText, thresholdText, _ := strings.Cut(question, ":")
	column, columnErr := strconv.ParseUint(columnText, 10, 31)
	threshold, thresholdErr := strconv.ParseFloat(thresholdText, 32)
	first := f.addLeaves(2)
	if columnErr != nil || thresholdErr != nil || int(column) >= len(columns) || max(int(columns[column]), first-at) > math.MaxUint16 {
		return nil, false
	}
	f.nodes[at] = node{float32(threshold), uint16(columns[column]), uint16(first - at)}
	if rest, ok = f.parseTree(first, words[1:], columns); !ok {
		return nil, false
	}
	return f.parseTree(first+1, rest, columns)
}

// Blank gives a row in which every feature is 0, reusing a row's memory.
func (l *Layout) Blank(row []float32) []float32 {
	return append(row[:0], make([]float32, len(l.Features))...)
}

// Set gives a feature of a row its value, if any forest asks for it.
func (l *Layout) Set(row []float32, feature string, value float64) {
	if column, found := l.columns[feature]; found {
		row[column] = float32(value)
	}
}

// Fill sets all the features of a vector.
func (l *Layout) Fill(row []float32, v *logistic.Vector) {
	for name, value := range v.All() {
		if column, found := l.columns[string(name)]; found {
			row[column] = float32(value)
		}
	}
}

// together trees are walked at once, so that the processor need not wait for one answer before it asks the next.
const together = 256

// ahead gives how far on the node lies to which a row goes. It is 0 at a leaf.
func (n *node) ahead(row []float32) int32 {
	var answer int32
	if row[n.column] > n.threshold {
		answer = 1
	}
	return int32(n.branches) + answer
}

// Sum adds up what the trees give for a row.
func (f *Forest) Sum(row []float32) (sum float64) {
	var walking [together]int32
	for first := 0; first < len(f.roots); first += together {
		for count := copy(walking[:], f.roots[first:]); count > 0; {
			count, sum = f.descend(&walking, count, row, sum)
		}
	}
	return sum
}

// descend takes some trees a step down. One that is at a leaf adds its value and drops out, with no branch that the processor
// would have to guess.
func (f *Forest) descend(walking *[together]int32, count int, row []float32, sum float64) (int, float64) {
	nodes, values, left := f.nodes, f.values, uint(0)
	for _, at := range walking[:count] {
		ahead := nodes[at].ahead(row)
		walking[left%together] = at + ahead
		moved := uint32(-ahead) >> 31
		sum += float64(math.Float32frombits(math.Float32bits(values[at]) & (moved - 1)))
		left += uint(moved)
	}
	return int(left), sum
}

// Shares adds to each column how far its answers moved a row's sum from the average.
func (f *Forest) Shares(row []float32, shares []float64) {
	var walking [together]int32
	nodes, values := f.nodes, f.values
	for first := 0; first < len(f.roots); first += together {
		for count := uint(copy(walking[:], f.roots[first:])); count > 0; {
			left := uint(0)
			for _, at := range walking[:count] {
				ahead := nodes[at].ahead(row)
				shares[nodes[at].column] += float64(values[at+ahead] - values[at])
				walking[left%together] = at + ahead
				left += uint(uint32(-ahead) >> 31)
			}
			count = left
		}
	}
}
