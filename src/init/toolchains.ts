// What a CI job has to install before a project's tests can run.
import { foldersAbove } from "../base/paths.ts";
import type { SourceTree } from "../git/source-tree.ts";
import type { Project } from "../knowledge/config.ts";
import { nodeToolchain } from "./node-toolchain.ts";

export interface Toolchain {
  /** The step that provides the language on GitHub. Absent where the runner's image has it. */
  action?: { uses: string; with: Record<string, string | boolean> };
  /** Debian packages that provide the language in a Node image. */
  packages: string[];
  /** Where `install` runs. */
  folder: string;
  /** Shell lines, which hold no text from the repository but plain file names. */
  install: string[];
  /** A folder below `folder` that has to be on PATH afterwards. */
  bin?: string;
}

export function toolchainOf(project: Project, tree: SourceTree): Toolchain {
  const { root } = project;
  switch (project.runner) {
    case "pytest":
      return python(root, tree);
    case "go": {
      const action = { uses: "actions/setup-go@v6", with: { "go-version-file": within(root, "go.mod") } };
      return { action, packages: ["golang-go"], folder: root, install: [] };
    }
    case "nextest":
      return { packages: ["cargo"], folder: root, install: ["cargo install --locked cargo-nextest"] };
    case "maven":
    case "gradle": {
      const action = {
        uses: "actions/setup-java@v5",
        with: { distribution: "temurin", "java-version": "21" },
      };
      return { action, packages: ["default-jdk-headless", project.runner], folder: root, install: [] };
    }
    case "command":
      return { packages: [], folder: root, install: [] };
    default:
      return nodeToolchain(project, tree);
  }
}

function within(folder: string, name: string): string {
  return folder === "." ? name : `${folder}/${name}`;
}

function nearest(tree: SourceTree, root: string, name: string): string | undefined {
  return [root, ...foldersAbove(root)].find((folder) => tree.has(within(folder, name)));
}

function python(root: string, tree: SourceTree): Toolchain {
  const base = {
    action: { uses: "actions/setup-python@v6", with: { "python-version": "3.x" } },
    packages: ["python3-venv", "python-is-python3"],
    bin: ".venv/bin",
  };
  const create = "python -m venv .venv";
  const pip = ".venv/bin/pip install";
  const uvFolder = nearest(tree, root, "uv.lock");
  if (uvFolder) {
    const sync = ".venv/bin/uv sync --locked --all-extras --inexact";
    return { ...base, folder: uvFolder, install: [create, `${pip} uv pytest coverage`, sync] };
  }
  if (tree.has(within(root, "poetry.lock"))) {
    const sync = "VIRTUAL_ENV=.venv .venv/bin/poetry install --all-extras";
    return { ...base, folder: root, install: [create, `${pip} poetry pytest coverage`, sync] };
  }
  const manifest = ["pyproject.toml", "setup.cfg", "setup.py"]
    .map((name) => tree.read(within(root, name)))
    .join("\n");
  const dependencyGroups = /^\[dependency-groups\][\s\S]*?(?=^\[|$(?![\s\S]))/m.exec(manifest)?.[0] ?? "";
  const testList = /^[ \t]*"?(tests?|testing|dev)"?\s*=/m;
  const group = testList.exec(dependencyGroups)?.[1];
  const extra = testList.exec(manifest.replace(dependencyGroups, ""))?.[1];
  const isPackage = /^\[(project|build-system|metadata)\]|\bsetup\(/m.test(manifest);
  const requirements = ["requirements", "requirements-dev", "requirements-test", "test-requirements"]
    .map((name) => `${name}.txt`)
    .filter((name) => tree.has(within(root, name)));
  const wanted = [
    "pytest coverage",
    ...requirements.map((name) => `--requirement ${name}`),
    ...(isPackage ? [`--editable ${extra ? `".[${extra}]"` : "."}`] : []),
    ...(group ? [`--group ${group}`] : []),
  ];
  return { ...base, folder: root, install: [`${create} --upgrade-deps`, `${pip} ${wanted.join(" ")}`] };
}
