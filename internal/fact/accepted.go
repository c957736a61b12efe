package fact

import "slices"

// Accepted gives the result with only the facts that a curator accepted, and those that give their new terms a place.
func (r *Result) Accepted() *Result {
	isNew := map[string]bool{}
	for i := range r.Terms {
		isNew[r.Terms[i].IRI] = r.Terms[i].New
	}
	// places holds the fact that places each new term: an accepted one, or else the best.
	places := map[string]*Fact{}
	for i := range r.Facts {
		f := &r.Facts[i]
		if best := places[f.SubjectIRI]; f.Kind.Places() && f.Status == Added && isNew[f.SubjectIRI] {
			if best == nil || best.Decision != Accept && f.Decision == Accept {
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
		if r.Facts[i].Decision == Accept {
			keep(&r.Facts[i])
		}
	}
	accepted, dropped := *r, map[[2]string]bool{}
	accepted.Facts, accepted.Terms = nil, slices.Clone(r.Terms)
	for i := range r.Facts {
		f := &r.Facts[i]
		if kept[f] {
			accepted.Facts = append(accepted.Facts, *f)
		}
		if link := [...]string{f.SubjectIRI, f.ObjectIRI}; f.Kind.Places() && f.Status == Added {
			wasDropped, met := dropped[link]
			dropped[link] = !kept[f] && (wasDropped || !met)
		}
	}
	for i := range accepted.Terms {
		term := &accepted.Terms[i]
		term.Parents = slices.DeleteFunc(slices.Clone(term.Parents), func(parent string) bool { return dropped[[...]string{term.IRI, parent}] })
	}
	return &accepted
}
