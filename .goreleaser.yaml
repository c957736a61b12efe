# To make a release, with GoReleaser 2 on Linux or macOS, in a clone with nothing uncommitted:
#
#   .ci/run && git tag v1.0.0 && goreleaser release --clean
#
# dist/ then holds six archives, two Debian packages and checksums.txt. Nothing is uploaded. --snapshot builds without a tag.
version: 2

project_name: espalier

before:
  hooks:
    - tools/release-files

builds:
  - main: ./cmd/espalier
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true] # by its commit, a build knows the shards of its siblings
    ldflags: ["-s -w -X espalier/internal/base/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    wrap_in_directory: true
    files:
      - LICENSE
      - NOTICE
      - README.md
      - CHANGELOG.md
      - docs
      - examples
      - {src: release-files, dst: .}

nfpms:
  - formats: [deb]
    description: Grow an ontology from documents
    maintainer: The Espalier authors
    license: Apache-2.0 AND CC-BY-SA-4.0
    section: science
    recommends: [ca-certificates] # for fetch
    contents:
      - {src: LICENSE, dst: /usr/share/doc/espalier/copyright}
      - {src: NOTICE, dst: /usr/share/doc/espalier/NOTICE}
      - {src: README.md, dst: /usr/share/doc/espalier/README.md}
      - {src: CHANGELOG.md, dst: /usr/share/doc/espalier/CHANGELOG.md}
      - {src: release-files/THIRD-PARTY, dst: /usr/share/doc/espalier/THIRD-PARTY}
      - {src: examples, dst: /usr/share/doc/espalier/examples, type: tree}
      - {src: docs, dst: /usr/share/doc/espalier/docs, type: tree}
      - {src: release-files/completions/espalier.bash, dst: /usr/share/bash-completion/completions/espalier}
      - {src: release-files/completions/espalier.zsh, dst: /usr/share/zsh/vendor-completions/_espalier}
      - {src: release-files/completions/espalier.fish, dst: /usr/share/fish/vendor_completions.d/espalier.fish}

checksum:
  name_template: checksums.txt

release:
  disable: true # the files in dist/ are the release
