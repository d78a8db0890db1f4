# Builds and tries the installer and the archives on each system. For a tag such as v1.0.0, attaches them all to that release.
name: Apps

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, because the app needs about as new a glibc as it was built with.
          - { system: linux, runner: ubuntu-latest, container: "python:3.11-bookworm", installer: .deb }
          - { system: windows, runner: windows-latest, installer: -setup.exe }
          - { system: macos, runner: macos-latest, installer: .dmg }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS, which the runner lacks
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python -m pip install ".[build]"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "conifer-table ${GITHUB_REF_NAME#v}" = "$(python -m game --version | tr -d '\r')"
      - run: python build/make.py --test
      - name: Check that the installer was made
        env:
          ENDING: ${{ matrix.installer }}
        run: ls dist/*"$ENDING"
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - name: Attach the apps, to a new draft if the tag has no release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./* --clobber
