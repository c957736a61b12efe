// Package digest names content by a hash, so that a run can tell what it has seen before.
package digest

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
)

// Sum is the first half of a SHA-256 hash.
type Sum [16]byte

// Of hashes a list of strings.
func Of(parts ...string) Sum { return New().Strings(parts...).Sum() }

// String gives the sum in hexadecimal.
func (s Sum) String() string { return hex.EncodeToString(s[:]) }

// MarshalText implements encoding.TextMarshaler.
func (s Sum) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Sum) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return fmt.Errorf("%.40q is not a hash", text)
	}
	_, err := hex.Decode(s[:], text)
	return err
}

// Hasher hashes a list of parts. Where one part ends and the next begins counts too.
type Hasher struct {
	hash   hash.Hash
	buffer [512]byte
}

// New starts an empty list.
func New() *Hasher { return &Hasher{hash: sha256.New()} }

// Bytes adds a part.
func (h *Hasher) Bytes(part []byte) *Hasher {
	h.Number(len(part))
	h.hash.Write(part)
	return h
}

// Strings adds parts.
func (h *Hasher) Strings(parts ...string) *Hasher {
	for _, part := range parts {
		h.Number(len(part))
		for part != "" {
			n := copy(h.buffer[:], part)
			h.hash.Write(h.buffer[:n])
			part = part[n:]
		}
	}
	return h
}

// Number adds a part.
func (h *Hasher) Number(part int) *Hasher {
	h.hash.Write(binary.AppendVarint(h.buffer[:0], int64(part)))
	return h
}

// Sum gives the hash of the parts so far.
func (h *Hasher) Sum() Sum { return Sum(h.hash.Sum(h.buffer[:0])) }
