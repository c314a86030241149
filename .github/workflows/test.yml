name: Test

on:
  push:
    # Tags and main are tested by release.yml and pages.yml, which call this workflow.
    branches-ignore: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run installs Debian's browsers. Ubuntu has only snaps of Chromium and Firefox.
    container:
      # The lint and the size limits hold for this compiler. release.yml names it too.
      image: rust:1.95.0-bookworm
      # Browsers leave child processes to reap, and need more than Docker's 64 MB of shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # The oldest that the package supports.
          node-version: 20
          package-manager-cache: false
      - name: Let git read a checkout that the container's user does not own
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - name: Keep the site that passed, for pages.yml
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/site
          if-no-files-found: error
          retention-days: 1
