// JUnit XML into cases, whatever the dialect. The parser is used as a stream of tags and builds no tree.
import { XMLParser } from "fast-xml-parser";
import { messageOf } from "../base/errors.ts";
import { truncate } from "../base/text.ts";
import type { Fault, Report, ReportedCase, ReportedSuite } from "./report.ts";
import { entityDecoder, xmlText } from "./xml-text.ts";

type Attributes = Record<string, string>;

interface OpenSuite {
  suite?: ReportedSuite;
  depth: number;
  claimsFailure: boolean;
  faultsBefore: number;
}

/** Added after the text. The parser accepts most cut-off files, but then this does not come at the top. */
const END_TAG = "testward-end";
const LOGS = ["..system-out", "..system-err"];
const LARGEST_WITH_LOGS = 32 * 2 ** 20;
const LONGEST_BODY = 100_000;
const FAULT_TEXT = /^(failure|error|flaky\w+|stackTrace)$/;
const NOT_RUN = /^(disabled|skipped|notrun)$/i;

class NotJunit extends Error {}

/** Undefined for XML of another kind. */
export function parseReport(bytes: Uint8Array): Report | undefined {
  const text = xmlText(bytes);
  const report = readTags(text, false);
  // Logs are most of a report's bytes, but ctest and Bazel say nowhere else why a test failed.
  const needsLogs = report?.cases.some(
    ({ fault }) => fault && fault.body === "" && !/\s.*\s/.test(fault.message),
  );
  return needsLogs && text.length < LARGEST_WITH_LOGS ? readTags(text, true) : report;
}

function readTags(text: string, withLogs: boolean): Report | undefined {
  const report: Report = { root: {}, properties: new Set(), suites: [], cases: [] };
  const open: OpenSuite[] = [];
  let test: ReportedCase | undefined;
  let testDepth = 0;
  let todo: ReportedCase | undefined;
  /** The fault that text belongs to, while its element is open. */
  let sink: { fault: Fault; depth: number } | undefined;
  let faults = 0;
  let state = "before" as "before" | "inside" | "ended";

  function closeDownTo(depth: number): void {
    if (sink && sink.depth >= depth) sink = undefined;
    if (testDepth >= depth) test = undefined;
    while ((open.at(-1)?.depth ?? 0) >= depth) {
      const { claimsFailure, faultsBefore } = open.pop() as OpenSuite;
      if (claimsFailure && faults === faultsBefore)
        report.damage = "counts failures that none of its test cases shows";
    }
  }

  function openSuite(tag: string, attributes: Attributes, depth: number): void {
    const parent = open.at(-1)?.suite;
    const { name = "", file = attributes.filepath ?? parent?.file, hostname, failures, errors } = attributes;
    const suite = tag === "testsuite" ? { name, file, hostname, parent } : parent;
    if (suite && suite !== parent) report.suites.push(suite);
    open.push({
      suite,
      depth,
      claimsFailure: Number(failures) > 0 || Number(errors) > 0,
      faultsBefore: faults,
    });
  }

  function addCase(attributes: Attributes): ReportedCase {
    const added: ReportedCase = {
      name: attributes.name ?? "",
      classname: attributes.classname ?? attributes.class ?? "",
      file: attributes.file || undefined,
      line: Number(attributes.line ?? attributes.lineno) || undefined,
      seconds: secondsOf(attributes.time),
      outcome: attributes.status && NOT_RUN.test(attributes.status) ? "skipped" : "passed",
      fault: undefined,
      suite: open.at(-1)?.suite,
    };
    report.cases.push(added);
    return added;
  }

  function addFault(
    owner: ReportedCase,
    outcome: "failed" | "flaky",
    attributes: Attributes,
    depth: number,
  ): void {
    faults++;
    // Only the first of a flaky test's attempts is kept, and a `todo` test is expected to fail.
    if ((outcome === "flaky" && owner.outcome !== "passed") || owner === todo) return;
    const { type = "", message = "", file, line } = attributes;
    if (owner.outcome === "failed" && owner.fault) {
      if (message !== "") owner.fault.message = truncate(`${owner.fault.message}\n${message}`, LONGEST_BODY);
    } else owner.fault = { type, message, body: "" };
    owner.outcome = outcome;
    owner.file ??= file;
    owner.line ??= Number(line) || undefined;
    sink = { fault: owner.fault, depth };
  }

  function onTag(tag: string, depth: number, attributes: Attributes): void {
    const isSuite = tag === "testsuite" || tag === "testsuites";
    if (state === "before" && !tag.includes(END_TAG)) {
      if (!isSuite) throw new NotJunit();
      report.root = attributes;
      state = "inside";
    }
    closeDownTo(depth);
    if (tag === "testcase") {
      test = addCase(attributes);
      testDepth = depth;
    } else if (isSuite) openSuite(tag, attributes, depth);
    else if (tag === "failure" || tag === "error") {
      const name = open.at(-1)?.suite?.name ?? "";
      const owner = test ?? Object.assign(addCase({ name, classname: name }), { ofSuite: true });
      addFault(owner, "failed", attributes, depth);
    } else if (tag === "property") report.properties.add(attributes.name ?? "");
    else if (tag === END_TAG && depth === 1 && state === "inside") state = "ended";
    else if (test) onCaseChild(test, tag, attributes, depth);
  }

  function onCaseChild(owner: ReportedCase, tag: string, attributes: Attributes, depth: number): void {
    if (tag === "flakyFailure" || tag === "flakyError") addFault(owner, "flaky", attributes, depth);
    else if (tag === "skipped" && owner.outcome !== "failed") {
      owner.outcome = "skipped";
      if (attributes.type === "todo") todo = owner;
    } else if (tag.startsWith("system-") && owner.fault?.body === "") sink = { fault: owner.fault, depth };
  }

  function onText(tag: string, value: string): string {
    const fault = sink?.fault;
    const belongs = tag.startsWith("system-") ? fault?.body === "" : FAULT_TEXT.test(tag);
    if (fault && belongs && fault.body.length < LONGEST_BODY) {
      fault.body += (fault.body && "\n") + value.slice(0, LONGEST_BODY);
    }
    return "";
  }

  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignorePiTags: true,
    parseTagValue: false,
    entityDecoder,
    jPath: false,
    stopNodes: withLogs ? [] : LOGS,
    tagValueProcessor: onText,
    updateTag: (tag, path, attributes) => {
      // A skipped element is announced once it has been left.
      const wasSkipped = !withLogs && (tag === "system-out" || tag === "system-err");
      if (typeof path !== "string" && !wasSkipped) onTag(tag, path.getDepth(), attributes ?? {});
      return false;
    },
  });
  try {
    parser.parse(`${text}<${END_TAG}/>`);
  } catch (error) {
    if (error instanceof NotJunit) return undefined;
    if (/<\/testsuites?>\s*$/.test(text.slice(-100)))
      return { ...report, damage: `is not well-formed XML (${truncate(messageOf(error), 80)})` };
  }
  if (state === "ended") return report;
  const isMarkup = /^\s*</.test(text);
  return { ...report, damage: isMarkup ? "is cut off" : text.trim() === "" ? "is empty" : "is not XML" };
}

/** Some runners write `2,503.1`, some `0,5`, and some a negative time. */
function secondsOf(time: string | undefined): number {
  const seconds = Number(time?.includes(",") ? time.replaceAll(",", time.includes(".") ? "" : ".") : time);
  return seconds > 0 && seconds < Number.POSITIVE_INFINITY ? seconds : 0;
}
