# Runs the tests on each system. For a tag, it attaches their programs and the page to the release.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-latest, name: macos-arm64 }
          # With its C runtime inside, the program needs nothing else installed.
          - { runner: windows-latest, name: windows-x86_64, flags: "-C target-feature=+crt-static" }
    runs-on: ${{ matrix.runner }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      NAME: muster-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked
      - if: github.ref_type == 'tag'
        run: |
          cargo build --locked --profile dist
          mkdir download
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "download/$NAME.zip" ./target/dist/muster.exe LICENSE
          else
            tar -czf "download/$NAME.tar.gz" LICENSE -C target/dist muster
          fi
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: download/*

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: src/page/build
      - run: cd target/page && zip -r muster-site.zip site
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/page/muster*

  release:
    if: github.ref_type == 'tag'
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: download
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" download/* --clobber
