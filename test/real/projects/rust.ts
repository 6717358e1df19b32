import type { Sample } from "./sample.ts";

const crate = (name: string) => `[package]\nname = "shop-${name}"\nversion = "0.1.0"\nedition = "2021"\n`;

export const nextest: Sample = {
  runner: "nextest",
  files: {
    "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\nresolver = "2"\n',
    ".config/nextest.toml": '[profile.default.junit]\npath = "junit.xml"\n',
    "crates/cart/Cargo.toml": crate("cart"),
    "crates/cart/src/lib.rs":
      "pub fn total(price: u32) -> u32 {\n    price + 1\n}\n\n#[cfg(test)]\nmod tests;\n",
    "crates/cart/src/tests.rs": "#[test]\nfn adds_tax() {\n    assert_eq!(super::total(10), 11);\n}\n",
    "crates/cart/tests/page.rs": "#[test]\nfn shows_a_total() {\n    assert!(shop_cart::total(1) > 0);\n}\n",
    "crates/user/Cargo.toml": crate("user"),
    "crates/user/src/lib.rs": `#[test]
fn wobbles() {
    let Ok(mark) = std::env::var("FLAKY_MARK") else { return };
    if !std::path::Path::new(&mark).exists() {
        std::fs::write(mark, "").unwrap();
        panic!("first try fails");
    }
}
`,
  },
  cartSource: "crates/cart/src/lib.rs",
  cartUnits: ["crates/cart/src/lib.rs", "crates/cart/tests/page.rs"],
  cartTests: 2,
  userUnits: ["crates/user/src/lib.rs"],
  failure: {
    name: "tests::adds_tax",
    unit: "crates/cart/src/lib.rs",
    file: "crates/cart/src/tests.rs",
    line: 3,
  },
  flakyName: "wobbles",
  spareTest: "crates/cart/tests/page.rs",
  loadError: { "crates/cart/tests/broken.rs": "#[test]\nfn never_runs() {\n    shop_cart::gone();\n}\n" },
  ownCommand: {
    command: ["cargo", "nextest", "run", "--no-fail-fast"],
    reports: "target/nextest/default/junit.xml",
  },
};
