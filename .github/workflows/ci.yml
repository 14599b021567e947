name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
  public-interface:
    runs-on: ubuntu-24.04
    env:
      # The check ignores Cargo.lock.
      CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: fallback
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      # Below version 1.0 a new minor version would excuse any break, so the kind of release is stated.
      - uses: obi1kenobi/cargo-semver-checks-action@v2
        with:
          baseline-rev: 75180be
          release-type: minor
          feature-group: default-features
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked
