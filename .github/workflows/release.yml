# Builds every installer for a tag such as v0.1.0, and puts them in a draft release.
# docs/contributing.md lists the secrets for signing. Without them the installers are unsigned.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu with WebKitGTK 4.1, since a program needs the C library it was built on.
        include:
          - { name: linux, runner: ubuntu-22.04, bundles: "deb,appimage", features: window }
          - { name: linux-cuda, runner: ubuntu-22.04, bundles: deb, features: cuda }
          - { name: windows, runner: windows-2022, bundles: nsis, features: window }
          - { name: windows-cuda, runner: windows-2022, bundles: nsis, features: cuda }
          - { name: macos, runner: macos-15, bundles: dmg, features: metal }
    defaults:
      run:
        shell: bash
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
      # The runner has no card to ask. Kernels for 8.0 also run on every later card.
      CUDA_COMPUTE_CAP: "80"
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      SIGN_MACOS: ${{ secrets.APPLE_CERTIFICATE != '' }}
      NOTARISE: ${{ secrets.APPLE_ID != '' && secrets.APPLE_PASSWORD != '' && secrets.APPLE_TEAM_ID != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal

      - name: Install the CUDA toolkit
        if: matrix.features == 'cuda'
        uses: Jimver/cuda-toolkit@v0.2.23
        with:
          cuda: 12.6.0
      - name: Put the C++ compiler where nvcc finds it
        if: matrix.name == 'windows-cuda'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Keep Git's link.exe from hiding the linker
        if: matrix.name == 'windows-cuda'
        run: rm /usr/bin/link.exe

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Take the Windows certificate
        if: runner.os == 'Windows' && env.SIGN_WINDOWS == 'true'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.pfx"
          echo "WINDOWS_CERTIFICATE_FILE=$RUNNER_TEMP/certificate.pfx" >> "$GITHUB_ENV"
          tools=("/c/Program Files (x86)/Windows Kits/10/bin/"10.*/x64)
          cygpath -w "${tools[-1]}" >> "$GITHUB_PATH"

      - name: Build
        if: runner.os != 'macOS' || env.SIGN_MACOS != 'true'
        env:
          # Apple silicon runs nothing without at least this ad hoc signature.
          APPLE_SIGNING_IDENTITY: "-"
          WINDOWS_CERTIFICATE_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
        run: scripts/package ${{ matrix.bundles }} ${{ matrix.features }}
      - name: Build, sign and notarise
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # Tauri tries to notarise whenever these are set, even to nothing.
        run: |
          [ "$NOTARISE" = true ] || unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          scripts/package ${{ matrix.bundles }} ${{ matrix.features }}

      - name: Run the journeys against the installed package
        if: matrix.name == 'linux'
        run: scripts/test-installed target/release/bundle/deb/*.deb

      - name: Name the installers
        run: |
          shopt -s nullglob
          mkdir installers
          for file in target/release/bundle/*/*.{deb,AppImage,dmg,exe}; do
            cp "$file" "installers/Tagalong-${{ matrix.name }}.${file##*.}"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: installers
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Tagalong-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes Tagalong-* SHA256SUMS
