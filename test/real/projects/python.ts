import type { Sample } from "./sample.ts";

export const pytest: Sample = {
  runner: "pytest",
  files: {
    "pyproject.toml": '[tool.pytest.ini_options]\ntestpaths = ["tests"]\naddopts = "-x"\n',
    "shop/__init__.py": "",
    "shop/cart.py": "def total(price):\n    return price + 1\n",
    "shop/user.py": 'def greet(name):\n    return "Hi " + name\n',
    "tests/test_basket.py": `import pytest
from shop.cart import total


class TestCart:
    @pytest.mark.parametrize("label", ["a::b.c"])
    def test_adds_tax(self, label):
        assert total(10) == 11


def test_adds():
    assert total(1) > 1
`,
    "tests/test_[id] page.py":
      "from shop.cart import total\n\n\ndef test_shows_a_total():\n    assert total(1)\n",
    "tests/test_greeting.py": `import os
from pathlib import Path
from shop.user import greet


def test_greets():
    assert greet("Ada") == "Hi Ada"


def test_wobbles():
    mark = os.environ.get("FLAKY_MARK")
    if mark and not Path(mark).exists():
        Path(mark).touch()
        raise RuntimeError("first try fails")
`,
  },
  cartSource: "shop/cart.py",
  cartUnits: ["tests/test_[id] page.py", "tests/test_basket.py"],
  cartTests: 3,
  userUnits: ["tests/test_greeting.py"],
  failure: {
    name: "TestCart::test_adds_tax[a::b.c]",
    unit: "tests/test_basket.py",
    file: "tests/test_basket.py",
    line: 8,
  },
  flakyName: "test_wobbles",
  spareTest: "tests/test_[id] page.py",
  loadError: { "tests/test_broken.py": "from shop.gone import x\n\n\ndef test_never_runs():\n    x()\n" },
  ownCommand: {
    command: ["python", "-m", "pytest", "--maxfail=0", "--junitxml=junit.xml"],
    reports: "junit.xml",
  },
};
