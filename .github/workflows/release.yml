# Pushing a tag such as v0.1.0 builds study for each system, and makes a release of the files.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { target: x86_64-pc-windows-gnu, system: ubuntu-latest }
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-latest, can_run: true }
          - { target: aarch64-apple-darwin, system: macos-latest, can_run: true }
          - { target: x86_64-apple-darwin, system: macos-latest }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - if: contains(matrix.target, 'windows')
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - run: .ci/package "$TARGET"
      - if: matrix.can_run
        run: |
          study=target/$TARGET/release/study
          "$study" show 42862 python | "$study" judge 42862 -
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/dist/*
          if-no-files-found: error

  # Only this job may write, and it runs none of the project's code or its dependencies'.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum study* > SHA256SUMS
      # The release is already there if the tag was made on GitHub's page for releases.
      - run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" study* SHA256SUMS --clobber
          else
            gh release create "$GITHUB_REF_NAME" study* SHA256SUMS --verify-tag --generate-notes
          fi
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
