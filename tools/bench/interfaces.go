package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"espalier"
)

// clientWord makes this program a user of the Go package.
const clientWord = "client"

// client grows from the documents that follow a working folder, if there are any, and goes through the folder's facts.
func client(arguments []string) {
	ctx := context.Background()
	if len(arguments) > 1 {
		options := espalier.Options{Out: arguments[0], Ontologies: arguments[1:2], Inputs: arguments[2:]}
		if _, err := espalier.Grow(ctx, options); err != nil {
			log.Fatal(err)
		}
	}
	folder, err := espalier.Open(arguments[0])
	if err != nil {
		log.Fatal(err)
	}
	for _, err := range folder.Facts(ctx, espalier.Filter{}) {
		if err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(0)
}

// pythonClient does what client does.
const pythonClient = `import sys
sys.path.insert(0, sys.argv[1])
import espalier
if len(sys.argv) > 3: espalier.grow(*sys.argv[4:], ontology=sys.argv[3], out=sys.argv[2])
for _ in espalier.Folder(sys.argv[2]).facts(): pass
`

// makePackage lays the Python package out as its wheel does, with the program that is timed.
func (b *bench) makePackage(path string) error {
	program, err := filepath.Abs(b.espalier)
	bin := filepath.Join(path, "espalier", "bin")
	return errors.Join(err, os.CopyFS(path, os.DirFS("python/src")), os.MkdirAll(bin, 0o750),
		os.Symlink(program, filepath.Join(bin, "espalier")), os.WriteFile(filepath.Join(path, "client.py"), []byte(pythonClient), 0o600))
}

const mcpCommand = "mcp --out {out}"

// assist times each call of one session. The first loads the run, and the first to place a term encodes the ontology.
func (b *bench) assist(t trial, command []string) (rows []row, err error) {
	if err := b.resetOut(t.from); err != nil {
		return nil, err
	}
	server := exec.CommandContext(b.ctx, command[0], command[1:]...)
	session, err := sdk.NewClient(&sdk.Implementation{Name: "bench"}, nil).Connect(b.ctx, &sdk.CommandTransport{Command: server}, nil)
	if err != nil {
		return nil, err
	}
	call := func(job, tool string, arguments object) (answer object) {
		start := time.Now()
		result, failure := session.CallTool(b.ctx, &sdk.CallToolParams{Name: tool, Arguments: arguments})
		if failure != nil || result.IsError {
			err = errors.Join(err, fmt.Errorf("%s fails: %w", tool, failure))
			return nil
		}
		rows = append(rows, row{trial: trial{job: "mcp, " + job, input: t.input}, ours: cost{Wall: time.Since(start)}})
		answer, _ = result.StructuredContent.(object)
		return answer
	}
	if terms, _ := call("first list", "missing_terms", object{})["terms"].([]any); len(terms) > 0 {
		best, _ := terms[0].(object)
		call("list 200", "missing_terms", object{"limit": 200})
		call("evidence", "evidence", object{"about": best["id"]})
		call("first placing", "place_terms", object{"terms": []object{{"term": "snowy owl"}}})
		call("place", "place_terms", object{"terms": []object{{"term": "spotted fever"}}})
		call("suggest", "suggest", object{"suggestions": []object{{"id": best["id"], "decision": "accept", "reason": "It is sound."}}})
	}
	err = errors.Join(err, session.Close())
	if state := server.ProcessState; state != nil {
		rows = append(rows, row{trial: trial{job: "mcp, the session", input: t.input}, ours: cost{CPU: state.UserTime() + state.SystemTime()}})
	}
	return rows, err
}
