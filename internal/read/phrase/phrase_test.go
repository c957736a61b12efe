package phrase_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/language/pipeline"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/phrase"
)

type reader struct {
	analyzer *pipeline.Analyzer
	document *phrase.Document
}

func newReader(t testing.TB) reader {
	t.Helper()
	ont, err := load.Files("../../../examples/garden/garden.ttl")
	if err != nil {
		t.Fatal(err)
	}
	s, err := scope.Resolve(ont, nil)
	if err != nil {
		t.Fatal(err)
	}
	return reader{pipeline.New(), phrase.NewDocument(s)}
}

func (r reader) each(text string, visit func(*phrase.Sentence, phrase.Phrase)) {
	doc := r.analyzer.Split(text)
	r.document.Reset(doc, "")
	var s phrase.Sentence
	for i := range doc.Sentences {
		r.analyzer.Annotate(&doc.Sentences[i], phrase.Layers)
		s.Reset(r.document, &doc.Sentences[i])
		for _, p := range s.Phrases {
			visit(&s, p)
		}
	}
}

// Each case lists names that must be found and, after "!", text that no name may hold.
var cases = map[string][][2]string{
	"start": {
		{"Benign paroxysmal positional vertigo is a disorder of the ear.", "benign paroxysmal positional vertigo"},
		{"Juvenile idiopathic arthritis is a disease.", "juvenile idiopathic arthritis"},
		{"Motors use magnets such as rare earth magnets.", "rare earth magnet"},
		{"Local search is a heuristic.", "local search"},
		{"We tried several different neural networks.", "neural network; !several; !different"},
		{"The most important hydraulic pumps failed.", "hydraulic pump; !important"},
		{"Tamsett's clamp is a tool.", "Tamsett's clamp"},
		{"Frogs such as Delia's toad and Marlow's treefrog live here.", "Delia's toad; Marlow's treefrog"},
		{"We screen for poisons such as curare and volkensin every week.", "curare; volkensin"},
		{"Kenya's lakes and the patient's illness were studied.", "lake; illness"},
	},
	"end": {
		{"Analysis of variance is a method.", "analysis of variance"},
		{"They measured the weight of apples.", "weight; apple"},
		{"Cytokines such as interleukin 6 are released.", "interleukin 6"},
		{"Birds such as the tarling eat seeds.", "tarling; !eat"},
		{"Parrots such as the kolvic eat nuts.", "kolvic; !eat"},
		{"The gene was PCR amplified, and the promoter of the gene was PCR amplified too.", "gene; !was"},
		{"Head and neck cancer is a disease.", "head and neck cancer"},
		{"She joined the Ministry of Agriculture.", "Ministry of Agriculture"},
		{"Children caught hand, foot and mouth disease.", "hand, foot and mouth disease"},
	},
	"plural": {
		{"We deploy with tools such as kOps.", "kOps"},
		{"Set fields such as spec.securityContext.supplementalGroups.", "spec.securityContext.supplementalGroups"},
		{"WidgetPools are objects. A WidgetPool is small.", "WidgetPool; !WidgetPools"},
		{"Kubernetes is a platform.", "Kubernetes"},
		{"Velbrook Technologies is a company.", "Velbrook Technologies"},
		{"The tanycytes and their GPCRs were stained.", "tanycyte; GPCR"},
		{"It ends at a translation stop codon (TAA, TAG or TGA). Most use TAA.", "TAA"},
		{"We ran mobility shift assays (MSA). The MSA showed binding.", "mobility shift assay; !assays"},
		{"Herpes and diabetes are common.", "herpes; diabetes"},
		{"The view pg_lock_waits shows them.", "pg_lock_waits"},
		{"Both species are in two series.", "species; series"},
		{"The synapses form ellipses.", "synapse; ellipse"},
		{"The larvae eat bacteria.", "larva; bacterium"},
	},
	"chemicals, genes and code": {
		{"Smoke holds dibenz[a,h]anthracene and (R)-limonene.", "dibenz[a,h]anthracene; (R)-limonene"},
		{"Solvents such as N,N-dimethylformamide dissolve it.", "N,N-dimethylformamide"},
		{"They sprayed 2,4-dinitrophenol on iron(III) chloride.", "2,4-dinitrophenol; iron(III) chloride"},
		{"It lacks vitamin D(3).", "vitamin D3"},
		{"The CD8+ T cells use the JAK/STAT pathway.", "CD8+ T cell; JAK/STAT pathway"},
		{"Use modules such as numpy.linalg, or languages such as C++.", "numpy.linalg; C++"},
		{"Tools such as pg_restore read it.", "pg_restore"},
		{"It needs the module File::Spec and reads /etc/ssl/certs.", "File::Spec; !certs"},
		{"Films of poly(vinyl alcohol) were cast.", "poly(vinyl alcohol)"},
		{"Frameworks such as ADO.NET need runtimes such as .NET.", "ADO.NET; .NET"},
		{"Poor metabolisers carry CYP2C19*2.", "CYP2C19*2"},
		{"The pN/pS ratio was low.", "pN/pS ratio"},
		{"Each vertex v has a weight w, unlike cytochrome c.", "vertex; weight; cytochrome c"},
	},
	"Latin": {
		{"Yersinia pestis spreads. We grew Y. pestis on agar.", "Yersinia pestis; !Y."},
		{"They sowed Sorghum bicolor (L.) Moench and Zea mays L. in May.", "Sorghum bicolor; Zea mays; !Moench; !L."},
		{"Brassica oleracea var. capitata is a vegetable.", "Brassica oleracea var. capitata"},
		{"Rot is caused by Pseudomonas savastanoi pv. glycinea in beans.", "Pseudomonas savastanoi pv. glycinea"},
		{"Weeds such as Amaranthus palmeri S. Watson and Setaria viridis (L.) P. Beauv. grew.", "Setaria viridis; !Watson; !Beauv"},
		{"We found Vibrio spp. in the water.", "Vibrio; !spp"},
		{"Lactobacillus rhamnosus strain GG is a probiotic.", "Lactobacillus rhamnosus strain GG"},
	},
	"case": {
		{"Objective: Brain swelling is rare.", "brain swelling"},
		{"MRI protocols\n\nThey differ.", "MRI protocol"},
		{"Vitamin K2 is a nutrient.", "vitamin K2"},
		{"Generalized Additive Models extend them.", "!generalized Additive"},
	},
	"companies": {
		{"It was made by Tessel Instruments Inc. in Leeds.", "Tessel Instruments Inc."},
		{"Firms such as Marrow & Finch objected.", "Marrow & Finch"},
	},
	"doses": {
		{"They built a 2.5 Ah pouch cell.", "pouch cell; !Ah"},
		{"They took lisinopril 10 mg daily and 2.5 mg/kg prednisolone.", "lisinopril; prednisolone; !mg; !kg"},
	},
	"abbreviations": {
		{"Natural killer (NK) cells kill. The NK cells were sorted.", "natural killer cell; !NK cell"},
		{"XSD XML Schema Definition, a language, is common.", "XML Schema Definition; !XSD"},
		{"They cloned the hypoxia induced factor (HIF).", "hypoxia induced factor"},
		{"We used thin- film transistors (TFTs). A TFT is fast.", "thin-film transistor; !- "},
		{"It releases interleukin (IL)-6 and transforming growth factor (TGF)-beta.", "interleukin-6; transforming growth factor-beta"},
		{"They form reactive nitrogen species (RNS). The RNS decay.", "reactive nitrogen species"},
		{"Analyses of covariance (ANCOVAs) were run. One ANCOVA failed.", "analysis of covariance; !nalyses"},
		{"Androgens (AG) are hormones, as all androgens are. The AG fell.", "androgen; !Androgen"},
		{"Solid‐oxide fuel cells (OFCs) run hot. An OFC is costly.", "!‐"},
		{"It avoids negative HSV (HSV shows values). The HSV is kept.", "HSV; !shows"},
		{"Janus kinase (JAK) inhibitors are drugs.", "Janus kinase inhibitor"},
		{"Ribonucleic acid (RNA) is copied by RNA polymerase.", "RNA polymerase"},
	},
	"citations": {
		{"They gave cefazolin⁴˒⁵ and gentamicin²¹.", "cefazolin; gentamicin"},
		{"They gave cefazolin14,15 and gentamicin[3], as in other trials16.", "cefazolin; gentamicin; !16"},
		{"It is known.11 They gave amoxicillin12 to voles.13 It failed.", "amoxicillin; !12"},
		{"It is known.11 The cells make claudin1 in voles.12 It failed.", "claudin1"},
		{"The cells make claudin1 in voles.1 It is known.2 It failed.", "claudin1"},
		{"The cells make keratin14 and interleukin10.", "keratin14; interleukin10"},
		{"It harms the kidney.12 Gentamicin is a drug.", "kidney; !12"},
		{"The protein claudin1 binds claudin1.", "claudin1"},
		{"Voles eat roots (Marsh and Okafor, 2011; Lindt 2014a).", "root; !Marsh; !Okafor; !Lindt"},
		{"Pellam, H., Ortiz, C. J. and Voss L., 2004, studied voles.", "vole; !Pellam; !Ortiz; !Voss"},
		{"It killed Listeria, E. coli and Vibrio, S. aureus too.", "Listeria; E. coli; Vibrio"},
		{"They were grouped with other voles (e.g. Pellam & Orr 1990).", "vole; !Pellam; !Orr"},
		{"Pellam et al. counted voles.", "vole; !Pellam"},
	},
	"figures and tables": {
		{"Supplementary Table S2 lists the genes (Fig. 3A, data not shown).", "gene; !Table; !Fig; !3A; !data"},
		{"The valves are in Figures 2 and 3B, and in S1 Table.", "valve; !Figure; !3B; !Table"},
		{"The doses are in Extended Data Table 3.", "dose; !Data"},
		{"The valves are in eTable 2 and SuppFig 3.", "valve; !eTable; !Fig"},
		{"The water table fell.", "water table"},
	},
	"people": {
		{"Imelda Varga is a chemist. Dr Varga teaches.", "Imelda Varga; !Dr"},
	},
	"broken text": {
		{"It causes in fl ammation and ﬂuorosis.", "inflammation; fluorosis"},
		{"They take disease-\nmodifying drugs and use a time-\nof-flight camera.", "disease-modifying drug; time-of-flight camera"},
		{"They gave short- and long-acting insulin.", "!-and"},
		{"ResultsMalaria was common.", "malaria; !Results"},
		{"It uses the TLR4 -dependent pathway.", "TLR4-dependent pathway"},
		{"Summary BeamSolve is a package.", "BeamSolve; !Summary"},
		{"It was seen with in vivo imaging at 950 MPa.", "in vivo imaging; !MPa"},
		{"Tessel Optics is a company.", "Tessel Optics"},
	},
}

func TestNames(t *testing.T) {
	r := newReader(t)
	for kind, list := range cases {
		t.Run(kind, func(t *testing.T) {
			for _, c := range list {
				var names []string
				r.each(c[0], func(s *phrase.Sentence, p phrase.Phrase) { names = append(names, s.Name(p).Name) })
				for want := range strings.SplitSeq(c[1], "; ") {
					part, forbidden := strings.CutPrefix(want, "!")
					held := slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, part) })
					if forbidden && held || !forbidden && !slices.Contains(names, want) {
						t.Errorf("%q: want %s, found %q", c[0], want, names)
					}
				}
			}
		})
	}
}

func TestDoubtfulNames(t *testing.T) {
	r := newReader(t)
	for _, c := range []struct {
		text, words string
		isDoubtful  bool
	}{
		{"We measured the boiling point of each solvent.", "boiling point", false},
		{"It joins several different hash tables.", "hash table", false},
		{"It joins several different hash tables.", "different hash table", true},
		{"Cells make serine/threonine kinases.", "threonine kinase", true},
		{"The Zn||Cu coin cell ran for a week.", "Cu coin cell", true},
		{"It stores the hue/saturation of a pixel.", "saturation", false},
		{"Jumonji C (JmjC) domain-containing proteins are a group of conserved enzymes.", "Jumonji C", true},
		{"It raises transforming growth factor (TGF)-beta1 in the gut.", "transforming growth factor-beta1", false},
		{"It has a kinase-like (KL) fold.", "kinase-like", true},
		{"It binds the Tamsett factor (TF) in the gut.", "Tamsett factor", false},
		{"The cell was charged at 20C.", "20C", true},
	} {
		found := false
		r.each(c.text, func(s *phrase.Sentence, p phrase.Phrase) {
			starts := s.Starts(p)
			for _, start := range starts {
				if name := s.NameFrom(p, start.Token); name.Name == c.words {
					found = true
					if s.IsDoubtful(p, &name, starts) != c.isDoubtful {
						t.Errorf("%q: want %q with doubt %t", c.text, c.words, c.isDoubtful)
					}
				}
			}
		})
		if !found {
			t.Errorf("%q: found no %q", c.text, c.words)
		}
	}
}

// Whatever the text, a phrase's starts lie in it, in order, each gives a name, and their probabilities sum to 1.
func TestStarts(t *testing.T) {
	r := newReader(t)
	pieces := strings.Fields(`The rare owl owls and of , . ; ( ) [ ] - + / 's ¹² 12 mg fi Fig. et al. E. coli
		var. L. CD4 kOps 2004 ' ResultsA _ é poly x :`)
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 40).Draw(t, "pieces") {
			text.WriteString(piece + rapid.SampledFrom([]string{" ", " ", ""}).Draw(t, "gap"))
		}
		r.each(text.String(), func(s *phrase.Sentence, p phrase.Phrase) {
			sum, before := 0.0, p.Start-1
			for _, start := range s.Starts(p) {
				if start.Token <= before || start.Token > p.Head || s.NameFrom(p, start.Token).Name == "" {
					t.Fatalf("%q: %v cannot start at %d", text.String(), p, start.Token)
				}
				if whole := s.Wholeness(p, start.Token, s.Starts(p)); !(whole >= 0 && whole <= 1) {
					t.Fatalf("%q: %v is whole with probability %v", text.String(), p, whole)
				}
				sum, before = sum+float64(start.Probability), start.Token
			}
			if math.Abs(sum-1) > 1e-4 || s.Name(p).Name == "" {
				t.Fatalf("%q: %v has no name, or its starts sum to %v", text.String(), p, sum)
			}
		})
	})
}
