package main

import (
	"slices"
	"strings"

	"espalier"
)

// trial is one case: a command of espalier on an input.
type trial struct {
	job, input string
	// command is split at spaces. A name in braces stands for the path of an input, and {out} for a new folder.
	command string
	// through is the program that takes the command, if that is not espalier.
	through string
	// from is an input of which {out} starts as a copy.
	from string
	peer peer
	// words is the size of the input, for a rate.
	words int
	long  bool
	// warm runs the command once before it is timed, and keeps the cache. The first PDF on a machine has to compile PDFium.
	// Any other case has the cache of its from, or none.
	warm bool
}

func (t trial) name() string { return t.job + ", " + t.input }

const (
	fiveClasses = "--class country --class disease --class bird --class fish --class mammal"
	corpusWords = 30_772_309

	jobOntology = "{data}/jobs/diseases/ontology.obo.gz"
	jobText     = "{diseases.job.jsonl}"
)

func trials() []trial {
	return slices.Concat(growing(), jobs(), curating(), tenfold(), interfaces(),
		language(), documentFormats(), ontologySyntaxes(), results(), engines())
}

func growing() []trial {
	const (
		page  = "grow --ontology {garden.ttl} --out {out} {page.txt}"
		shelf = "grow --out {out} {shelf.jsonl}"
	)
	return []trial{
		{job: "grow", input: "a page, a small ontology", command: page},
		{job: "grow", input: "a page, WordNet", command: "grow --out {out} {page.txt}"},
		{
			job: "grow", input: "a book, WordNet", command: "grow --out {out} {book.jsonl}", words: bookWords,
			peer: spaCy.on("{book.jsonl}"),
		},
		{
			job: "grow", input: "a book, the Disease Ontology",
			command: "grow --ontology {data}/ontologies/doid-2016.obo.gz --out {out} {book.jsonl}", words: bookWords,
		},
		{
			job: "grow", input: "a shelf, WordNet", command: shelf + " --jobs 2", words: shelfWords,
			peer: oneThread.on("{espalier} " + shelf),
		},
		{
			job: "grow", input: "a bookcase, WordNet", command: "grow --out {out} {bookcase.jsonl}", words: caseWords,
			peer: spaCy.on("{bookcase.jsonl}"),
		},
		{
			job: "grow", input: "the corpus, five classes", command: "grow " + fiveClasses + " --out {out} {corpus}",
			words: corpusWords,
		},
		{job: "grow", input: "the corpus, WordNet", command: "grow --out {out} {corpus}", words: corpusWords, long: true},
		{
			job: "grow", input: "ten varied corpora, WordNet", command: "grow --out {out} {varied}",
			words: 10 * corpusWords, long: true,
		},
		{job: "grow again", input: "a page", command: page, from: "page-out"},
		{job: "grow again", input: "a shelf", command: shelf, from: "shelf-out"},
		{job: "read", input: "a page", command: "read {page.txt}"},
		{job: "read", input: "a book", command: "read {book.jsonl}", words: bookWords},
		{job: "grow --observations", input: "a page", command: "grow --out {out} --observations {page.shard}"},
		{job: "grow --observations", input: "a book", command: "grow --out {out} --observations {book.shard}", words: bookWords},
		{job: "learn", input: "a page", command: "learn --out {out}", from: "page-out"},
		{job: "learn", input: "a shelf", command: "learn --out {out}", from: "shelf-out"},
		{
			job: "fetch", input: "an abstract a phrase", command: "fetch --class bird --source europepmc --endpoint {service} --out {out} --limit 1",
		},
		{
			job: "fetch", input: "300 abstracts a phrase",
			command: "fetch --class bird --source europepmc --endpoint {service} --out {out} --limit 300",
		},
	}
}

func jobs() (all []trial) {
	for _, job := range []struct {
		name, ontology string
		words          int
	}{
		{"anatomy", "obo.gz", 605_307}, {"astronomy", "rdf.gz", 900_037}, {"diseases", "obo.gz", 521_659},
		{"environment", "obo.gz", 617_665}, {"kubernetes", "csv", 216_327}, {"security", "ttl.gz", 253_419},
	} {
		text := "{" + job.name + ".job.jsonl}"
		command := "grow --out {out} --ontology {data}/jobs/" + job.name + "/ontology." + job.ontology + " " + text
		all = append(all, trial{job: "grow", input: "the job " + job.name, command: command, words: job.words, peer: spaCy.on(text)})
	}
	return all
}

// tenfold takes each size of an ontology from the usual to ten times that.
func tenfold() []trial {
	grow := func(input, ontology string, long bool) trial {
		return trial{job: "grow", input: "a book, " + input, command: "grow --out {out} {book.jsonl} --ontology " + ontology, long: long}
	}
	return []trial{
		grow("10,000 classes", "{10000.kinds.ttl}", false),
		grow("100,000 classes", "{100000.kinds.ttl}", true),
		grow("a million classes", "{1000000.kinds.ttl}", true),
		grow("1,000 properties", "{1000.properties.ttl}", false),
		grow("10,000 properties", "{10000.properties.ttl}", true),
		{job: "place", input: "10,000 names, the Disease Ontology", command: "place --ontology " + jobOntology + " {10000.requests}", long: true},
	}
}

// curating follows a curator's ontology through a week.
func curating() []trial {
	const (
		grow  = "grow --out {out} " + jobText + " --ontology "
		place = "place --ontology "
		apply = "apply --out {out} --to {out}/copy --undefined"
	)
	return []trial{
		{job: "grow again", input: "abstracts and one more", command: grow + jobOntology + " {more.txt}", from: "abstracts-out"},
		{job: "grow again", input: "abstracts, a new release", command: grow + "{release.obo}", from: "abstracts-out"},
		{job: "place", input: "3 names, a small ontology", command: place + "{garden.ttl} {3.requests}"},
		{job: "place", input: "1,000 names, the Disease Ontology", command: place + jobOntology + " {1000.requests}"},
		{job: "place again", input: "3 names, the Disease Ontology", command: place + jobOntology + " {3.requests}", from: "abstracts-out"},
		{job: "apply", input: "a page", command: apply, from: "page-decided"},
		{job: "apply", input: "abstracts", command: apply + " --id-range DOID:9000000-9099999", from: "abstracts-decided"},
		{job: "mcp", input: "a page", command: mcpCommand, from: "page-out"},
		{job: "mcp", input: "abstracts", command: mcpCommand, from: "abstracts-out"},
	}
}

func interfaces() (all []trial) {
	for _, user := range [][2]string{{"Go", "{self} " + clientWord}, {"Python", "python3 {package}/client.py {package}"}} {
		all = append(all,
			trial{job: user[0] + ", grow and list", input: "a page", through: user[1], command: "{out} {garden.ttl} {page.txt}"},
			trial{job: user[0] + ", list", input: "a shelf", through: user[1], command: "{shelf-out}"})
	}
	return all
}

func language() []trial {
	return []trial{
		{job: "annotate", input: "a page", command: "annotate {page.txt}", peer: spaCy.on("{page.jsonl}")},
		{job: "annotate", input: "a book", command: "annotate {book.txt}", words: bookWords, peer: spaCy.on("{book.jsonl}")},
		{
			job: "annotate --layers tag,parse,ner", input: "a book", command: "annotate --layers tag,parse,ner {book.txt}", words: bookWords,
			peer: spaCy.on("{book.jsonl}"),
		},
		{job: "annotate --layers tag", input: "a book", command: "annotate --layers tag {book.txt}", words: bookWords},
		{job: "annotate --input conllu", input: "EWT's test split", command: "annotate --input conllu {ewt-test.conllu}"},
		{job: "triples", input: "a page", command: "triples {page.txt}"},
		{job: "triples", input: "a book", command: "triples {book.txt}", words: bookWords},
		{job: "triples --ontology", input: "a page, DBpedia", command: "triples --ontology {dbpedia.ttl} {page.txt}"},
		{job: "triples --ontology", input: "a book, DBpedia", command: "triples --ontology {dbpedia.ttl} {book.txt}", words: bookWords},
	}
}

func documentFormats() (all []trial) {
	for _, format := range []struct {
		name, file, large string
		peer              peer
	}{
		{"plain", "txt", "shelf", peer{}},
		{"Markdown", "md", "book", pandoc.on("FILE commonmark")},
		{"Word", "docx", "book", pandoc.on("FILE docx")},
		{"JATS", "nxml", "book", pandoc.on("FILE jats")},
		{"EPUB", "epub", "book", pandoc.on("FILE epub")},
		{"DocBook", "dbk", "book", pandoc.on("FILE docbook")},
		{"LaTeX", "tex", "book", pandoc.on("FILE latex")},
		{"reStructuredText", "rst", "book", pandoc.on("FILE rst")},
		{"TEI", "tei.xml", "book", peer{}},
		{"BioC", "bioc.xml", "shelf", peer{}},
		{"mailbox", "mbox", "shelf", peer{}},
		{"RIS", "ris", "shelf", peer{}},
		{"BibTeX", "bib", "shelf", peer{}},
		{"MEDLINE", "nbib", "shelf", peer{}},
		{"PubMed", "xml", "shelf", peer{}},
		{"PDF", "pdf", "book", pdftotext.on("FILE")},
		{"JSON Lines", "jsonl", "shelf", jq.on("FILE .")},
		{"JSON Lines, zstd", "jsonl.zst", "shelf", jq.on("FILE .")},
		{"JSON", "json", "shelf", jq.on("FILE .[]")},
		{"CSV", "csv", "shelf", peer{}},
		{"zip", "zip", "shelf", peer{}},
		{"tar.gz", "tar.gz", "shelf", peer{}},
		{"folder", "folder", "shelf", peer{}},
		{"WARC", "warc.gz", "shelf", peer{}},
	} {
		for _, size := range []string{"page", format.large} {
			file := "{" + size + "." + format.file + "}"
			all = append(all, trial{job: "text, " + format.name, input: "a " + size, command: "text " + file, warm: format.name == "PDF",
				peer: format.peer.on(strings.Replace(format.peer.input, "FILE", file, 1))})
		}
	}
	return append(all,
		trial{job: "text, JSON Lines, gzip", input: "Simple Wikipedia", command: "text " + simpleWikipedia, peer: jq.on(simpleWikipedia + " .")},
		trial{job: "text, HTML", input: "a news page", command: "text {web}/bbc-1.html", peer: readability.on("{web}/bbc-1.html")},
		trial{job: "text, HTML", input: "real pages", command: "text {web}", peer: readability.on("{web}")},
		trial{job: "text, PDF", input: "R's manuals", command: "text {manuals}", peer: pdftotext.on("{manuals}"), warm: true},
	)
}

const simpleWikipedia = "{data}/corpus/simple-wikipedia.jsonl.gz"

func ontologySyntaxes() (all []trial) {
	for _, syntax := range []struct {
		name, file, published string
		peer                  peer
	}{
		{"N-Triples", "nt", "", serdi.on("FILE ntriples")},
		{"Turtle", "ttl", "dbpedia.ttl", serdi.on("FILE turtle")},
		{"RDF/XML", "rdf", "wine.owl", rapper.on("FILE")},
		{"JSON-LD", "jsonld", "schemaorg.jsonld", rdflib.on("FILE")},
		{"OWL/XML", "owx", "pizza.owx", owlready2.on("FILE")},
		{"functional", "ofn", "foodon-plant-parts.ofn", peer{}},
		{"Manchester", "omn", "oeo-social.omn", peer{}},
		{"OBO", "obo", "doid-infectious.obo", pronto.on("FILE")},
		{"OBO Graphs", "json", "", peer{}},
		{"table", "tsv", "", peer{}},
	} {
		add := func(input, file string) {
			all = append(all, trial{job: "ontology, " + syntax.name, input: input, command: "ontology {" + file + "}",
				peer: syntax.peer.on(strings.Replace(syntax.peer.input, "FILE", "{"+file+"}", 1))})
		}
		if syntax.published == "" {
			add("500 classes", "500-classes."+syntax.file)
		} else {
			add(syntax.published, syntax.published)
		}
		add("100,000 classes", "100000-classes."+syntax.file)
	}
	return all
}

// results has the commands that work on a finished run.
func results() (all []trial) {
	for _, folder := range []struct{ input, name, term string }{{"a page", "page", "bird"}, {"a shelf", "shelf", "water"}} {
		out := folder.name + "-out"
		all = append(all,
			trial{job: "explain", input: folder.input, command: "explain --out {" + out + "} " + folder.term},
			trial{job: "decide", input: folder.input + ", every fact", command: "decide --out {out} {" + folder.name + ".decisions}", from: out},
		)
		for _, format := range espalier.Formats() {
			command := "export --out {" + out + "} --to {out}/export --format " + format
			all = append(all, trial{job: "export, " + format, input: folder.input, command: command})
		}
	}
	slices.SortStableFunc(all, func(a, b trial) int { return strings.Compare(a.job, b.job) })
	return append(all,
		trial{job: "export, turtle", input: "a million facts", command: "export --out {million-out} --to {out}/export"},
		trial{
			job: "decide", input: "a million facts, every one", command: "decide --out {out} {million.decisions}", from: "million-out", long: true,
		},
		trial{job: "explain", input: "a million facts", command: "explain --out {million-out} kalo"},
		trial{job: "review", input: "a page", command: reviewCommand, from: "page-out"},
		trial{job: "review", input: "a million facts", command: reviewCommand, from: "million-out"},
	)
}

func engines() []trial {
	const (
		tutorial = "{mln-tutorial}/"
		smoking  = " --query Smokes,Cancer"
		dsstox   = "{ilp-dsstox}/aleph"
	)
	return []trial{
		{job: "score", input: "1,000 triples", command: "score {1000.triples}"},
		{job: "score", input: "273,000 triples", command: "score {273000.triples}"},
		{job: "score", input: "2.7 million triples", command: "score {2730000.triples}", long: true},
		{
			job: "ilp", input: "Michalski's trains", command: "ilp {ilp-trains}/michalski/train.b",
			peer: aleph.on("{aleph} {ilp-trains}/michalski train true"),
		},
		{job: "ilp", input: "DSSTox",
			command: "ilp " + dsstox + "/dsstox.b --set i=2 --set nodes=1000 --set clauselength=5 --set noise=10 --set evalfn=coverage",
			peer:    aleph.on("{aleph} " + dsstox + " dsstox set(i,2),set(nodes,1000),set(clauselength,5),set(noise,10),set(evalfn,coverage)")},
		{job: "mln infer", input: "smokers",
			command: "mln infer " + tutorial + "learned/smoking-out.mln --marginals --evidence " +
				tutorial + "tutorial-data/smoking/smoking-test.db" + smoking},
		{job: "mln infer", input: "Cora, fold 2",
			command: "mln infer {mln-cora}/cora.mln --evidence {mln-cora}/fold2-evidence.db --query SameBib,SameAuthor,SameTitle,SameVenue"},
		{job: "mln learn", input: "smokers",
			command: "mln learn " + tutorial + "tutorial-mlns/soc-net/smoking.mln --train " +
				tutorial + "tutorial-data/smoking/smoking-train.db" + smoking},
		{job: "mln learn", input: "UW-CSE, graphics",
			command: "mln learn {mln-uwcse}/prog-alchemy.mln --train {mln-uwcse}/areas/graphics-evidence.db " +
				"{mln-uwcse}/areas/graphics-truth.db --query advisedBy"},
		{job: "mln solve", input: "100 variables", command: "mln solve {100.wcnf}", peer: toulbar2.on("{100.wcnf}")},
		{job: "mln solve", input: "5,000 variables", command: "mln solve {5000.wcnf}", peer: toulbar2.on("{5000.wcnf}")},
	}
}
