name: Test

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with:
          targets: wasm32-unknown-unknown
      - run: cargo xtask test
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: screenshots
          path: tests/screenshots

  cross-check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with:
          targets: aarch64-apple-darwin,aarch64-apple-ios,aarch64-linux-android,x86_64-pc-windows-msvc
      - run: cargo xtask cross-check

  licences:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-deny@0.19,cargo-machete
      - run: cargo xtask licences
