name: Packages

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux runner, because the programs need at least its C library.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: packaging/build.sh
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/packages/bondesjakk[-_]*
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Bondesjakk $GITHUB_REF_NAME" packages/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
