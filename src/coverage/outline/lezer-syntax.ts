import type { SyntaxNode, Tree } from "@lezer/common";
import type { LezerLanguage } from "../../syntax/parse.ts";
import { lezerChildren, walkLezer } from "../../syntax/walk.ts";
import type { Body, Span, Syntax } from "./syntax.ts";

interface Dialect {
  bodyOf(node: SyntaxNode, text: string): Body | undefined;
  isStatement(node: SyntaxNode): boolean;
}

const DIALECTS: Readonly<Record<LezerLanguage, Dialect>> = {
  python: {
    bodyOf: pythonBody,
    isStatement: (node) => /(?<!Decorated|Scope|Try|Pass)Statement$/.test(node.name) && !isDocstring(node),
  },
  go: {
    bodyOf: goBody,
    isStatement: (node) =>
      /Statement$|^(Assignment|VarDecl)$/.test(node.name) && /Block$/.test(node.parent?.name ?? ""),
  },
  java: { bodyOf: javaBody, isStatement: (node) => /Statement$|^LocalVariableDeclaration$/.test(node.name) },
};

export function lezerSyntax(language: LezerLanguage, tree: Tree, text: string): Syntax | undefined {
  const { bodyOf, isStatement } = DIALECTS[language];
  const syntax: Syntax = { bodies: [], comments: [], literals: [], statements: [] };
  let isBroken = false;
  walkLezer(tree, (node) => {
    isBroken ||= node.type.isError;
    if (/String(Literal)?$|^TextBlock$/.test(node.name)) {
      syntax.literals.push(spanOf(node));
      return false;
    }
    if (isComment(node)) syntax.comments.push(spanOf(node));
    if (isStatement(node)) syntax.statements.push(spanOf(node));
    const body = bodyOf(node, text);
    if (body) syntax.bodies.push(body);
    return true;
  });
  return isBroken ? undefined : syntax;
}

function spanOf({ from, to }: Span): Span {
  return { from, to };
}

function textOf(node: SyntaxNode | null | undefined, text: string): string {
  return node ? text.slice(node.from, node.to) : "";
}

function isComment(node: SyntaxNode): boolean {
  return node.name.endsWith("Comment");
}

function isDocstring(node: SyntaxNode): boolean {
  const only = node.name === "ExpressionStatement" ? node.firstChild : null;
  return /^(Continued)?String$/.test(only?.name ?? "") && !only?.nextSibling;
}

function qualified(owner: string, name: string): string {
  return owner ? `${owner}.${name}` : name;
}

/** A docstring is read without a call, by `help` and doctest, so it is no part of the body. */
function pythonBody(node: SyntaxNode, text: string): Body | undefined {
  const block = node.name === "FunctionDefinition" && node.getChild("Body");
  if (!block) return undefined;
  const statements = lezerChildren(block).filter((child) => child.name !== ":" && !isComment(child));
  const first = statements.find((statement, index) => index > 0 || !isDocstring(statement));
  if (!first) return undefined;
  const end = first.from + text.slice(first.from, statements.at(-1)?.to).trimEnd().length;
  const lineEnd = text.indexOf("\n", end);
  const to = lineEnd < 0 ? text.length : lineEnd;
  const declaration = node.parent?.name === "DecoratedStatement" ? node.parent : node;
  const outer = declaration.parent?.parent;
  const owner = outer?.name === "ClassDefinition" ? outer.getChild("VariableName") : undefined;
  const name = textOf(node.getChild("VariableName"), text);
  const isPlain = node.parent?.name === "Script" && !name.startsWith("__");
  return {
    from: first.from,
    to,
    start: node.from,
    name: qualified(textOf(owner, text), name),
    wrapper: text.slice(declaration.from, node.from),
    plainDeclaration: isPlain ? { from: node.from, to } : undefined,
  };
}

function goBody(node: SyntaxNode, text: string): Body | undefined {
  const block = /^(FunctionDecl|MethodDecl|FunctionLiteral)$/.test(node.name) && node.getChild("Block");
  if (!block) return undefined;
  const receiver = node.name === "MethodDecl" ? textOf(node.getChild("Parameters"), text) : "";
  const name = textOf(node.getChild("DefName") ?? node.getChild("FieldName"), text);
  return {
    from: block.from + 1,
    to: block.to - 1,
    start: node.from,
    name: qualified(/(\w+)(\[.*\])?\)$/.exec(receiver)?.[1] ?? "", name),
    wrapper: node.parent?.name === "Arguments" ? textOf(node.parent.prevSibling, text).slice(-80) : "",
    plainDeclaration: node.name === "FunctionDecl" && name !== "init" ? spanOf(node) : undefined,
  };
}

function javaBody(node: SyntaxNode, text: string): Body | undefined {
  if (!/^(Method|Constructor)Declaration$/.test(node.name)) return undefined;
  const block = node.getChild("Block") ?? node.getChild("ConstructorBody");
  if (!block) return undefined;
  const name = node.getChild("Definition");
  return {
    from: block.from + 1,
    to: block.to - 1,
    start: name?.from ?? node.from,
    name: qualified(textOf(node.parent?.parent?.getChild("Definition"), text), textOf(name, text)),
    wrapper: textOf(node.getChild("Modifiers"), text),
  };
}
