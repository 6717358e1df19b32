// The exact diff of a CI run, from a checkout that may be one commit deep.
import { messageOf } from "../base/errors.ts";
import { type Change, diffCommits, unknownChange } from "../git/change.ts";
import { fetchCommits, parentsOf } from "../git/fetch.ts";
import { mergeBaseOf } from "../github/origins.ts";
import type { Job } from "./job.ts";

export interface CiChange {
  change: Change;
  /** The fetched commit whose mode, policy and rules count. Absent: the default branch's do. */
  rulesFrom?: string;
}

/** Never throws: a diff that cannot be worked out is unknown, which selects everything. */
export async function ciChange(job: Job, root: string, checkedOut: string): Promise<CiChange> {
  const { trigger } = job;
  const own = trigger.onDefaultBranch && checkedOut === trigger.sha ? checkedOut : undefined;
  if (trigger.event === "nightly") return { change: unknownChange("this run has no diff"), rulesFrom: own };
  try {
    const { base, rulesFrom = own } = await findBase(job, root, checkedOut);
    await fetchCommits(root, rulesFrom && rulesFrom !== base ? [base, rulesFrom] : [base], job.origin);
    return { change: await diffCommits(root, base, checkedOut), rulesFrom };
  } catch (error) {
    return {
      change: unknownChange(`the base commit could not be found (${messageOf(error)})`),
      rulesFrom: own,
    };
  }
}

async function findBase(
  { trigger, repo }: Job,
  root: string,
  checkedOut: string,
): Promise<{ base: string; rulesFrom?: string }> {
  if (trigger.event === "pull-request") {
    // Its author chooses the merge base, and so could choose an old policy.
    if (checkedOut === trigger.head)
      return { base: await mergeBaseOf(repo, trigger.base, checkedOut), rulesFrom: trigger.base };
    // The event's base may be older than the one that GitHub merged into.
    const [base, merged] = await parentsOf(root, checkedOut);
    if (base && merged === trigger.head) return { base, rulesFrom: base };
    throw new Error("the checkout is neither the pull request's head nor its merge commit");
  }
  if (checkedOut !== trigger.sha) throw new Error("the checkout is not the event's commit");
  if (trigger.event === "merge-queue") return { base: trigger.base, rulesFrom: trigger.base };
  if (trigger.event === "push" && trigger.before) return { base: trigger.before };
  if (trigger.onDefaultBranch) throw new Error("this is the branch's first push");
  return { base: await mergeBaseOf(repo, trigger.defaultBranch, checkedOut) };
}
