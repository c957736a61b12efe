version: "2"

run:
  timeout: 15m

formatters:
  enable: [gofmt]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocritic
    - intrange
    - makezero
    - nilnesserr
    - nolintlint
    - reassign
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # A bufio.Writer keeps its first error for Flush, which is checked.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteRune
        - (*bufio.Writer).WriteString
    gocritic:
      disabled-checks: [ifElseChain]
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # The QF checks are an editor's optional rewrites. Every package must say its job (ST1000).
      checks: [all, -QF*, -ST1003, -ST1020, -ST1021, -ST1022]
    depguard:
      # Imports point one way, from the commands down to the engines. Tests may reach further.
      rules:
        libraries:
          files: ["**/internal/**", "!**/tools/**", "!$test"]
          deny:
            - {pkg: github.com/spf13/cobra, desc: "flags and printing belong to cmd/espalier"}
            - {pkg: espalier/tools, desc: "training and benchmark code stays out of the binary"}
        offline:
          files: ["$all", "!**/internal/search/**", "!**/internal/review/**", "!**/tools/**", "!$test"]
          deny:
            - {pkg: net/http$, desc: "only search reaches the network, and only review serves pages"}
        portable:
          files: ["$all"]
          deny:
            - {pkg: C$, desc: "the binary builds without cgo"}
            - {pkg: math/rand$, desc: "math/rand/v2 has seeded generators whose output never changes"}
        engines:
          files: ["**/internal/prolog/**", "**/internal/ilp/**", "**/internal/mln/**", "**/internal/logistic/**", "!$test"]
          deny:
            - {pkg: espalier/internal/language, desc: &general "the engines are general: they know nothing of text or ontologies"}
            - {pkg: espalier/internal/wordnet, desc: *general}
            - {pkg: espalier/internal/document, desc: *general}
            - {pkg: espalier/internal/ontology, desc: *general}
            - {pkg: espalier/internal/observation, desc: *general}
            - {pkg: espalier/internal/fact, desc: *general}
        sources:
          files: ["**/internal/language/**", "**/internal/wordnet/**", "**/internal/document/**", "**/internal/ontology/**", "!$test"]
          deny:
            - {pkg: espalier/internal/observation, desc: &below "text, WordNet and ontologies lie below the method, which imports them"}
            - {pkg: espalier/internal/fact, desc: *below}
            - {pkg: espalier/internal/read, desc: *below}
            - {pkg: espalier/internal/weigh, desc: *below}
        read:
          files: ["**/internal/read/**", "!$test"]
          deny:
            - {pkg: espalier/internal/weigh, desc: &pure "read is a pure function of one document and the ontology, so it can run anywhere"}
            - {pkg: espalier/internal/store, desc: *pure}
        weigh:
          files: ["**/internal/weigh/**", "!$test"]
          deny:
            - {pkg: espalier/internal/document, desc: &observations "weigh sees only the observations that it is handed, never documents"}
            - {pkg: espalier/internal/read, desc: *observations}
            - {pkg: espalier/internal/store, desc: *observations}
        logic:
          files:
            - "**/internal/{prolog,ilp,mln,logistic,language,wordnet,document,ontology,openie,read,weigh}/**"
            - "!$test"
          deny:
            - {pkg: espalier/internal/grow, desc: &above "the run and its outputs call the logic, never the other way round"}
            - {pkg: espalier/internal/store, desc: *above}
            - {pkg: espalier/internal/export, desc: *above}
            - {pkg: espalier/internal/report, desc: *above}
            - {pkg: espalier/internal/review, desc: *above}
            - {pkg: espalier/internal/search, desc: *above}
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
