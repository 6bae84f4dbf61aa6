name: Latest host

# Runs the end-to-end suites on the newest DSH, so that a breaking release is noticed within a day.
on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:
    inputs:
      version:
        description: DSH version or dist-tag
        default: latest

permissions:
  contents: read

jobs:
  host:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - name: Run the tests on that release
        run: |
          node scripts/bootstrap.mjs run test:host "$VERSION" || status=$?
          if [ "${status:-0}" != 3 ]; then exit "${status:-0}"; fi
          echo "::warning::The headless checks passed on this release. Its web profile could not be driven."
        env:
          VERSION: ${{ inputs.version || 'latest' }}
