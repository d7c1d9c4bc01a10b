# docs/releasing.md lists the secrets. A platform that lacks one is built unsigned, and named so.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  TURNERY_SITE: ${{ vars.TURNERY_SITE }}
  TURNERY_SERVER: ${{ vars.TURNERY_SERVER }}

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag is the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  linux:
    needs: version
    runs-on: ubuntu-24.04
    # The packages run on systems as old as the one that builds them.
    container: buildpack-deps:bookworm
    env:
      SIGNED: ${{ secrets.TAURI_SIGNING_RPM_KEY != '' }}
      TURNERY_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      TURNERY_MAINTAINER: ${{ vars.TURNERY_MAINTAINER }}
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/toolchain
        with:
          targets: wasm32-unknown-unknown
      - run: cargo xtask build
      - run: cargo xtask package --no-build
        env:
          TAURI_SIGNING_RPM_KEY: ${{ secrets.TAURI_SIGNING_RPM_KEY }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ secrets.TAURI_SIGNING_RPM_KEY_PASSPHRASE }}
      - run: packaging/collect.sh target/packages/turnery*
      - uses: actions/upload-artifact@v5
        with:
          name: release-linux
          path: release

  install-check:
    needs: linux
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - uses: actions/download-artifact@v6
        with:
          name: release-linux
          path: release
      - run: cargo xtask install-check release/*.deb

  macos:
    needs: version
    runs-on: macos-15
    env:
      SIGNED: >-
        ${{ secrets.APPLE_CERTIFICATE != '' && secrets.APPLE_CERTIFICATE_PASSWORD != ''
        && secrets.APPLE_SIGNING_IDENTITY != '' && secrets.APPLE_ID != ''
        && secrets.APPLE_PASSWORD != '' && secrets.APPLE_TEAM_ID != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with:
          targets: aarch64-apple-darwin,x86_64-apple-darwin
      - run: cargo xtask bundle-config aarch64-apple-darwin x86_64-apple-darwin >release.json
      - name: Build, sign and notarise
        if: env.SIGNED == 'true'
        run: npm run tauri -- build --target universal-apple-darwin --config release.json
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Build with only the ad hoc signature that Apple silicon needs
        if: env.SIGNED != 'true'
        run: npm run tauri -- build --target universal-apple-darwin --config release.json
        env:
          APPLE_SIGNING_IDENTITY: '-'
      - run: packaging/collect.sh target/universal-apple-darwin/release/bundle/dmg/*.dmg
      - uses: actions/upload-artifact@v5
        with:
          name: release-macos
          path: release

  windows:
    needs: version
    runs-on: windows-2025
    env:
      SIGNED: ${{ secrets.WINDOWS_CERTIFICATE != '' && secrets.WINDOWS_CERTIFICATE_PASSWORD != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: cargo xtask bundle-config x86_64-pc-windows-msvc >release.json
      - run: echo '{}' >signing.json
      - name: Import the certificate
        if: env.SIGNED == 'true'
        shell: pwsh
        run: |
          Set-Content "$env:RUNNER_TEMP/certificate.txt" $env:WINDOWS_CERTIFICATE
          certutil -decode "$env:RUNNER_TEMP/certificate.txt" "$env:RUNNER_TEMP/certificate.pfx"
          $password = ConvertTo-SecureString $env:WINDOWS_CERTIFICATE_PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate "$env:RUNNER_TEMP/certificate.pfx" Cert:\CurrentUser\My -Password $password
          $windows = @{
            certificateThumbprint = ($imported | Where-Object HasPrivateKey).Thumbprint
            timestampUrl = 'http://timestamp.digicert.com'
            tsp = $true
          }
          @{ bundle = @{ windows = $windows } } | ConvertTo-Json -Depth 3 | Set-Content signing.json
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
      - run: npm run tauri -- build --config release.json --config signing.json
      - run: packaging/collect.sh target/release/bundle/nsis/*.exe
      - uses: actions/upload-artifact@v5
        with:
          name: release-windows
          path: release

  # Phones sign in through the site, so without one they are left out.
  ios:
    needs: version
    if: vars.TURNERY_SITE != ''
    runs-on: macos-26
    env:
      SIGNED: >-
        ${{ secrets.IOS_CERTIFICATE != '' && secrets.IOS_CERTIFICATE_PASSWORD != ''
        && secrets.IOS_MOBILE_PROVISION != '' && secrets.APPLE_TEAM_ID != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with:
          targets: aarch64-apple-ios
      - run: cargo xtask bundle-config aarch64-apple-ios >release.json
      - run: cargo xtask phone-project ios
      - name: Build and sign
        if: env.SIGNED == 'true'
        run: npm run tauri -- ios build --export-method app-store-connect --config release.json
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - name: Build unsigned
        if: env.SIGNED != 'true'
        run: npm run tauri -- ios build --no-sign --config release.json
      - run: packaging/collect.sh src-tauri/gen/apple/build/arm64/*.ipa
      - uses: actions/upload-artifact@v5
        with:
          name: release-ios
          path: release

  android:
    needs: version
    if: vars.TURNERY_SITE != ''
    runs-on: ubuntu-24.04
    env:
      SIGNED: >-
        ${{ secrets.ANDROID_KEY_BASE64 != '' && secrets.ANDROID_KEY_ALIAS != ''
        && secrets.ANDROID_KEY_PASSWORD != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
        with:
          targets: aarch64-linux-android
      - name: Choose an NDK that aligns libraries to 16 kB pages
        run: echo "NDK_HOME=$ANDROID_NDK_LATEST_HOME" >>"$GITHUB_ENV"
      - run: cargo xtask bundle-config aarch64-linux-android >release.json
      - run: cargo xtask phone-project android
      - name: Build
        run: |
          npm run tauri -- android build --apk --aab --target aarch64 --config release.json
          outputs=src-tauri/gen/android/app/build/outputs
          cp "$outputs"/apk/universal/release/*.apk "Turnery_${GITHUB_REF_NAME#v}.apk"
          cp "$outputs"/bundle/universalRelease/*.aab "Turnery_${GITHUB_REF_NAME#v}.aab"
      - name: Sign
        if: env.SIGNED == 'true'
        run: |
          store=$RUNNER_TEMP/keystore.jks
          base64 --decode <<<"$ANDROID_KEY_BASE64" >"$store"
          signers=("$ANDROID_HOME"/build-tools/*/apksigner)
          "${signers[-1]}" sign --ks "$store" --ks-key-alias "$ANDROID_KEY_ALIAS" \
            --ks-pass env:ANDROID_KEY_PASSWORD Turnery_*.apk
          jarsigner -keystore "$store" -storepass:env ANDROID_KEY_PASSWORD Turnery_*.aab "$ANDROID_KEY_ALIAS"
        env:
          ANDROID_KEY_BASE64: ${{ secrets.ANDROID_KEY_BASE64 }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
      - run: packaging/collect.sh Turnery_*.apk Turnery_*.aab
      - uses: actions/upload-artifact@v5
        with:
          name: release-android
          path: release

  draft:
    needs: [test, install-check, macos, windows, ios, android]
    if: ${{ !cancelled() && !failure() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - uses: actions/download-artifact@v6
        with:
          pattern: release-*
          merge-multiple: true
          path: release
      - run: cargo xtask checksums release
        env:
          TAURI_SIGNING_RPM_KEY: ${{ secrets.TAURI_SIGNING_RPM_KEY }}
          TAURI_SIGNING_RPM_KEY_PASSPHRASE: ${{ secrets.TAURI_SIGNING_RPM_KEY_PASSPHRASE }}
      - name: Draft the release
        run: |
          notes=
          if compgen -G 'release/UNSIGNED-*'; then
            notes='Files named UNSIGNED were built without signing keys. Systems warn about them or refuse them.'
          fi
          if [[ -z $TURNERY_SITE ]]; then
            notes+=' There are no builds for phones, because no site was set.'
          fi
          gh release create "$GITHUB_REF_NAME" release/* --draft --verify-tag --generate-notes \
            --title "Turnery ${GITHUB_REF_NAME#v}" --notes "$notes"
        env:
          GH_TOKEN: ${{ github.token }}
