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
      contents: read
      id-token: write # for npm's trusted publishing and provenance
    # Each step is safe to repeat, so a release that stopped halfway is finished by running it again.
    steps:
      # GitHub can refuse the job's own token a tag that moves over changed workflows, and no "permissions" key
      # lifts that. This is checked first, so that the package is not published without its tag.
      - name: Check that there is a token to move the major tag
        env:
          HAS_TOKEN: ${{ secrets.RELEASE_TOKEN != '' }}
        run: |
          if [ "$HAS_TOKEN" != true ]; then
            echo "::error::Add RELEASE_TOKEN to the release environment: a token that may write this repository's contents and workflows."
            exit 1
          fi
      - uses: actions/checkout@v7.0.1
        with:
          token: ${{ secrets.RELEASE_TOKEN }}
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
      - name: Publish to npm, unless this version is there
        run: |
          package="clr-action@${GITHUB_REF_NAME#v}"
          if answer=$(npm view "$package" version 2>&1); then
            echo "$package is already published."
          elif grep -q E404 <<< "$answer"; then
            npm publish --provenance --access public
          else
            echo "$answer"
            exit 1
          fi
      - name: Move the major tag, unless there is a later release
        shell: bash
        run: |
          major=${GITHUB_REF_NAME%%.*}
          latest=$(git ls-remote --tags --refs origin "$major.*" | grep -Eo 'v[0-9]+\.[0-9]+\.[0-9]+$' | sort -V | tail -n 1)
          if [ "$latest" = "$GITHUB_REF_NAME" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "$major stays, because $latest is later."
          fi
