name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # A test installs from this clone, which must not be shallow.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libasound2t64 fonts-noto-cjk strace xdotool python3-openpyxl
          # Ubuntu denies Chromium's sandbox to programs that no package has installed.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # The tests open windows of up to 1440 × 900, and these runners start at 1024 × 768.
      - name: Enlarge the screen on Windows
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Enlarge the screen on macOS
        if: runner.os == 'macOS'
        # Not every runner offers a larger mode, and most tests need none.
        continue-on-error: true
        run: swift .github/enlarge-screen.swift

      - run: npm ci --ignore-scripts
      - name: Download the current Electron, so that no test runs on the fallback
        run: npx install-electron
      - name: Lint, types, and unit, command-line and end-to-end tests
        run: npm test
      - run: npm run release

      - name: Try the tar.gz and the npm package, and check that the app stays offline
        if: runner.os == 'Linux'
        run: npm run test:install

      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./release/*.deb
          "$(find release -name '*.AppImage')" --appimage-extract-and-run --version
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          cp -R "$RUNNER_TEMP/dmg/Scree.app" /Applications
          sudo mkdir -p /usr/local/bin
          sudo ln -s /Applications/Scree.app/Contents/Resources/bin/scree /usr/local/bin/scree
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item release/*-setup.exe) /S
          "$env:LOCALAPPDATA\Microsoft\WindowsApps" >> $env:GITHUB_PATH

      - name: Run the installed command
        shell: pwsh
        run: ./test/install/command.ps1
      - name: Run it from the PowerShell that comes with Windows
        if: runner.os == 'Windows'
        shell: powershell
        run: ./test/install/command.ps1

      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          path: |
            release/scree-*
            !release/*.blockmap
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum scree-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes scree-* SHA256SUMS
