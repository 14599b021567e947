name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        # The oldest Ubuntu on offer, since a program needs at least the glibc it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install --locked --path . --root stage --target-dir target
      - name: Pack
        run: |
          name="parlour-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH"
          mkdir dist "$name"
          cp -r stage/bin/* README.md LICENSE-* assets/fonts/OFL.txt docs "$name"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi
      - if: runner.os == 'Linux'
        run: packaging/build-deb dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist
  publish:
    needs: build
    runs-on: ubuntu-latest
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
