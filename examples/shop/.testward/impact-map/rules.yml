version: 1
rules:
  - { paths: ["src/catalog/**"], groups: [D], why: Orders take their prices from the catalog }
