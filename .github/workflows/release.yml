name: Release

# Opens a version pull request while changesets are pending, and publishes once that is merged.
on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run
      - run: node scripts/bootstrap.mjs run release:check
      - name: Sign in to the registry
        run: npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - uses: changesets/action@v2
        with:
          version-script: node scripts/bootstrap.mjs exec changeset version
          publish-script: node scripts/bootstrap.mjs run release
