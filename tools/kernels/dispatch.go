package main

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"path"
	"slices"
	"strings"
)

// generate emits the kernels on each machine, and gives the Go file that declares them and chooses among them.
// It chooses with a switch, since a call through a function value would move the caller's arrays to the heap.
func (l library) generate(constraint string, machines ...*machine) string {
	var text strings.Builder
	write := func(format string, values ...any) { fmt.Fprintf(&text, format+"\n", values...) }
	write("%s\n//go:build %s\n\npackage %s\n", notice, constraint, path.Base(l.folder))
	write("import \"espalier/internal/language/kernel/processor\"\n\ntype kernels processor.Instructions")
	for _, k := range l.kernels {
		var cases strings.Builder
		for _, m := range machines {
			fmt.Fprintf(&cases, "case processor.%s:\n", m.name)
			if m.lanes > 8 && slices.Contains(l.narrow, k.name) {
				cases.WriteString("fallthrough\n")
				continue
			}
			m.function(k, m.name)
			cases.WriteString(k.call(m.name))
			write("\n//go:noescape\nfunc %s%s%s", k.name, m.name, k.signature)
		}
		write("\nfunc (set kernels) %s%s {", k.name, k.signature)
		write("switch processor.Instructions(set) {\n%sdefault:\n%s}\n}", &cases, k.call(""))
	}
	return string(must(format.Source([]byte(text.String()))))
}

// call gives the statement that passes a kernel's arguments to one of its forms.
func (k kernel) call(form string) string {
	signature := must(parser.ParseExpr("func" + k.signature)).(*ast.FuncType)
	var names []string
	for _, field := range signature.Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	call := fmt.Sprintf("%s%s(%s)\n", k.name, form, strings.Join(names, ", "))
	if signature.Results != nil {
		return "return " + call
	}
	return call
}
