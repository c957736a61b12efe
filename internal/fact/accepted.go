package fact

import "slices"

// Accepted gives the result with only the facts that a curator accepted, and those that give their new terms a place.
func (r *Result) Accepted() *Result {
	return r.Only(func(f *Fact) bool { return f.Decision == Accept })
}

// Only is Accepted for any choice of facts.
func (r *Result) Only(chosen func(*Fact) bool) *Result {
	isNew := map[string]bool{}
	for i := range r.Terms {
		isNew[r.Terms[i].IRI] = r.Terms[i].New
	}
	// places holds the fact that places each new term: a chosen one, or else the best.
	places := map[string]*Fact{}
	for i := range r.Facts {
		f := &r.Facts[i]
		if best := places[f.SubjectIRI]; f.Kind.Places() && f.Status == Added && isNew[f.SubjectIRI] {
			if best == nil || !chosen(best) && chosen(f) {
				places[f.SubjectIRI] = f
			}
		}
	}
	kept := map[*Fact]bool{}
	var keep func(f *Fact)
	keep = func(f *Fact) {
		if f == nil || kept[f] {
			return
		}
		if kept[f] = true; f.Status == Added {
			keep(places[f.SubjectIRI])
			keep(places[f.ObjectIRI])
		}
	}
	for i := range r.Facts {
		if chosen(&r.Facts[i]) {
			keep(&r.Facts[i])
		}
	}
	only, dropped := *r, map[[2]string]bool{}
	only.Facts, only.Terms = nil, slices.Clone(r.Terms)
	for i := range r.Facts {
		f := &r.Facts[i]
		if kept[f] {
			only.Facts = append(only.Facts, *f)
		}
		if link := [...]string{f.SubjectIRI, f.ObjectIRI}; f.Kind.Places() && f.Status == Added {
			wasDropped, met := dropped[link]
			dropped[link] = !kept[f] && (wasDropped || !met)
		}
	}
	for i := range only.Terms {
		term := &only.Terms[i]
		term.Parents = slices.DeleteFunc(slices.Clone(term.Parents), func(parent string) bool { return dropped[[...]string{term.IRI, parent}] })
	}
	return &only
}
