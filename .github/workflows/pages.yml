# Publishes the browser build. In the repository's settings, Pages must have GitHub Actions as its source.
name: Pages

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with:
          targets: wasm32-unknown-unknown
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask web --release
      - run: cargo xtask place "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v4
