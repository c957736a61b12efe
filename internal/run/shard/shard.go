// Package shard carries observations between machines, as JSON Lines: a header, a line for each document, and a trailer.
package shard

import "espalier/internal/run/reading"

// header begins a shard, and says what made it.
type header struct {
	Shard reading.Identity `json:"shard"`
	// ClassNames is for messages.
	ClassNames []string `json:"class_names,omitempty"`
}

// trailer ends a shard, and proves it whole.
type trailer struct {
	End struct {
		Documents int `json:"documents"`
		// CRC32 covers the documents' lines, without their line ends.
		CRC32 uint32 `json:"crc32"`
	} `json:"end"`
	Parts []Part `json:"parts,omitempty"`
}
