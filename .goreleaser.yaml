# Build every archive and the .deb into dist/ with:
#   go run github.com/goreleaser/goreleaser/v2@v2.17.0 release --snapshot --clean
version: 2
project_name: worksheet

before:
  hooks:
    - sh -c 'mkdir -p .generated && echo "*" > .generated/.gitignore'
    - sh -c 'go run ./cmd/worksheet man > .generated/worksheet.1 && gzip -9nkf .generated/worksheet.1'
    - sh -c 'for shell in bash zsh fish; do go run ./cmd/worksheet completion $shell > .generated/worksheet.$shell || exit; done'
    - sh -c 'go run ./cmd/worksheet completion powershell > .generated/worksheet.ps1'

builds:
  - main: ./cmd/worksheet
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath, -buildvcs=true]
    # The version comes from Go's own build information.
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    wrap_in_directory: true
    files:
      - README.md
      - docs/*
      - {src: .generated/worksheet.1, dst: man, strip_parent: true}
      - {src: ".generated/worksheet.{bash,zsh,fish,ps1}", dst: completions, strip_parent: true}

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: The worksheet project
    section: utils
    description: |-
      Audit a belief, one piece of evidence at a time
      Write down the case for and against, weigh each piece with the total out of
      sight, and let Bayes' theorem do the adding. The record is a plain YAML file.
    contents:
      - {src: .generated/worksheet.1.gz, dst: /usr/share/man/man1/worksheet.1.gz, file_info: {mode: 0644}}
      - {src: .generated/worksheet.bash, dst: /usr/share/bash-completion/completions/worksheet, file_info: {mode: 0644}}
      - {src: .generated/worksheet.zsh, dst: /usr/share/zsh/vendor-completions/_worksheet, file_info: {mode: 0644}}
      - {src: .generated/worksheet.fish, dst: /usr/share/fish/vendor_completions.d/worksheet.fish, file_info: {mode: 0644}}
      - {src: README.md, dst: /usr/share/doc/worksheet/README.md, file_info: {mode: 0644}}
      - {src: docs, dst: /usr/share/doc/worksheet/docs, type: tree}

changelog:
  disable: true

# The files in dist/ are the release; nothing is uploaded.
release:
  disable: true
