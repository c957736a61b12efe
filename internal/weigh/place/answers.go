package place

import (
	"context"
	"errors"
	"fmt"

	"espalier/internal/base/codec"
)

// mostAnswers bounds the cache of answers, which take about 8 kB each.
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
	return p.memory.answers.of(keys, func(missing []string) (made []Answer) {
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
func (p *Placer) remembered(
	ctx context.Context, name string, learn func(context.Context) ([]float32, error),
) (learned []float32, err error) {
	if p.identity == "" {
		return learn(ctx)
	}
	key := fmt.Sprint(p.identity, p.unadapted, name)
	return p.memory.corrections.of([]string{key}, func([]string) []weights {
		if learned, err = learn(ctx); err != nil {
			return nil
		}
		return []weights{learned}
	})[0], err
}

type weights []float32

func (w *weights) AppendBinary(data []byte) ([]byte, error) {
	return codec.Append(data, *w, visitFloat), nil
}

func (w *weights) UnmarshalBinary(data []byte) error {
	var isWhole bool
	if *w, isWhole = codec.Parse(string(data), visitFloat); !isWhole {
		return errors.New("the stored weights are damaged")
	}
	return nil
}

func visitFloat(c *codec.Coder, value *float32) { codec.Floats(c, value) }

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
	codec.List(c, &a.Vector.Levels, func(c *codec.Coder, level *int8) {
		unsigned := uint8(*level)
		if codec.Numbers(c, &unsigned); c.Parsing() {
			*level = int8(unsigned)
		}
	})
	codec.Floats(c, &a.Vector.Scale)
	codec.Floats(c, &a.Nearest)
	codec.List(c, &a.SameAs, func(c *codec.Coder, m *Match) {
		codec.Numbers(c, &m.Term)
		codec.Floats(c, &m.Probability)
		c.Text(&m.Name)
		codec.List(c, &m.Features, visitFloat)
	})
	codec.List(c, &a.Parents, func(c *codec.Coder, p *Parent) {
		codec.Numbers(c, &p.Class)
		codec.Floats(c, &p.Probability, &p.Under)
		c.Text(&p.Reason)
		codec.List(c, &p.Features, visitFloat)
	})
}
