package extract

// What the commands and environments of LaTeX and its usual packages mean.
var (
	texSymbols = map[string]string{
		"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "zeta": "ζ", "eta": "η", "theta": "θ",
		"iota": "ι", "kappa": "κ", "lambda": "λ", "mu": "μ", "nu": "ν", "xi": "ξ", "pi": "π", "rho": "ρ", "sigma": "σ",
		"tau": "τ", "upsilon": "υ", "phi": "φ", "chi": "χ", "psi": "ψ", "omega": "ω", "Gamma": "Γ", "Delta": "Δ", "Theta": "Θ",
		"Lambda": "Λ", "Xi": "Ξ", "Pi": "Π", "Sigma": "Σ", "Phi": "Φ", "Psi": "Ψ", "Omega": "Ω", "varepsilon": "ε",
		"varphi": "φ", "upalpha": "α", "upbeta": "β", "upgamma": "γ", "upmu": "μ", "textalpha": "α", "textbeta": "β",
		"textgamma": "γ", "textmu": "μ", "ss": "ß", "o": "ø", "O": "Ø", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å",
		"AA": "Å", "l": "ł", "L": "Ł", "i": "ı", "times": "×", "pm": "±", "leq": "≤", "le": "≤", "geq": "≥", "ge": "≥",
		"sim": "~", "approx": "≈", "circ": "°", "to": "→", "rightarrow": "→", "ldots": "…", "dots": "…", "cdot": "·",
		"prime": "′", "infty": "∞", "odot": "☉", "textdegree": "°", "textendash": "–", "textemdash": "—", "textquotesingle": "'",
		"textless": "<", "textgreater": ">", "ampersand": "&", "%": "%", "&": "&", "$": "$", "#": "#", "_": "_", "{": "{",
		"}": "}", " ": " ", "\n": " ", ",": " ", ";": " ", ":": " ", "quad": " ", "qquad": " ", "and": " ", "LaTeX": "LaTeX",
		"TeX": "TeX",
	}
	// texDropped says how many of a command's arguments are not prose.
	texDropped = map[string]int{
		"label": 1, "ref": 1, "eqref": 1, "autoref": 1, "cref": 1, "Cref": 1, "pageref": 1, "includegraphics": 1, "input": 1,
		"include": 1, "bibliography": 1, "bibliographystyle": 1, "usepackage": 1, "documentclass": 1, "author": 1,
		"affiliation": 1, "address": 1, "email": 1, "date": 1, "thanks": 1, "vspace": 1, "hspace": 1, "index": 1, "url": 1,
		"href": 1, "color": 1, "textcolor": 1, "pagestyle": 1, "thispagestyle": 1, "cline": 1, "cmidrule": 1, "hypertarget": 1,
		"scalebox": 1, "newcommand": 2, "renewcommand": 2, "providecommand": 2, "setlength": 2, "setcounter": 2,
		"multicolumn": 2, "multirow": 2, "resizebox": 2, "newenvironment": 3, "addcontentsline": 3,
	}
	texAccents = map[string]rune{
		"`": 0x300, "'": 0x301, "^": 0x302, "~": 0x303, "=": 0x304, "u": 0x306, ".": 0x307, "\"": 0x308, "r": 0x30A, "H": 0x30B,
		"v": 0x30C, "c": 0x327, "k": 0x328,
	}
	texHeadings = map[string]int{
		"title": 1, "part": 2, "chapter": 3, "section": 4, "subsection": 5, "subsubsection": 6, "paragraph": 7,
	}
	texTakesText = map[string]bool{
		"begin": true, "end": true, "textsuperscript": true, "texttt": true, "footnote": true, "caption": true, "text": true,
		"mbox": true, "textrm": true, "ensuremath": true,
	}
	texSkipped = map[string]bool{
		"equation": true, "align": true, "alignat": true, "eqnarray": true, "gather": true, "multline": true,
		"displaymath": true, "verbatim": true, "Verbatim": true, "lstlisting": true, "minted": true, "Highlighting": true,
		"comment": true, "tikzpicture": true, "picture": true, "algorithmic": true, "thebibliography": true,
	}
)
