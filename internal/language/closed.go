package language

// IsNegation reports whether a word in lower case denies, or all but denies, what it goes with.
var IsNegation = WordSet(`not n't n’t never no neither nor none nobody nothing cannot don't doesn't didn't hardly rarely seldom`)

// IsFunctionWord reports whether a word in lower case serves grammar, whatever else a dictionary has under its spelling.
var IsFunctionWord = WordSet(`a an the this these those another other no more one two
	i he it us ours who whose whoever whatever whichever there where whenever wherever else
	be is are was were do does has have can may will
	across as at before by for from in into of on onto out through to unto up upon via with within versus plus minus
	or so either neither whether whereas while since because`)
