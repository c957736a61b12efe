package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"espalier/internal/run/fetch/fetchtest"
)

// TestFetch runs scripts that have stand-ins for the services at $SERVER.
func TestFetch(t *testing.T) {
	server := fetchtest.New(t,
		"Owls such as the boobook hunt at night in the forests of the south.",
		"The boobook is an owl that lives in Australia and eats insects.")
	testscript.Run(t, testscript.Params{Dir: "testdata/fetch", RequireExplicitExec: true, Setup: func(env *testscript.Env) error {
		env.Setenv("SERVER", server.URL)
		env.Setenv("HOST", server.Host())
		return nil
	}})
}
