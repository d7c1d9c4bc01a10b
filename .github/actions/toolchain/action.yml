name: Toolchain
description: Rust, Node and the npm packages

inputs:
  targets:
    description: More Rust targets, separated by commas
    default: ''

runs:
  using: composite
  steps:
    # A fixed version, so that a new lint cannot fail a release.
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: '1.95'
        components: clippy,rustfmt
        targets: ${{ inputs.targets }}
    - if: github.ref_type != 'tag'
      uses: Swatinem/rust-cache@v2
      with:
        cache-directories: ~/.cache/turnery
    - uses: actions/setup-node@v5
      with:
        node-version: 24
    - run: npm ci
      shell: bash
