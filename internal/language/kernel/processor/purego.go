//go:build purego || !(amd64 || arm64)

package processor

const assembly = false
