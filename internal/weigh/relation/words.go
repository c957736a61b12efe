package relation

import "espalier/internal/language"

// Classes of English words that no one subject owns. They are features, whose weights are learned.
var (
	// isEmpty is true of the nouns that say next to nothing until a phrase completes them.
	isEmpty = language.WordSet(`ability absence access account accumulation act action activation activity addition
		advance advantage agent aid amount anyone anything appearance application approach area arrangement arrival aspect assistance
		association attachment attempt attention average back balance base basis beginning behavior behaviour benefit
		bit border bottom boundary breakdown call capacity care case category cause center centre challenge chance change
		chapter character characteristic choice circumstance claim class cluster collection color colour combination
		comparison complex complication component composition concentration concept concern condition connection
		consequence consumption contact content contents context contrast contribution control conversion copy core course
		cycle damage data decade decline decrease defect deficiency definition degree demand density depth design
		destruction detail development diameter difference difficulty direction discovery distance distinction
		distribution diversity division duration east edge effect effort element elevation emphasis end entry error
		establishment event everything evidence example exception excess exchange existence expansion experience exposure
		expression extension extent fact factor failure favor feature figure finding flow focus force form formation
		foundation fragment frequency front function gap generation goal group growth lifespan wingspan wild municipality guidance half
		height help history hour
		hundred idea image impact importance increase individual influence information inhibition initiation input insight
		instance intake interaction interest interior introduction issue item kind knowledge lack layer left length level
		limit line link list location look loss lot maintenance majority manner mass material matter meaning means meantime
		measure mechanism member method middle million minute mixture model modification month motion movement name nature
		need network north nothing number object observation occasion one onset opening operation opportunity option order
		origin other outcome output pair part passage past pathway pattern peak percent percentage performance period phase
		phrase piece place plan point popularity portion position possibility potential practice preference preparation
		presence principle problem procedure process product production program progress progression project property
		proportion protection provision purpose quality quantity question range rate ratio reaction reason reduction
		reference regard region regulation relation relationship release removal report reputation requirement resource
		respect response responsibility rest result return right rise risk role route row rule sample scale scene section
		segment sense sequence series service set shape share side sign significance site situation size someone something
		sort source south space specimen speed spread stability stage start state statement status step stimulation strategy
		strength structure merged style subject substance success supply support surface symbol symptom system table target
		task technique tendency term test texture theme thing thousand threat time tip title top total trait transfer trouble
		type understanding unit use value variation variety version view volume way week weight west word work year zone`)

	// isLocal is true of the nouns whose bare use mostly means the ones that the text is about.
	isLocal = language.WordSet(`adult album article artist author baby band body quotes boy branch brand brother building
		business caterpillar chain bud chick child church citizen city clinician club coast colony community company compound country county
		couple crew crop crowd cuisine cultivar culture customer daughter device disease dish disorder district doctor dough
		drink drug economy edition employee episode facility factory family farm farmer father female festival field filling
		film flavor flavour flesh flower food friend fruit game garden gene genus girl government guest head home hospital
		host house husband industry infection inflorescence ingredient inhabitant island juice juvenile king lake land larva
		law leader leaf leave local male man manufacturer market meal medication menu molecule mother museum mutation nation nest
		novel office official offspring organ organism organization owner page paper parent park participant party patient
		people person physician plant player poem policy population president province queen reader recipe research
		researcher reserve resident restaurant river road room root sauce school scientist season seed settler ship shop show
		skin society soldier son song soup species spikelet staff station stem story stream student syndrome team territory therapy
		tissue tourist town trail treatment tree university user valley victim village villager visitor volunteer wife wine
		woman worker world writer`)

	// isLight is true of the words that make a relation say little, or tell of a happening.
	isLight = language.WordSet(`adds added addresses allows allowed applied asks at becomes begins brings calls changes
		compared compares completes conducts continues deals demonstrates depicts describe determines differs discovers
		displays does done draws enables encounters ends enjoys establishes exhibits experiences extends faces features
		finds followed follows forces gains gets gives given goes happens helps holds identifies illustrated illustrates
		indicates introduces involves keeps leaves lets like limited looks loses makes marks means meets mentioned mentions
		moves noted observed obtains offers opens placed places plays presented presents provides puts raises ranges reaches
		receives recommends refer reflects reported represents retains returns runs says seeks seen sees sends sent serves
		sets shares shown shows starts studied studies suggests summarizes takes taken tells tries turns undergoes varies
		visits wants works`)

	// isLasting is true of the words of relations that hold of a thing by its nature.
	isLasting = language.WordSet(`absorbs activates agent articulates binds borders breeds capital carries catalyzes causes
		component composed consists contains converted converts cultivated derived digests eats encodes endemic excretes
		extracted feeds found grown grows hunts induces infects infests ingredient inhabits inhibits innervates lacks lives
		located made member native parasitic pest pollinates pollinator precursor predator prevents preys produces rich
		secretes source stimulates stores synthesizes toxic transmits transports treat treated treats vector`)
)
