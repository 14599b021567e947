name: Release
on:
  push:
    tags: ["v*"]
  # Builds the packages as artifacts, and publishes nothing.
  workflow_dispatch:
permissions:
  contents: read
env:
  HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
  DEBEMAIL: ${{ vars.CONTACT_ADDRESS }}
jobs:
  on-debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04, script: build-linux }
          - { name: linux-arm, runner: ubuntu-24.04-arm, script: build-linux }
          - { name: windows, runner: ubuntu-24.04, script: build-windows }
    runs-on: ${{ matrix.runner }}
    # A program needs the glibc that it was built with, so that must not move with the runner.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: packaging/${{ matrix.script }} dist
      - if: matrix.script == 'build-linux'
        run: |
          apt-get install -y --no-install-recommends lintian
          lintian --allow-root --fail-on error,warning dist/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: packaging/build-macos dist
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist
  publish:
    if: github.ref_type == 'tag'
    needs: [on-debian, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
