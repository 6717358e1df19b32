import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mavenRepository } from "../support/toolchains.ts";
import type { Sample } from "./sample.ts";

const imports = "import static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;";
const basketTest = "src/test/java/shop/cart/BasketTest.java";
const pageTest = "src/test/java/shop/cart/PageTest.java";
// Its class has the short name of another.
const userTest = "src/test/java/shop/user/BasketTest.java";

const sources = {
  "src/main/java/shop/cart/Cart.java":
    "package shop.cart;\nclass Cart { static int total(int price) { return price + 1; } }\n",
  [basketTest]: `package shop.cart;
${imports}
class BasketTest {
  @Test void adds() { assertTrue(Cart.total(1) > 1); }
  @Nested class Checkout {
    @Test void addsTax() {
      assertEquals(11, Cart.total(10));
    }
  }
}
`,
  [pageTest]: `package shop.cart;\n${imports}\nclass PageTest {\n  @Test void showsATotal() { assertTrue(Cart.total(1) > 0); }\n}\n`,
  [userTest]: `package shop.user;
${imports}
class BasketTest {
  @Test void wobbles() throws Exception {
    String mark = System.getenv("FLAKY_MARK");
    assertFalse(mark != null && new java.io.File(mark).createNewFile(), "first try fails");
  }
}
`,
};

const common = {
  cartSource: "src/main/java/shop/cart/Cart.java",
  cartUnits: [basketTest, pageTest],
  cartTests: 3,
  userUnits: [userTest],
  spareTest: pageTest,
  loadError: {
    "src/test/java/shop/cart/BrokenTest.java": `package shop.cart;\n${imports}\nclass BrokenTest {\n  @Test void neverRuns() { Cart.gone(); }\n}\n`,
  },
};

export const maven: Sample = {
  ...common,
  runner: "maven",
  files: {
    ...sources,
    "pom.xml": readFileSync(join(import.meta.dirname, "maven/pom.xml")),
    ".mvn/maven.config": `--offline\n-Dmaven.repo.local=${mavenRepository}\n`,
    ".mvn/jvm.config": "-XX:TieredStopAtLevel=1\n",
  },
  failure: { name: "Checkout > addsTax", unit: basketTest, file: basketTest, line: 8 },
  flakyName: "wobbles",
  ownCommand: { command: ["mvn", "--batch-mode", "test"], reports: "target/surefire-reports" },
};

export const gradle: Sample = {
  ...common,
  runner: "gradle",
  files: {
    ...sources,
    "settings.gradle": 'rootProject.name = "shop"\n',
    "gradle.properties": "org.gradle.daemon=false\norg.gradle.jvmargs=-XX:TieredStopAtLevel=1\n",
    "build.gradle": `plugins { id "java" }
dependencies {
  testImplementation fileTree(${JSON.stringify(mavenRepository)}) {
    include "org/junit/**/*-5.11.4.jar", "org/junit/**/*-1.11.4.jar", "org/opentest4j/**/*-1.3.0.jar", "org/apiguardian/**/*.jar"
  }
}
test { useJUnitPlatform() }
`,
  },
  failure: { name: "Checkout > addsTax()", unit: basketTest, file: basketTest, line: 8 },
  flakyName: "wobbles()",
  ownCommand: { command: ["gradle", "--offline", "test"], reports: "build/test-results" },
};
