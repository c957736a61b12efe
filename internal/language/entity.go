package language

// Entity is the type of a named entity, a date or a number.
type Entity uint8

// The types of entity.
const (
	NoEntity Entity = iota
	Person
	Organization
	Location
	Miscellaneous
	Date
	Number
	EntityCount
)

var entityNames = [EntityCount]string{
	NoEntity: "_",
	Person:   "PER", Organization: "ORG", Location: "LOC", Miscellaneous: "MISC",
	Date: "DATE", Number: "NUM",
}

func (e Entity) String() string { return entityNames[e] }
