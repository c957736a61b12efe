package place

import (
	"context"
	"errors"
	"fmt"
	"unsafe"

	"espalier/internal/base/codec"
)

// mostAnswers bounds the cache of answers, which take about 11 kB each.
const mostAnswers = 20_000

// Place answers each request.
func (p *Placer) Place(ctx context.Context, requests []Request) (answers []Answer, err error) {
	if p.identity == "" {
		return p.answer(ctx, requests)
	}
	keys, byKey := make([]string, len(requests)), make(map[string]Request, len(requests))
	for i, request := range requests {
		keys[i] = fmt.Sprintf("%s %t %t %#v", p.identity, p.unadapted, p.thorough, request)
		byKey[keys[i]] = request
	}
	return p.memory.answers.Of(keys, func(missing []string) (made []Answer) {
		requests := make([]Request, len(missing))
		for i, key := range missing {
			requests[i] = byKey[key]
		}
		if made, err = p.answer(ctx, requests); err != nil {
			return nil
		}
		return made
	}), err
}

// remembered gives what is learned from the ontology, from the cache if the last run left it there.
func (p *Placer) remembered(ctx context.Context, kind requestKind) (learned []float32, err error) {
	if p.identity == "" {
		return p.learnRefinement(ctx, kind)
	}
	key := fmt.Sprint(p.identity, p.unadapted, p.thorough, kind)
	return p.memory.refinements.Of([]string{key}, func([]string) []weights {
		if learned, err = p.learnRefinement(ctx, kind); err != nil {
			return nil
		}
		return []weights{learned}
	})[0], err
}

type weights []float32

func (w *weights) AppendBinary(data []byte) ([]byte, error) {
	return codec.Append(data, *w, visitWeight), nil
}

func (w *weights) UnmarshalBinary(data []byte) error {
	var isWhole bool
	if *w, isWhole = codec.Parse(string(data), visitWeight); !isWhole {
		return errors.New("the stored weights are damaged")
	}
	return nil
}

func visitWeight(c *codec.Coder, weight *float32) { codec.Floats(c, weight) }

// visitAll visits numbers as their bytes, which is many times as fast as one by one. The cache stays on one machine.
func visitAll[T int8 | float32](c *codec.Coder, values *[]T) {
	size := int(unsafe.Sizeof(*new(T)))
	bytesOf := func(values []T) []byte {
		return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), size*len(values))
	}
	text := unsafe.String(unsafe.SliceData(bytesOf(*values)), size*len(*values))
	if c.Text(&text); c.Parsing() && text != "" {
		*values = make([]T, len(text)/size)
		copy(bytesOf(*values), text)
	}
}

// AppendBinary appends all of the answer.
func (a *Answer) AppendBinary(data []byte) ([]byte, error) {
	return codec.Append(data, []Answer{*a}, visitAnswer), nil
}

// UnmarshalBinary reads what AppendBinary wrote.
func (a *Answer) UnmarshalBinary(data []byte) error {
	answers, isWhole := codec.Parse(string(data), visitAnswer)
	if !isWhole || len(answers) != 1 {
		return errors.New("a stored answer is damaged")
	}
	*a = answers[0]
	return nil
}

func visitAnswer(c *codec.Coder, a *Answer) {
	visitAll(c, &a.Vector.Levels)
	codec.Floats(c, &a.Vector.Scale)
	codec.Floats(c, &a.Nearest)
	codec.List(c, &a.SameAs, func(c *codec.Coder, m *Match) {
		codec.Numbers(c, &m.Term)
		codec.Floats(c, &m.Probability)
		c.Text(&m.Name)
		visitAll(c, &m.Features)
	})
	codec.List(c, &a.Parents, func(c *codec.Coder, p *Parent) {
		codec.Numbers(c, &p.Class)
		codec.Floats(c, &p.Probability, &p.Under)
		c.Text(&p.Reason)
		visitAll(c, &p.Features)
	})
}
