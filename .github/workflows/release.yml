name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: release
    permissions:
      contents: write # to move the major tag
      id-token: write # for npm's trusted publishing and provenance
    steps:
      - uses: actions/checkout@v7.0.1
      - uses: actions/setup-node@949feb2413d6458794dcd2491c4babbbce0c15c1 # v7.1.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag, the package, the bundle and the changelog agree
        run: |
          version=${GITHUB_REF_NAME#v}
          test "$(node -p 'require("./package.json").version')" = "$version"
          test "$(node dist/cli/index.js --version)" = "clr $version"
          grep -q "^## $version\$" CHANGELOG.md
      # CI has just rebuilt dist/ from this commit and found it the same, so no dependency runs beside these permissions.
      - run: npm publish --provenance --access public
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
