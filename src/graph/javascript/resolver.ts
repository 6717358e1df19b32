import { isBuiltin } from "node:module";
import { memoize } from "../../base/collections.ts";
import { baseNameOf, folderOf, foldersAbove } from "../../base/paths.ts";
import { isCode, isTestFolder } from "../file-kinds.ts";
import { type Files, joinPath } from "../files.ts";
import { importsOf, type Link, type Mention, type Outline, type Resolver } from "../language.ts";
import { fixedFolderOf, folderScope, globToPattern, patternScope, productScope } from "../scopes.ts";
import { aliasFinder } from "./aliases.ts";
import { indexModules } from "./modules.ts";
import { declaredNames, type Package, packageNameOf, readPackages, targetsOf } from "./packages.ts";
import { setupFinder } from "./setup.ts";

/** No package can have such a name, so it is an alias. */
const ALIAS_LIKE = /^(@\/|[~#$])/;

export function createResolver(files: Files, outlineOf: (path: string) => Outline | undefined): Resolver {
  const packages = readPackages(files);
  const modules = indexModules(files, packages);
  const aliasesAt = aliasFinder(files, packages);
  const hasMocks = files.paths.some((path) => path.includes("__mocks__/"));
  const declared = memoize(
    (folder: string) =>
      new Set(
        [folder, ...foldersAbove(folder)].flatMap((above) => declaredNames(packages.around(`${above}/.`))),
      ),
  );

  /** Output that is committed may be rebuilt before the tests run, so its sources count as well. */
  function findLinksTo(path: string): Link[] {
    const found = modules.at(path);
    const links = importsOf(found);
    if (found.length > 0)
      return /(^|\/)(dist|build)\//.test(path) ? [...links, ...modules.sourcesOf(path)] : links;
    if (files.has(joinPath(path, "package.json"))) return entryOf(packages.around(`${path}/.`), ".");
    return modules.sourcesOf(path);
  }

  const linksTo = memoize(findLinksTo);
  const entering = new Set<Package>();
  function entryOf(found: Package, subpath: string): Link[] {
    // A `main` may name its own folder.
    if (entering.has(found)) return [];
    entering.add(found);
    const { folder, manifest } = found;
    const fields = subpath === "." ? [manifest.source, manifest.module, manifest.main] : [];
    const exported = targetsOf(manifest.exports, subpath);
    const declaredEntries = [...exported, ...fields.filter((field) => typeof field === "string")];
    const links = (declaredEntries.length > 0 ? declaredEntries : [subpath]).flatMap((entry) =>
      linksTo(joinPath(folder, entry)),
    );
    entering.delete(found);
    if (links.length > 0) return links;
    const inSource = modules.at(joinPath(folder, `src/${subpath}`));
    return importsOf(inSource.length > 0 ? inSource : [modules.wholePackage(folder)]);
  }

  const provide = memoize((specifier: string): Link[] =>
    packages.providing(specifier).flatMap(({ found, subpath }) => entryOf(found, subpath)),
  );

  function resolveBare(specifier: string, folder: string): Link[] | undefined {
    const home = packages.around(`${folder}/.`);
    const mocks = hasMocks
      ? [folder, ...foldersAbove(folder)].flatMap((above) =>
          modules.at(joinPath(above, `__mocks__/${specifier.replace(/^node:/, "")}`)),
        )
      : [];
    const aliased = aliasesAt(folder)(specifier).flatMap(linksTo);
    const provided = isBuiltin(specifier) ? [] : provide(specifier);
    const internal = targetsOf(home.manifest.imports, specifier).flatMap((target) =>
      target.startsWith(".") ? linksTo(joinPath(home.folder, target)) : provide(target),
    );
    // An alias that leads into the package's source is there to replace its bundle.
    const isReplaced = aliased.length > 0 && aliased.every(({ to }) => typeof to === "string");
    const links = [...aliased, ...internal, ...(isReplaced ? [] : provided)];
    const name = packageNameOf(specifier);
    if (links.length > 0 || isBuiltin(specifier) || declared(folder).has(name))
      return [...links, ...importsOf(mocks)];
    // An alias that is computed, or set where it is not looked for, mostly stands for the package or its source.
    const tail = specifier.replace(/^[@~#$]\/?/, "");
    const guesses = [tail, tail.slice(tail.indexOf("/") + 1)]
      .slice(0, specifier === tail ? 1 : 2)
      .flatMap((rest) =>
        ["src", ".", "src/lib", "app"].flatMap((base) =>
          modules.at(joinPath(home.folder, `${base}/${rest}`)),
        ),
      );
    return guesses.length === 0 && ALIAS_LIKE.test(specifier) ? undefined : importsOf([...guesses, ...mocks]);
  }

  const bareIn = memoize((folder: string) => memoize((specifier: string) => resolveBare(specifier, folder)));

  function resolveImport(written: string, from: string): readonly Link[] | undefined {
    const specifier = written.includes("?") ? written.slice(0, written.indexOf("?")) : written;
    if (specifier.startsWith("/")) return linksTo(joinPath(packages.around(from).folder, specifier));
    if (!specifier.startsWith(".")) return bareIn(folderOf(from))(specifier);
    const links = linksTo(joinPath(folderOf(from), specifier));
    if (!hasMocks) return links;
    const mockOf = (path: string): string => joinPath(folderOf(path), `__mocks__/${baseNameOf(path)}`);
    return [
      ...links,
      ...importsOf(links.flatMap(({ to }) => (typeof to === "string" ? modules.at(mockOf(to)) : []))),
    ];
  }

  function resolveGlob(glob: string, from: string): Link[] | undefined {
    const pattern = globToPattern(glob.replace(/\?\w+$/, "")).replace(/\.[cm]?js$/, ".");
    const base = pattern.startsWith("/") ? packages.around(from).folder : folderOf(from);
    const patterns = (
      /^[./]/.test(pattern) ? [joinPath(base, pattern)] : aliasesAt(folderOf(from))(pattern)
    ).filter((each) => files.isFolder(fixedFolderOf(each)));
    if (!pattern.includes("*")) return patterns.flatMap(linksTo);
    return patterns.length > 0 ? importsOf(patterns.map((each) => patternScope(each, "all"))) : undefined;
  }

  function resolve([kind, text]: Mention, from: string): readonly Link[] | undefined {
    if (kind === "import") return resolveImport(text, from);
    if (kind === "type")
      return (resolveImport(text, from) ?? []).map((link) => ({ ...link, nature: "type" }));
    if (kind === "glob") return resolveGlob(text, from);
    if (kind === "path" || kind === "word") return mayNamePlugins(from) ? guessPackage(text) : [];
    // A page comes from a server that may run any of the repository's code.
    if (kind === "visit")
      return drivesBrowser(from)
        ? [{ to: folderScope(".", "all but prose"), kind: "spawn", nature: "open" }]
        : [];
    return undefined;
  }

  /** Elsewhere a package's name is mostly part of a message or of generated code. */
  const mayNamePlugins = memoize(
    (path: string) =>
      isTestFolder(path) ||
      /config|rc\./i.test(baseNameOf(path)) ||
      outlineOf(path)?.mentions.some(([kind]) => kind === "load"),
  );
  const guessPackage = memoize((specifier: string) =>
    provide(specifier).map((link): Link => ({ ...link, kind: "spawn", nature: "guess" })),
  );

  /** A package here that is declared but never imported is used in some other way: as a plugin, say, or a command. */
  const unseenNeedsOf = memoize((home: Package): Link[] => {
    const unseen = new Set(declaredNames(home).filter((name) => packages.providing(name).length > 0));
    for (const path of files.under(home.folder)) {
      if (unseen.size === 0) break;
      if (!isCode(path) || packages.around(path) !== home) continue;
      for (const [kind, text] of outlineOf(path)?.mentions ?? []) {
        if ((kind === "import" || kind === "type") && !text.startsWith("."))
          unseen.delete(packageNameOf(text));
      }
    }
    return [...unseen]
      .flatMap((name) => packages.providing(name))
      .map(({ found }) => ({ to: productScope(found.folder, "code"), kind: "spawn", nature: "guess" }));
  });
  const setupOf = setupFinder({ files, modules, outlineOf, resolveImport });

  const drivesBrowser = (from: string): boolean =>
    [...declared(folderOf(from))].some((name) => /playwright|puppeteer/.test(name));

  return {
    resolve,
    linksOfUnit: (unit) => [...setupOf(unit), ...unseenNeedsOf(packages.around(unit.path))],
    packagesOf: (path) => packages.needsOf(path).map(({ folder }) => folder),
    program: (name) => packages.commands(name).flatMap(linksTo),
    sourcesOf: builtOrBare,
  };

  /** `fork("./worker.js")` may mean `worker.ts`. */
  function builtOrBare(path: string): Link[] {
    const twins = /\.[cm]?js$/.test(path) ? modules.at(path) : [];
    return twins.length > 0 ? importsOf(twins) : modules.sourcesOf(path);
  }
}
