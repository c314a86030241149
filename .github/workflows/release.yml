# docs/releasing.md says what to set up. npm's trusted publisher is tied to this file's name.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  version:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag is the package's version
        run: |
          expected="v$(jq -r .version package.json)"
          if [ "$GITHUB_REF_NAME" != "$expected" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json calls for $expected."
            exit 1
          fi

  test:
    needs: version
    permissions:
      contents: read
    uses: ./.github/workflows/test.yml

  # Dependencies run here, so this job can write nowhere. The jobs that can write run none of them.
  build:
    needs: test
    runs-on: ubuntu-latest
    container: rust:1.95.0-bookworm
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Name this repository in the package, as npm's provenance requires
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm run release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release
          if-no-files-found: error

  github:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: sha256sum -c SHA256SUMS
      - name: Attach the files to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        # The release exists already if the tag was made on GitHub's Releases page.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ./* --clobber
          else
            gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes --prerelease="$PRERELEASE"
          fi

  npm:
    needs: github
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: sha256sum -c SHA256SUMS
      - uses: actions/setup-node@v7
        with:
          # Trusted publishing needs npm 11.5.1, which Node 22 does not bring.
          node-version: 24
          package-manager-cache: false
      - run: npm publish ./nimsum-*.tgz --tag "$DIST_TAG"
        env:
          DIST_TAG: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}
