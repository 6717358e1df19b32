version: 1
mode: shadow
projects:
  - { name: shop, root: ., runner: vitest, core: ["test/money.test.js"] }
groups:
  C: { name: Catalog, tests: ["test/catalog/**"] }
  D: { name: Orders, tests: ["test/orders/**"] }
  S: { name: Shipping, tests: ["test/shipping/**"] }
