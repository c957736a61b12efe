package interpret

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// Given is a file that the user named, and not one that is imported.
type Given struct {
	Triples []rdf.Triple
	// IRIs names the ontologies that it declares.
	IRIs []string
	// Table says that it is a table of terms, which imports nothing.
	Table bool
}

// space counts what one file says of the terms of one namespace.
type space struct {
	name string
	// weight adds up the described terms, and counts classes more that are leaves or have definitions: an import is mostly scaffolding.
	weight int
}

// ownShare is the part of a file's weight that makes a namespace its own, where nothing else tells. OBO ids always tell.
const ownShare = 0.25

// findSources tells the ontology's own terms from imported ones, and sets the Namespace.
func (n *interpreter) findSources(nodes []rdf.Node, given []Given) {
	terms := n.model.Terms
	isParent, isOwn, members := make([]bool, len(terms)), make([]bool, len(terms)), make([]int32, len(terms))
	for i := range terms {
		for _, parent := range terms[i].Parents {
			isParent[parent] = isParent[parent] || !terms[i].Individual
			members[parent]++
		}
	}
	ownSpaces := map[string]bool{ontology.DraftNamespace: true}
	for i, file := range given {
		described := n.describedIn(file)
		own := ownSpacesOf(weigh(terms, described, isParent), file)
		if i == 0 && len(own) > 0 {
			n.model.Namespace = own[0]
		}
		for _, name := range own {
			ownSpaces[name] = true
		}
		for _, id := range described {
			isOwn[id] = isOwn[id] || file.Table || n.isClaimed(&terms[id], nodes[id], file)
		}
	}
	sources := map[string]string{}
	for id := range terms {
		if name := ontology.NamespaceOf(terms[id].IRI); !isOwn[id] && !ownSpaces[name] {
			if sources[name] == "" {
				sources[name] = n.sourceName(name)
			}
			terms[id].Source = sources[name]
		} else if members[id] > 1 {
			// Files written by hand often leave their top classes undeclared. A misspelling does not recur so.
			terms[id].Foreign = false
		}
	}
}

func (n *interpreter) describedIn(file Given) []ontology.TermID {
	var ids []ontology.TermID
	seen := make([]bool, len(n.model.Terms))
	for _, triple := range file.Triples {
		if id := n.terms[triple.Subject]; id != absent && !seen[id] {
			seen[id] = true
			ids = append(ids, id)
		}
	}
	return ids
}

// weigh gives the namespaces of some terms, the heaviest first.
func weigh(terms []ontology.Term, ids []ontology.TermID, isParent []bool) []space {
	weights := map[string]int{}
	for _, id := range ids {
		term, weight := &terms[id], 1
		for _, sign := range [...]bool{!term.Unlabelled, !isParent[id] && len(term.Parents) > 0, term.Definition != ""} {
			if sign && !term.Individual {
				weight += 2
			}
		}
		weights[ontology.NamespaceOf(term.IRI)] += weight
	}
	spaces := make([]space, 0, len(weights))
	for name, weight := range weights {
		spaces = append(spaces, space{name, weight})
	}
	slices.SortFunc(spaces, func(a, b space) int { return cmp.Or(b.weight-a.weight, strings.Compare(a.name, b.name)) })
	return spaces
}

// ownSpacesOf gives the namespaces that a file's IRI names, or else its heaviest, and those of the same publisher.
func ownSpacesOf(spaces []space, file Given) []string {
	publishers, total := map[string]bool{}, 0
	for _, iri := range file.IRIs {
		publishers[publisher(iri)] = true
	}
	for _, s := range spaces {
		total += s.weight
	}
	isNamed := slices.ContainsFunc(spaces, func(s space) bool { return publishers[publisher(s.name)] })
	if !isNamed && len(spaces) > 0 {
		publishers[publisher(spaces[0].name)] = true
	}
	var own []string
	for _, s := range spaces {
		isLarge := float64(s.weight) >= ownShare*float64(total) && !strings.HasPrefix(s.name, rdf.OBONamespace)
		if publishers[publisher(s.name)] || isLarge && !isNamed {
			own = append(own, s.name)
		}
	}
	return own
}

// publisher is the same for an ontology's IRI and for the namespaces that its editors mint in.
func publisher(iri string) string {
	if local, found := strings.CutPrefix(iri, rdf.OBONamespace); found {
		// envo.owl, envo/subsets/x.owl, envo-edit.owl, ENVO_ and individual/ENVO_ are one.
		if strings.HasSuffix(local, "_") {
			local = path.Base(local)
		}
		return rdf.OBONamespace + strings.ToLower(local[:strings.IndexAny(local+"/", "/.-_#")])
	}
	parsed, err := url.Parse(iri)
	if err != nil || parsed.Host == "" {
		return iri
	}
	host := strings.TrimPrefix(strings.ToLower(parsed.Host), "www.")
	// These hosts serve many publishers, who differ in so many steps of the path.
	steps := map[string]int{
		"w3id.org": 1, "purl.org": 2, "w3.org": 2, "ebi.ac.uk": 1, "identifiers.org": 1, "purl.bioontology.org": 2, "semanticweb.org": 1,
	}[host]
	folders := strings.Split(strings.Trim(strings.TrimSuffix(parsed.Path, path.Ext(parsed.Path)), "/"), "/")
	return path.Join(append([]string{host}, folders[:min(steps, len(folders))]...)...)
}

// isClaimed says that a term is the file's own whatever its namespace: it says so, or is a concept or an individual that says nothing else.
func (n *interpreter) isClaimed(term *ontology.Term, node rdf.Node, file Given) bool {
	home := n.Name(n.Value(node, rdf.IsDefinedBy))
	isHome := func(iri string) bool { return strings.TrimRight(iri, "#/") == strings.TrimRight(home, "#/") }
	if home != "" && slices.ContainsFunc(file.IRIs, isHome) {
		return true
	}
	return term.Concept || term.Individual && home == "" && !strings.HasPrefix(term.IRI, rdf.OBONamespace)
}

func (n *interpreter) sourceName(namespace string) string {
	if _, local := rdf.Split(namespace); strings.HasSuffix(local, "_") && len(local) > 1 {
		return strings.TrimSuffix(local, "_")
	}
	for _, prefix := range slices.Sorted(maps.Keys(n.Prefixes)) {
		if prefix != "" && n.Prefixes[prefix] == namespace {
			return prefix
		}
	}
	return namespace
}
