name: Test

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/cache@v6
        with:
          path: ~/.cache/knight-probability
          key: test-tools-${{ hashFiles('Cargo.lock', 'scripts/lib/versions.sh') }}
      # Not .ci/run, which refuses to skip the published answers that no checkout has.
      - run: scripts/test all
