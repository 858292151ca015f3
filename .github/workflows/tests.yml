# Lints and tests the judge itself. judge.yml judges the entries.
name: tests

on:
  pull_request:
  push:
    branches: ["**"]

permissions:
  contents: read

jobs:
  test:
    # A trigger cannot name the default branch, so pushes to the others are left out here.
    if: github.event_name == 'pull_request' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      # .ci/run is written for Debian. This image adds a current Rust to it.
      image: rust:1-bookworm
      # Docker otherwise denies bubblewrap its namespaces.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-node@v7
        with:
          node-version: "20"

      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none

      - run: .ci/run
