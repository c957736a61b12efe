package language

// Dep is a Universal Dependencies relation between a token and its head.
type Dep uint8

// The relations.
const (
	NoDep Dep = iota
	DepAcl
	DepAclRelcl
	DepAdvcl
	DepAdvclRelcl
	DepAdvmod
	DepAmod
	DepAppos
	DepAux
	DepAuxPass
	DepCase
	DepCc
	DepCcPreconj
	DepCcomp
	DepCompound
	DepCompoundPrt
	DepConj
	DepCop
	DepCsubj
	DepCsubjOuter
	DepCsubjPass
	DepDep
	DepDet
	DepDetPredet
	DepDiscourse
	DepDislocated
	DepExpl
	DepFixed
	DepFlat
	DepGoeswith
	DepIobj
	DepList
	DepMark
	DepNmod
	DepNmodDesc
	DepNmodPoss
	DepNmodUnmarked
	DepNsubj
	DepNsubjOuter
	DepNsubjPass
	DepNummod
	DepObj
	DepObl
	DepOblAgent
	DepOblUnmarked
	DepOrphan
	DepParataxis
	DepPunct
	DepReparandum
	DepRoot
	DepVocative
	DepXcomp
	DepCount
)

var depNames = [DepCount]string{
	NoDep:  "_",
	DepAcl: "acl", DepAclRelcl: "acl:relcl", DepAdvcl: "advcl", DepAdvclRelcl: "advcl:relcl",
	DepAdvmod: "advmod", DepAmod: "amod", DepAppos: "appos", DepAux: "aux",
	DepAuxPass: "aux:pass", DepCase: "case", DepCc: "cc", DepCcPreconj: "cc:preconj",
	DepCcomp: "ccomp", DepCompound: "compound", DepCompoundPrt: "compound:prt", DepConj: "conj",
	DepCop: "cop", DepCsubj: "csubj", DepCsubjOuter: "csubj:outer", DepCsubjPass: "csubj:pass",
	DepDep: "dep", DepDet: "det", DepDetPredet: "det:predet", DepDiscourse: "discourse",
	DepDislocated: "dislocated", DepExpl: "expl", DepFixed: "fixed", DepFlat: "flat",
	DepGoeswith: "goeswith", DepIobj: "iobj", DepList: "list", DepMark: "mark",
	DepNmod: "nmod", DepNmodDesc: "nmod:desc", DepNmodPoss: "nmod:poss", DepNmodUnmarked: "nmod:unmarked",
	DepNsubj: "nsubj", DepNsubjOuter: "nsubj:outer", DepNsubjPass: "nsubj:pass", DepNummod: "nummod",
	DepObj: "obj", DepObl: "obl", DepOblAgent: "obl:agent", DepOblUnmarked: "obl:unmarked",
	DepOrphan: "orphan", DepParataxis: "parataxis", DepPunct: "punct", DepReparandum: "reparandum",
	DepRoot: "root", DepVocative: "vocative", DepXcomp: "xcomp",
}

func (d Dep) String() string { return depNames[d] }
