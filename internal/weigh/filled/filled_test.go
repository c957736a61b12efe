package filled_test

import (
	"fmt"
	"strings"
	"testing"

	"espalier/internal/run/grow/growtest"
)

const prefixes = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix : <http://example.org/test#> .
`

const register = prefixes + `:Person a owl:Class . :Place a owl:Class . :Company a owl:Class . :University a owl:Class .
:founder a owl:ObjectProperty ; rdfs:domain :Company ; rdfs:range :Person .
:owner a owl:ObjectProperty ; rdfs:domain :Company ; rdfs:range :Company .
:headquarters a owl:ObjectProperty ; rdfs:domain :Company ; rdfs:range :Place .
:birthPlace a owl:ObjectProperty ; rdfs:domain :Person ; rdfs:range :Place .
:almaMater a owl:ObjectProperty ; rdfs:domain :Person ; rdfs:range :University .
:birthDate a owl:DatatypeProperty, owl:FunctionalProperty ; rdfs:domain :Person ; rdfs:range xsd:date .
:staff a owl:DatatypeProperty ; rdfs:domain :Company ; rdfs:range xsd:integer .`

func TestNamedThingsFillASchema(t *testing.T) {
	for _, c := range [][2]string{
		{"Ida Varga set up Lumen Works.", "Lumen Works founder Ida Varga; Ida Varga ∈ person; Lumen Works ∈ company"},
		{"Lumen Works is a company. It is owned by Norland Holdings.", "Lumen Works owner Norland Holdings; !Norland Holdings owner Lumen Works"},
		{"Norland Holdings owns Lumen Works.", "Lumen Works owner Norland Holdings; !Norland Holdings owner Lumen Works"},
		{"Lumen Works is a company. The company is based in Oslo.", "Lumen Works headquarters Oslo; !company headquarters Oslo"},
		{"Ida Varga was born in Graz. She graduated from Yale University.", "Ida Varga birth place Graz; Ida Varga alma mater Yale University"},
		{"Ida Varga was born on 2 May 1960.", "Ida Varga birth date 1960-05-02"},
		{"Ida Varga was born on 02/05/1960.", "!Ida Varga birth date 1960-05-02; !Ida Varga birth date 1960-02-05"},
		{"Lumen Works employs 1,200 people.", "Lumen Works staff 1200"},
		{"Ida Varga was not born in Graz.", "!Ida Varga birth place Graz"},
		{"Ida Varga may have been born in Graz.", "!Ida Varga birth place Graz"},
		{"Ida Varga is a person. Ida Varga is based in Graz.", "!Ida Varga headquarters Graz"},
		{"Ida Varga visited Graz.", "!Ida Varga birth place Graz"},
		{"Ida Varga and Tom Hale were born in Graz and Leeds, respectively.", "!Ida Varga birth place Leeds; !Tom Hale birth place Graz"},
		{"Lumen Works Ltd was founded by Ida Varga. Lumen Works is based in Oslo.", "Lumen Works Ltd headquarters Oslo"},
	} {
		growtest.Expect(t, register, c[0], c[1])
	}
}

func TestANounOfTwoSensesLeavesAFirmAFirm(t *testing.T) {
	schema := prefixes + `:Person a owl:Class . :Organization a owl:Class . :Company rdfs:subClassOf :Organization .
		:parentCompany a owl:ObjectProperty ; rdfs:range :Company .`
	const text = "We stayed with Lumen Hotels, a subsidiary of Norland Holdings."
	growtest.Expect(t, schema, text, "Lumen Hotels parent company Norland Holdings; !Lumen Hotels ∈ person")
}

func TestClassesAreRelatedAsTheOntologyRelatesThem(t *testing.T) {
	var anatomy strings.Builder
	anatomy.WriteString(prefixes + `:partOf a owl:ObjectProperty . :produces a owl:ObjectProperty .
:Bone a owl:Class . :Limb a owl:Class . :Fluid a owl:Class . :Gland a owl:Class .
:Femur rdfs:subClassOf :Bone . :Leg rdfs:subClassOf :Limb . :Bile rdfs:subClassOf :Fluid . :Liver rdfs:subClassOf :Gland .
`)
	for i := range 20 {
		fmt.Fprintf(&anatomy, ":B%d rdfs:subClassOf :Bone, [ a owl:Restriction ; owl:onProperty :partOf ; owl:someValuesFrom :Limb ] .\n", i)
	}
	for _, c := range [][2]string{
		{"The femur is part of the leg.", "femur part of leg"},
		{"The femur belongs to the leg.", "!femur part of leg"},
		{"The femur belongs to the leg. The femur is a component of the leg.", "femur part of leg"},
		{"The femur is usually part of the leg.", "!femur part of leg"},
		{"The femur is part of the leg or the arm.", "!femur part of leg"},
		{"Bile is part of the liver.", "!bile part of liver"},
		{"The liver produces bile.", "!liver produces bile"},
		{"The liver stores bile.", "!liver stores bile"},
	} {
		growtest.Expect(t, anatomy.String(), c[0], c[1])
	}
}

func TestNewClassesFollowTheOntologysNames(t *testing.T) {
	anatomy := prefixes + `:partOf a owl:ObjectProperty . :Organ a owl:Class . :Epithelium a owl:Class . :Cecum rdfs:subClassOf :Organ .`
	for _, organ := range strings.Fields("Lung Skin Liver Kidney Colon Bladder") {
		anatomy += fmt.Sprintf(`:%[1]s rdfs:subClassOf :Organ .
			:%[1]sEpithelium rdfs:subClassOf :Epithelium, [ a owl:Restriction ; owl:onProperty :partOf ; owl:someValuesFrom :%[1]s ] .`, organ)
	}
	const text = "Epithelia such as cecum epithelium renew quickly. Cecum epithelium lines the pouch."
	growtest.Expect(t, anatomy, text, "cecum epithelium part of cecum")
	growtest.Expect(t, anatomy, text+strings.NewReplacer("cecum", " human cecum", "Cecum", "Human cecum").Replace(" "+text),
		"cecum epithelium part of cecum; !human cecum epithelium part of cecum")
	twin := strings.NewReplacer("cecum", "urothelium", "Cecum", "Urothelium").Replace(text)
	growtest.Expect(t, anatomy+" :Urothelium rdfs:subClassOf :Epithelium .", twin, "!urothelium epithelium part of urothelium")
}

// So many relations are put to the reasoner together, and the one that breaks an axiom must still be found.
func TestOneBadRelationAmongMany(t *testing.T) {
	zoo := prefixes + `:eats a owl:ObjectProperty . :Plant a owl:Class ; owl:disjointWith :Animal . :Mouse rdfs:subClassOf :Animal .
		:Goat rdfs:subClassOf :Animal, [ a owl:Restriction ; owl:onProperty :eats ; owl:allValuesFrom :Plant ] .`
	text := "Goats eat mice."
	for plant := range strings.FieldsSeq(`acacia alder aster bean beech beet birch bramble cabbage carrot cedar clover daisy elm fern
		fig hazel heather holly ivy juniper laurel leek lentil lily maple nettle oak onion orchid pea pine poplar poppy radish reed rose
		sedge thistle tulip turnip vetch willow yew`) {
		zoo, text = zoo+" :"+plant+" rdfs:subClassOf :Plant .", text+" Goats eat "+plant+"."
	}
	growtest.Expect(t, zoo, text, "goat eats clover; goat eats willow; !goat eats mouse")
}

func TestManyPropertiesHideNone(t *testing.T) {
	var schema strings.Builder
	schema.WriteString(register)
	for i := range 40 {
		fmt.Fprintf(&schema, ":gadget%d a owl:ObjectProperty .\n", i)
	}
	const text = "Ida Varga set up Lumen Works. She graduated from Yale University. Lumen Works employs 1,200 people."
	growtest.Expect(t, schema.String(), text, "Lumen Works founder Ida Varga; Ida Varga alma mater Yale University; Lumen Works staff 1200")
}

func TestASettledOntologyStillTakesFactsLikeItsOwn(t *testing.T) {
	var large strings.Builder
	large.WriteString(prefixes + `:Person a owl:Class . :Company a owl:Class . :Limb a owl:Class . :partOf a owl:ObjectProperty .
:founder a owl:ObjectProperty . :Acme a :Company ; :founder :AnnLee . :AnnLee a :Person . :LumenWorks a :Company .
`)
	for i := range 200 {
		fmt.Fprintf(&large, ":B%d a owl:Class ; rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :partOf ; owl:someValuesFrom :Limb ] .\n", i)
	}
	const text = "Ida Varga is a person. Lumen Works was founded by Ida Varga."
	growtest.Expect(t, large.String(), text, "Lumen Works founder Ida Varga")
}

func TestADescribedPropertyIsTakenBeforeItsBareTwin(t *testing.T) {
	const text = "Lumen Works is located in Oslo."
	const things = prefixes + `:Company a owl:Class . :Place a owl:Class . :LumenWorks a :Company . :Oslo a :Place . `
	described := things + `:location a owl:ObjectProperty ; rdfs:domain :Company ; rdfs:range :Place`
	const stub = `<http://example.org/other#isLocatedIn>`
	aligned := described + ` ; owl:equivalentProperty ` + stub + ` . ` + stub + ` a <http://www.w3.org/1999/02/22-rdf-syntax-ns#Property> .`
	growtest.Expect(t, aligned, text, "Lumen Works location Oslo; !Lumen Works is located in Oslo")
	growtest.Expect(t, things+`:isLocatedIn a owl:ObjectProperty .`, text, "Lumen Works is located in Oslo")
}

func TestWhatNeedsEditingStaysACandidate(t *testing.T) {
	atlas := register + `:City rdfs:subClassOf :Place . :Country rdfs:subClassOf :Place .
		:capital a owl:ObjectProperty ; rdfs:domain :Country ; rdfs:range :City .
		:largestCity a owl:ObjectProperty ; rdfs:domain :Country ; rdfs:range :City .
		:district a owl:ObjectProperty ; rdfs:domain :Place ; rdfs:range :Place .`
	for _, c := range [][2]string{
		{"Rome is the capital of Italy.", "Italy capital Rome"},
		{"Turin was the first capital of Italy.", "!Italy capital Turin"},
		{"Shanghai is China's largest city.", "China largest city Shanghai"},
		{"Beijing is China's second largest city.", "!China largest city Beijing"},
		{"The firm has its seat in Newbury, Berkshire, England.", "!Newbury district England; !Berkshire district England"},
		{"Lumen Works was founded by Patrick (Paddy) Hannan.", "!Lumen Works founder Patrick; !Lumen Works founder Paddy"},
	} {
		growtest.Expect(t, atlas, c[0], c[1])
	}
}
