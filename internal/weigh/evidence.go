package weigh

import (
	"espalier/internal/fact"
	"espalier/internal/weigh/claim"
)

// evidenceSource is the evidence of a result's facts, as places in the quotes.
type evidenceSource struct {
	*claim.Quotes
	// The witnesses of a fact begin at its start, and end at the next fact's.
	starts    []int32
	witnesses []claim.Witness
}

func newEvidenceSource(quotes *claim.Quotes, listed []listing, claims []claim.Claim) *evidenceSource {
	s := &evidenceSource{Quotes: quotes, starts: make([]int32, len(listed)+1)}
	for i, l := range listed {
		s.starts[i+1] = s.starts[i] + int32(len(claims[l.claim].Witnesses))
	}
	s.witnesses = make([]claim.Witness, 0, s.starts[len(listed)])
	for _, l := range listed {
		s.witnesses = append(s.witnesses, claims[l.claim].Witnesses...)
	}
	return s
}

// Evidence implements fact.EvidenceSource.
func (s *evidenceSource) Evidence(key int32, most int) []fact.Evidence {
	witnesses := s.witnesses[s.starts[key]:s.starts[key+1]]
	evidence := make([]fact.Evidence, min(len(witnesses), most))
	for i := range evidence {
		evidence[i] = s.Quote(witnesses[i])
	}
	return evidence
}
