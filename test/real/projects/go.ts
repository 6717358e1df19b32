import type { Sample } from "./sample.ts";

export const go: Sample = {
  runner: "go",
  files: {
    "go.mod": "module example.com/shop\n\ngo 1.21\n",
    "cart/cart.go": "package cart\n\nfunc Total(price int) int { return price + 1 }\n",
    "cart/cart_test.go": `package cart

import "testing"

func TestAddsTax(t *testing.T) {
	if got := Total(10); got != 11 {
		t.Errorf("got %d, want 11", got)
	}
}
`,
    "page/page_test.go": `package page

import (
	"testing"

	"example.com/shop/cart"
)

func TestShowsATotal(t *testing.T) {
	if cart.Total(1) == 0 {
		t.Fail()
	}
}
`,
    "user/user.go": 'package user\n\nfunc Greet(name string) string { return "Hi " + name }\n',
    "user/user_test.go": `package user

import (
	"os"
	"testing"
)

func TestWobbles(t *testing.T) {
	mark := os.Getenv("FLAKY_MARK")
	if _, err := os.Stat(mark); mark != "" && err != nil {
		os.WriteFile(mark, nil, 0o600)
		t.Fatal("first try fails")
	}
}
`,
  },
  cartSource: "cart/cart.go",
  cartUnits: ["cart", "page"],
  cartTests: 2,
  userUnits: ["user"],
  failure: { name: "TestAddsTax", unit: "cart", file: "cart/cart_test.go", line: 7 },
  flakyName: "TestWobbles",
  spareTest: "page/page_test.go",
  loadError: { "user/broken_test.go": "package user\n\nvar broken = gone\n" },
  ownCommand: { command: ["gotestsum", "--junitfile", "junit.xml", "--", "./..."], reports: "junit.xml" },
};
