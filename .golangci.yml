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
    - lll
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
    lll:
      line-length: 140
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # The QF checks are an editor's optional rewrites. Every package must say its job (ST1000).
      checks: [all, -QF*, -ST1003, -ST1020, -ST1021, -ST1022]
    depguard:
      # Tests and their helpers may reach further.
      rules:
        libraries:
          files: ["**/internal/**", "!**/tools/**", "!$test"]
          deny:
            - {pkg: github.com/spf13/cobra, desc: "flags and printing belong to cmd/espalier"}
            - {pkg: espalier/tools, desc: "training and benchmark code stays out of the binary"}
        offline:
          files: ["$all", "!**/internal/run/fetch/**", "!**/internal/serve/review/**", "!**/tools/**", "!$test"]
          deny:
            - {pkg: net/http$, desc: "only fetch reaches the network, and only review serves pages"}
        portable:
          files: ["$all"]
          deny:
            - {pkg: C$, desc: "the binary builds without cgo"}
            - {pkg: math/rand$, desc: "math/rand/v2 has seeded generators whose output never changes"}
        # Each folder of internal/ may import only those before it.
        base:
          files: ["**/internal/base/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/engine, desc: &order "imports point one way: see docs/architecture.md"}
            - {pkg: espalier/internal/language, desc: *order}
            - {pkg: espalier/internal/document, desc: *order}
            - {pkg: espalier/internal/ontology, desc: *order}
            - {pkg: espalier/internal/fact, desc: *order}
            - {pkg: espalier/internal/read, desc: *order}
            - {pkg: espalier/internal/weigh, desc: *order}
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        engine:
          files: ["**/internal/engine/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/language, desc: *order}
            - {pkg: espalier/internal/document, desc: *order}
            - {pkg: espalier/internal/ontology, desc: *order}
            - {pkg: espalier/internal/fact, desc: *order}
            - {pkg: espalier/internal/read, desc: *order}
            - {pkg: espalier/internal/weigh, desc: *order}
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        language:
          files: ["**/internal/language/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/document, desc: *order}
            - {pkg: espalier/internal/ontology, desc: *order}
            - {pkg: espalier/internal/fact, desc: *order}
            - {pkg: espalier/internal/read, desc: *order}
            - {pkg: espalier/internal/weigh, desc: *order}
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        document:
          files: ["**/internal/document/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/ontology, desc: *order}
            - {pkg: espalier/internal/fact, desc: *order}
            - {pkg: espalier/internal/read, desc: *order}
            - {pkg: espalier/internal/weigh, desc: *order}
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        ontology:
          files: ["**/internal/ontology/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/fact, desc: *order}
            - {pkg: espalier/internal/read, desc: *order}
            - {pkg: espalier/internal/weigh, desc: *order}
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        fact:
          files: ["**/internal/fact/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/read, desc: *order}
            - {pkg: espalier/internal/weigh, desc: *order}
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        read:
          files: ["**/internal/read/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/weigh, desc: *order}
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        weigh:
          files: ["**/internal/weigh/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/store, desc: *order}
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
            - {pkg: espalier/internal/document, desc: &observations "weigh sees only observations, never documents"}
            - {pkg: espalier/internal/read$, desc: *observations}
        store:
          files: ["**/internal/store/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/curate, desc: *order}
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        curate:
          files: ["**/internal/curate/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/output, desc: *order}
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        output:
          files: ["**/internal/output/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/run, desc: *order}
            - {pkg: espalier/internal/serve, desc: *order}
        run:
          files: ["**/internal/run/**", "!**/*test/**", "!$test"]
          deny:
            - {pkg: espalier/internal/serve, desc: *order}
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
