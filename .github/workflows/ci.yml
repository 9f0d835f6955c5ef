name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Linux (${{ matrix.command }})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, npm run test:install]
    steps:
      - uses: actions/checkout@v6
        with:
          # The git install clones this checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - name: Allow the user namespaces that Chromium's sandbox needs
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: ${{ matrix.command }}
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results-linux-${{ strategy.job-index }}
          path: test-results
          if-no-files-found: ignore

  others:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The other unit tests use Linux's tools and case-sensitive names, or POSIX modes, links and signals.
        include:
          - name: macOS
            os: macos-latest
            tests: shared/ renderer/ electron/core/sessions/ electron/core/models/
          - name: Windows
            os: windows-latest
            tests: shared/ renderer/
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm run format:check
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run boundaries
      - run: npm run test:unit -- ${{ matrix.tests }}
      - run: npm run test:smoke
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results-${{ matrix.name }}
          path: test-results
          if-no-files-found: ignore

  installers:
    name: Installers (${{ matrix.os }})
    needs: [linux, others]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      # Dependencies run their install scripts here, where there is no secret.
      - run: npm run build
      - name: Build, and sign if there is a certificate
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CSC_LINK || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CSC_KEY_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WIN_CSC_LINK || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WIN_CSC_KEY_PASSWORD || '' }}
          HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
        run: |
          # electron-builder would take an empty value for a path.
          [ -n "$CSC_LINK" ] || unset CSC_LINK
          [ -n "$WIN_CSC_LINK" ] || unset WIN_CSC_LINK
          npm run dist -- "--config.extraMetadata.homepage=$HOMEPAGE"
      - name: Install the deb, and run its command and the AppImage's
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y ./dist/*.deb
          talaria --version
          cd "$RUNNER_TEMP"
          images=("$GITHUB_WORKSPACE"/dist/*.AppImage)
          "${images[0]}" --appimage-extract > /dev/null
          squashfs-root/resources/bin/talaria --version
      - uses: actions/upload-artifact@v6
        with:
          name: talaria-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.dmg
            dist/*.exe
          compression-level: 0
          if-no-files-found: error
