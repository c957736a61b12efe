package fact

// HeldShare scales the probability of a relation that is held back although it may be true, as few such are merged as they are.
const HeldShare = 0.4

// ProposedProperty starts the id by which a curator decides on all relations with a phrase that the ontology has no property for.
const ProposedProperty = "property:"
