name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@949feb2413d6458794dcd2491c4babbbce0c15c1 # v7.1.0
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - name: Let the sandbox make user namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: macos-latest
            tests: ''
          # The fake claude and most helpers are POSIX scripts.
          - os: windows-latest
            tests: portable checks/parse escaping
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@949feb2413d6458794dcd2491c4babbbce0c15c1 # v7.1.0
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npm test -- ${{ matrix.tests }}
        shell: bash

  # A user's first run on each system: real git, and the real download checked against our checksum.
  # No model is asked. The API's address is a closed port, which the run reaches only after both have worked.
  first-run:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7.0.1
        with:
          persist-credentials: false
      - name: Make a change to judge
        run: |
          mkdir 'new folder'
          echo 'DROP TABLE users;' > 'new folder/change.sql'
          git add 'new folder'
          git -c user.name=CI -c user.email=ci@example.com commit --quiet --message 'Add a migration'
      - uses: ./
        id: gate
        continue-on-error: true
        env:
          ANTHROPIC_BASE_URL: http://127.0.0.1:9
          CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1'
          CLAUDE_CODE_MAX_RETRIES: '0'
        with:
          anthropic-api-key: made-up-key
          message: Is this migration safe?
          expect: yes|no
          diff: HEAD~1..HEAD
          paths: '**/*.sql'
          retry-default: 0
          no-cache: true
      - name: Check that the installed Claude Code got as far as the API
        env:
          REASON: ${{ steps.gate.outputs.reason }}
        run: |
          grep ECONNREFUSED <<< "$REASON"
          ls "$RUNNER_TOOL_CACHE/clr-action/claude-code"
