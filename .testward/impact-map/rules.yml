# yaml-language-server: $schema=../../schemas/impact-map.schema.json
version: 1
rules:
  - { paths: [dist], select: all, why: Tests all over the suite start the built CLI or Action }
  - { paths: [docs/images], select: none }
  - { paths: [bench, "scripts/{build,generate,picture-*}.ts"], select: none, why: No test runs these }
