name: crosscheck

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify-and-gate:
    if: github.event_name == 'push' || github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # The gate builds an earlier commit.
          fetch-depth: 0
      - run: ./run verify --junit crosscheck-out/verify.xml
      - name: Compare the speed with the commit before
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          # After a first or a forced push, that commit is not here.
          if git cat-file -e "$BASE^{commit}"; then
            # Shared machines are noisy, so the threshold is twice the usual one.
            ./run bench --against "$BASE" --threshold 10
          else
            echo "::warning::There is no earlier commit to compare the speed with."
          fi
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: findings
          path: |
            crosscheck-out/findings
            crosscheck-out/verify.xml

  night:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 330
    concurrency: night
    steps:
      - uses: actions/checkout@v4
      - name: Take up the last night's campaign
        uses: actions/cache/restore@v4
        with:
          path: night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: night-
      - run: ./run fuzz --time 4h --dir night
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: night
          key: night-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: night
          path: |
            night/report.html
            night/findings
