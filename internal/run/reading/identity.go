package reading

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"espalier/internal/base/digest"
	"espalier/internal/ontology/scope"
)

// Identity names all that observations depend on besides their document.
type Identity struct {
	// Program covers the code and the embedded models.
	Program  digest.Sum `json:"program"`
	Ontology string     `json:"ontology"`
	Classes  digest.Sum `json:"classes"`
}

// String gives the identity as one value.
func (i Identity) String() string { return i.Program.String() + i.Classes.String() + i.Ontology }

func identify(grown *scope.Scope) (Identity, error) {
	program, err := programHash()
	if err != nil {
		return Identity{}, fmt.Errorf("cannot read espalier's own program file: %w", err)
	}
	return Identity{program, grown.Ontology.Fingerprint(), digest.Of(fmt.Sprint(grown.Classes))}, nil
}

// programHash names this build. Builds of one clean commit share a name, so a laptop takes a cluster's shards.
// The commit of a program that only imports Espalier says nothing of Espalier's code.
func programHash() (digest.Sum, error) {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Path == "espalier" {
		settings := map[string]string{}
		for _, setting := range build.Settings {
			settings[setting.Key] = setting.Value
		}
		if settings["vcs.modified"] == "false" {
			return digest.Of(settings["vcs.revision"]), nil
		}
	}
	// Go puts a hash of the whole program, its build id, near the start of the file.
	const start = 64 << 10
	path, err := os.Executable()
	if err != nil {
		return digest.Sum{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return digest.Sum{}, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, start))
	return digest.New().Bytes(head).Sum(), err
}
