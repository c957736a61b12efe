package predicate

// The patterns. The first six are the seven of Lima et al., whose "and other" and "or other" are one here.
const (
	IsA         = "is_a"        // X is a C
	SuchAs      = "such_as"     // Cs such as X
	SuchCAs     = "such_c_as"   // such Cs as X
	Especially  = "especially"  // Cs, especially X
	Including   = "including"   // Cs including X
	AndOther    = "and_other"   // X and other Cs
	ClassedAs   = "classed_as"  // X is classified as a C
	Reversed    = "reversed"    // the largest C is X
	Include     = "include"     // Cs include X
	Like        = "like"        // Cs like X
	ForExample  = "for_example" // Cs, e.g. X
	Except      = "except"      // all Cs except X
	Colon       = "colon"       // Cs: X
	Brackets    = "brackets"    // Cs (X, Y)
	Bullets     = "bullets"     // Cs: - X
	Called      = "called"      // a C called X
	Apposition  = "apposition"  // X, a C,
	Introduced  = "introduced"  // the C X
	NameOf      = "name_of"     // the C of X
	LikeOther   = "like_other"  // like other Cs, X
	LearnedPath = "path"        // one of paths.tsv
	OwnHead     = "own_head"    // the snowy owl is an owl
)
