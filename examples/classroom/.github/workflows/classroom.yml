# Put gprolog for linux-amd64 in the template repository, as .github/gprolog.
name: Autograding Tests
on: [push, repository_dispatch, workflow_dispatch]
permissions:
  checks: write
  actions: read
  contents: read
jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    if: github.actor != 'github-classroom[bot]'
    steps:
      - uses: actions/checkout@v4
      - id: prolog
        uses: classroom-resources/autograding-command-grader@v1
        with:
          test-name: Prolog
          setup-command: chmod +x .github/gprolog
          command: .github/gprolog test solution.pl tests.plt
          timeout: 5
          max-score: 10
      - uses: classroom-resources/autograding-grading-reporter@v1
        env:
          PROLOG_RESULTS: ${{ steps.prolog.outputs.result }}
        with:
          runners: prolog
