package meaning

import (
	"strconv"

	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
	"espalier/internal/language/kernel"
	"espalier/internal/read/deppath"
	"espalier/internal/read/entity"
)

// The parts of a link whose words' vectors the first network sees, each as a mean.
const (
	pathPart = iota
	contextPart
	subjectPart
	objectPart
	partCount
)

// Wording is a link as the first network sees it.
type Wording struct {
	Features []string
	Parts    [partCount][]string
}

// Wording describes a link, or its reverse, for training.
func (m *Matcher) Wording(l *Link, turned bool) Wording {
	if m.gather(l); turned {
		l.reverse()
		defer l.reverse()
	}
	var w Wording
	m.describeWording(l)
	for name := range m.named.All() {
		w.Features = append(w.Features, string(name))
	}
	for part, groups := range l.parts() {
		for _, group := range groups {
			for _, c := range group {
				w.Parts[part] = append(w.Parts[part], c.text)
			}
		}
	}
	return w
}

func (l *Link) parts() [partCount][2][]*cue {
	return [...][2][]*cue{
		pathPart: {l.path}, contextPart: {l.narrowing, l.ends[1].about}, subjectPart: {l.ends[0].own, l.ends[0].about},
		objectPart: {l.ends[1].own},
	}
}

func (e *end) sort() string {
	switch e.Form {
	case entity.Literal:
		return "value " + strconv.Itoa(int(e.Value.Kind))
	case entity.Noun:
		return "noun"
	case entity.Adjective:
		return "adjective"
	default:
		return e.kind.String()
	}
}

func arrow(step deppath.Step) string {
	if step.Up {
		return "<" + step.Label
	}
	return ">" + step.Label
}

// describeWording names the features of a link from its first end, the subject, to its second.
func (m *Matcher) describeWording(l *Link) {
	s, v := &m.scene, &m.named
	subject, object := l.ends[0], l.ends[1]
	v.Reset()
	order := "SO "
	if subject.First > object.First {
		order = "OS "
	}
	v.Flag("sorts ", order, subject.sort(), " ", object.sort())
	v.Flag("steps ", strconv.Itoa(len(l.steps)), " names ", strconv.Itoa(l.namesOnPath))
	v.Flag("between ", order, strconv.Itoa(min(l.namesBetween, 4)))
	shape, whole := "", ""
	for i, step := range l.steps {
		edge := arrow(step)
		shape, whole = shape+edge, whole+edge
		if i == len(l.inner) {
			break
		}
		lemma := s.Tokens[l.inner[i]].Lemma
		if s.inside[l.inner[i]] != lang.None && !s.isTitle(l.inner[i]) {
			lemma = "#" + s.Tokens[l.inner[i]].Entity.String()
		}
		whole += " " + lemma + " "
		v.Flag("path ", lemma)
		v.Flag("into ", edge, " ", lemma)
		v.Flag("from ", lemma, " ", arrow(l.steps[i+1]))
		v.FlagIf(i == len(l.inner)-1, "last ", lemma, " ", arrow(l.steps[i+1]), " ", object.sort())
	}
	v.Flag("shape ", shape)
	v.Flag("whole ", whole)
	v.Flag("first step ", arrow(l.steps[0]))
	v.Flag("last step ", arrow(l.steps[len(l.steps)-1]))
	v.FlagIf(l.listed, "listed")
	flagCues(v, "narrowed ", l.narrowing)
	flagCues(v, "nearby ", l.nearby)
	m.describeEnd("subject ", subject)
	m.describeEnd("object ", object)
	const shortGap = 4
	if left, right := l.inOrder(); right.First-left.Last-1 <= shortGap {
		gap := ""
		for i := left.Last + 1; i < right.First; i++ {
			gap += " " + s.masked(i)
		}
		v.Flag("gap ", order, gap)
	}
}

func (m *Matcher) describeEnd(role string, e *end) {
	s, v := &m.scene, &m.named
	v.Flag(role, e.sort())
	v.Flag(role, "form ", strconv.Itoa(int(e.Form)))
	v.Flag(role, "after ", s.masked(e.First-1))
	v.Flag(role, "after ", s.masked(e.First-2), " ", s.masked(e.First-1))
	v.Flag(role, "before ", s.masked(e.Last+1))
	v.Flag(role, "amid ", s.masked(e.First-1), " ", s.masked(e.Last+1))
	v.Flag(role, "as ", s.Tokens[e.Head].Dep.String())
	v.FlagIf(e.Aside, role, "in brackets")
	flagCues(v, role+"is ", e.about)
	if len(e.own) > 0 && e.kind != lang.Person {
		v.Flag(role, "ends in ", e.own[len(e.own)-1].text)
	}
	if len(e.senses) > 0 {
		v.Flag(role, e.senses[0].Lexname())
		for above, steps := e.senses[0], 0; above.IsInstance() || steps == 1; steps++ {
			if len(above.Parents()) == 0 {
				break
			}
			above = above.Parents()[0]
			v.Flag(role, "under ", above.Word())
		}
	}
}

func flagCues(v *logistic.Vector, prefix string, cues []*cue) {
	for _, c := range cues {
		v.Flag(prefix, c.base)
	}
}

// masked gives a token's word, or a mark for what it is part of.
func (s *scene) masked(i int) string {
	switch {
	case i < 0 || i >= len(s.inside):
		return "|"
	case s.inside[i] == lang.None || s.isTitle(i):
		if word := s.Word(i); word != "–" && word != "—" {
			return word
		}
		return "-"
	case s.mentions[s.inside[i]].Form == entity.Literal:
		return "#value"
	}
	return "#name"
}

var partNames = [partCount]string{"path", "context", "subject", "object"}

// recognise gives the log-odds that a link states each known relation.
func (m *Matcher) recognise(out []float32, l *Link) []float32 {
	model := m.schema.model
	table := model.matrices["features"]
	m.describeWording(l)
	m.hidden[0] = append(m.hidden[0][:0], model.matrices["features bias"].values...)
	hidden := m.hidden[0]
	for name := range m.named.All() {
		if row, found := model.rows[string(name)]; found {
			kernel.Combine(hidden, []float32{1}, table.row(int(row)), table.width)
		}
	}
	for part, groups := range l.parts() {
		share := []float32{1 / float32(max(len(groups[0])+len(groups[1]), 1))}
		for _, group := range groups {
			for _, c := range group {
				kernel.Combine(hidden, share, m.project(c, part), table.width)
			}
		}
	}
	out = model.layer("relations").apply(out, rectify(hidden))[:len(model.relations)]
	// What a link implies is nearly as likely as what it states, which stays ahead.
	for _, pair := range model.cases {
		out[pair[1]] = max(out[pair[1]], out[pair[0]]-1)
	}
	return out
}

func (m *Matcher) project(c *cue, part int) []float32 {
	if c.projected[part] == nil {
		weights := m.schema.model.matrices[partNames[part]]
		vector := make([]float32, len(weights.values)/weights.width)
		c.vector.AddTo(vector, 1)
		c.projected[part] = make([]float32, weights.width)
		kernel.Combine(c.projected[part], vector, weights.values, weights.width)
	}
	return c.projected[part]
}
