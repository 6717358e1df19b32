# yaml-language-server: $schema=../schemas/config.schema.json
version: 1
mode: shadow
projects:
  # The suite in test/real needs other toolchains, and runs whole in ci.yml.
  - name: testward
    root: .
    runner: vitest
    tests: ["test/**/*.test.ts", "!test/real/**", "!test/fixtures/**"]
groups:
  A: { name: Action, tests: [test/action, test/github] }
  C: { name: Commands, tests: [test/commands] }
  R: { name: Results, tests: [test/junit, test/results, test/runners, test/triage] }
  S: { name: Selection, tests: [test/select, test/graph, test/coverage, test/ranking, test/history] }
