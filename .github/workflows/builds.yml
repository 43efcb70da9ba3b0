# Builds the frozen app on each system, and runs the main job with it.
# Untested: this workflow has never run, and nor have the macOS and Windows recipes.
name: Frozen builds

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-22.04, program: dist/reticent/reticent}
          - {os: macos-latest, program: dist/Reticent.app/Contents/MacOS/reticent}
          - {os: windows-latest, program: dist/reticent/reticent.exe}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries that Qt links
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libxkbcommon-x11-0 libxcb-cursor0 \
            libxcb-icccm4 libxcb-keysyms1 libxcb-randr0 libxcb-shape0
      - run: python -m pip install -c packaging/constraints.txt uv
      - run: python packaging/build.py
      - run: python packaging/main_job.py ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: reticent-${{ runner.os }}
          path: dist/reticent-*.*
