import { type Document, isMap, isScalar, parseDocument } from "yaml";

/** Changes a file that people write, keeping its comments and line endings. */
export function editYaml(text: string, edit: (document: Document) => void): string {
  const document = parseDocument(text.replaceAll("\r\n", "\n"), { merge: true });
  edit(document);
  const edited = document.toString({ lineWidth: 0 });
  return text.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
}

/** A key as the file spells it, which may differ in letter case. */
export function keyIn(node: unknown, key: string): string {
  const keys = isMap(node)
    ? node.items.map((pair) => String(isScalar(pair.key) ? pair.key.value : pair.key))
    : [];
  return keys.find((each) => each.toLowerCase() === key.toLowerCase()) ?? key;
}
