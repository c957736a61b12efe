package prolog

import (
	"os"
	"path/filepath"

	"espalier/internal/base/textfile"
)

// Load adds the clauses of a file and of the files that it loads. No file is loaded twice.
func (p *Program) Load(path string) error {
	identity, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if resolved, err := filepath.EvalSymlinks(identity); err == nil {
		identity = resolved
	}
	if p.loaded[identity] {
		return nil
	}
	p.loaded[identity] = true
	text, err := textfile.Read(path)
	if err != nil {
		return err
	}
	return p.Consult(path, text)
}

// Consult adds the clauses of a text. The file's name is for messages, and to find the files that it loads.
func (p *Program) Consult(file, text string) error {
	for source, err := range Read(file, text) {
		switch {
		case err != nil:
		case source.Term.Is(":-", 1) || source.Term.Is("?-", 1):
			err = p.direct(source.Term.Args()[0], source.Place)
		default:
			err = p.Add(source)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// direct obeys a directive. Directives only declare and load: none is run as a goal.
func (p *Program) direct(goal Term, place Place) error {
	switch {
	case goal.Is(",", 2):
		if err := p.direct(goal.Args()[0], place); err != nil {
			return err
		}
		return p.direct(goal.Args()[1], place)
	case goal.isCons():
		return forEach(goal, func(name Term) error { return p.loadNamed(name, place) })
	case goal.Is("consult", 1), goal.Is("ensure_loaded", 1), goal.Is("include", 1), goal.Is("use_module", 1), goal.Is("use_module", 2):
		return forEach(goal.Args()[0], func(name Term) error { return p.loadNamed(name, place) })
	case goal.Is("dynamic", 1):
		return forEach(goal.Args()[0], func(indicator Term) error {
			functor, err := ParseFunctor(indicator, place)
			if err == nil {
				p.predicate(functor).declared = true
			}
			return err
		})
	case goal.Is("discontiguous", 1), goal.Is("multifile", 1), goal.Is("style_check", 1), goal.Is("module", 2), goal.Is("encoding", 1):
		return nil
	case !goal.IsCallable():
		return place.Fault("", "%v is not a directive", goal)
	case p.OnDirective != nil:
		return p.OnDirective(goal, place)
	}
	return place.Fault("background files can only declare predicates and load files", "the directive %v is not supported", goal.Functor())
}

// ParseFunctor reads a term of the form name/arity.
func ParseFunctor(indicator Term, place Place) (Functor, error) {
	if parts := indicator.Args(); indicator.Is("/", 2) && parts[0].IsAtom() && parts[1].IsInt() {
		if arity := parts[1].Int(); 0 <= arity && arity <= MaxArity {
			return functorOf(parts[0], arity), nil
		}
	}
	return 0, place.Fault("write name/arity, as in member/2", "%v does not name a predicate", indicator)
}

// forEach visits the items of a list or conjunction, or else the term itself.
func forEach(t Term, visit func(Term) error) error {
	for ; t.isCons() || t.Is(",", 2); t = t.Args()[1] {
		if err := visit(t.Args()[0]); err != nil {
			return err
		}
	}
	if t == Nil {
		return nil
	}
	return visit(t)
}

func (p *Program) loadNamed(name Term, place Place) error {
	if name.Is("library", 1) {
		return nil // What there is of the libraries is always loaded.
	}
	path := filePath(name)
	if path == "" {
		return place.Fault("put the path inside single quotes", "%v is not a file name", name)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(place.File), path)
	}
	for _, candidate := range []string{path + ".pl", path} {
		if info, err := os.Stat(candidate); err == nil && info.Mode().IsRegular() {
			return p.Load(candidate)
		}
	}
	return place.Fault("a path starts from the file that loads it", "there is no file %s.pl or %s", path, path)
}

// filePath reads an atom, or folder/file without quotes.
func filePath(name Term) string {
	if name.Is("/", 2) {
		return filepath.Join(filePath(name.Args()[0]), filePath(name.Args()[1]))
	}
	if !name.IsAtom() {
		return ""
	}
	return name.Name()
}
