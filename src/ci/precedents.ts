// Which earlier records a new one builds on.
import type { PostedRecord } from "../github/records.ts";
import type { Occasion, RunRecord } from "../triage/record.ts";
import { checkName } from "./check-names.ts";

/** The record whose misses are carried forward, out of the pull request's latest, newest first. */
export function earlierAmong(
  posted: readonly PostedRecord[],
  { event, head }: Occasion,
): RunRecord | undefined {
  const record = posted[0]?.record;
  // What failed on this very commit either fails again or is flaky, so it is no earlier miss.
  return record?.event === event && record.head === head ? { ...record, failures: [] } : record;
}

/** Whether another job has reported on this commit under the name. */
export function isTakenAmong(
  posted: readonly PostedRecord[],
  name: string,
  { event, head, run }: Occasion,
): boolean {
  return posted.some(
    ({ record, ...check }) =>
      check.checkName === checkName(name) &&
      record.event === event &&
      record.head === head &&
      (record.run?.job !== run?.job || record.run?.workflow !== run?.workflow),
  );
}

/** Out of the commit's records, newest first. */
export function firstAttemptAmong(
  posted: readonly PostedRecord[],
  name: string,
  { run }: Occasion,
): RunRecord | undefined {
  return posted.findLast((each) => each.checkName === checkName(name) && each.record.run?.id === run?.id)
    ?.record;
}
