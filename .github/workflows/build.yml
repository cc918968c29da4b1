# Runs the tests on each system. For a tag, it attaches their programs and the page to the release,
# and publishes the page. For that, the repository's Pages must take its source from GitHub Actions,
# and its `github-pages` environment must allow tags that match `v*`.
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
        runner: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked
      - if: github.ref_type == 'tag'
        run: .ci/download
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.runner }}
          path: target/download/muster-*

  page:
    runs-on: ubuntu-latest
    env:
      # Chrome comes with the runner, and Ubuntu has Chromium only as a snap.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
      - run: src/page/build
      # The page's prices are compared with the program's.
      - run: cargo build --locked
      - run: npm run check && npm test
        working-directory: src/page
      - run: zip -r muster-site.zip site && tar -cf artifact.tar -C site .
        working-directory: target/page
      - uses: actions/upload-artifact@v7
        with:
          name: download-page
          path: target/page/muster*
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: target/page/artifact.tar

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
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          path: download
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file docs/installing.md
          gh release upload "$GITHUB_REF_NAME" download/* --clobber

  publish:
    if: github.ref_type == 'tag'
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
