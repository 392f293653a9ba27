name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The sandbox's tests switch users and mount, as Fargate's root may. Debian has a real Chromium.
    container:
      image: node:20-bookworm
      options: --init --privileged
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - name: Install programs
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends python3-venv libpython3.11-testsuite \
            chromium-headless-shell mosquitto
      - uses: mamba-org/setup-micromamba@v2
      - run: micromamba create --yes --prefix "$PWD/build/micropython" --channel conda-forge micropython
      - run: make test
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: reports
          path: build/reports
