version: 2

project_name: espalier

before:
  hooks:
    - mkdir -p completions
    - sh -c 'go build -o completions/espalier ./cmd/espalier && for shell in bash zsh fish; do completions/espalier completion $shell > completions/espalier.$shell; done && rm completions/espalier'

builds:
  - main: ./cmd/espalier
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X espalier/internal/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    wrap_in_directory: true
    files: [LICENSE, NOTICE, README*, completions/*, docs, examples]

nfpms:
  - formats: [deb]
    description: Grow an ontology from documents
    maintainer: The Espalier authors
    license: Apache-2.0
    section: science
    recommends: [ca-certificates] # for fetch
    contents:
      - {src: LICENSE, dst: /usr/share/doc/espalier/copyright}
      - {src: NOTICE, dst: /usr/share/doc/espalier/NOTICE}
      - {src: docs, dst: /usr/share/doc/espalier/docs, type: tree}
      - {src: completions/espalier.bash, dst: /usr/share/bash-completion/completions/espalier}
      - {src: completions/espalier.zsh, dst: /usr/share/zsh/vendor-completions/_espalier}
      - {src: completions/espalier.fish, dst: /usr/share/fish/vendor_completions.d/espalier.fish}

checksum:
  name_template: checksums.txt

release:
  disable: true # the files in dist/ are the release
