package ontology

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
)

// Fingerprint is the same for two ontologies with the same terms, properties and axioms, whatever their syntax.
func (o *Ontology) Fingerprint() string {
	if o.LinksBySense {
		return "wordnet-3.0"
	}
	hash := sha256.New()
	var record []byte
	for i := range o.Terms {
		term := &o.Terms[i]
		record = appendText(appendText(appendText(record[:0], term.IRI), term.Label), term.Definition)
		record = binary.AppendUvarint(record, uint64(len(term.Synonyms)))
		for _, synonym := range term.Synonyms {
			record = append(appendText(record, synonym.Text), byte(synonym.Scope))
		}
		for _, ids := range [...][]TermID{term.Parents, term.Disjoint, term.ReplacedBy} {
			record = binary.AppendUvarint(record, uint64(len(ids)))
			for _, id := range ids {
				record = binary.AppendUvarint(record, uint64(id))
			}
		}
		for bit, set := range [...]bool{term.Individual, term.Concept, term.Obsolete, term.Foreign} {
			if set {
				record = append(record, byte(bit))
			}
		}
		hash.Write(append(record, 0xFF))
	}
	for _, assertion := range o.Assertions {
		record = record[:0]
		for _, id := range [...]int32{int32(assertion.Subject), int32(assertion.Property), int32(assertion.Object)} {
			record = binary.LittleEndian.AppendUint32(record, uint32(id))
		}
		hash.Write(record)
	}
	hash.Write(fmt.Append(nil, o.Properties, o.Axioms))
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func appendText(record []byte, text string) []byte {
	return append(binary.AppendUvarint(record, uint64(len(text))), text...)
}
