name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Tests, lint and the install check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python run.py test -q

  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A .deb installs only on systems as new as the one that built it.
          - { os: ubuntu-24.04, container: "debian:12", installer: "*.deb", bundle: dist/linux/pyramide }
          - { os: windows-2022, installer: "*-setup.exe", bundle: dist/windows/pyramide }
          - { os: macos-15, installer: "*.dmg", bundle: dist/darwin/Pyramide.app/Contents/MacOS }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Install Python, dpkg's tools and the libraries that the .deb will depend on
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends python-is-python3 python3-venv libpython3.11 \
            dpkg-dev libwayland-client0 libwayland-cursor0
          python run.py --version
      - run: choco install nsis --no-progress
        if: runner.os == 'Windows'
      - run: python packaging/build_installer.py
      - name: Test the bundle
        run: python run.py test -q tests/packaging
        env:
          PYRAMIDE_BUNDLE: ${{ matrix.bundle }}
      - uses: actions/upload-artifact@v7
        with:
          name: pyramide-${{ runner.os }}
          path: dist/${{ matrix.installer }}
          if-no-files-found: error

  wheel:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - run: pipx run build
      - uses: actions/upload-artifact@v7
        with:
          name: pyramide-wheel-and-sdist
          path: dist/
          if-no-files-found: error
