import * as z from "zod";
import type { StoredFormat } from "../base/stored.ts";
import { selectionSchema } from "../select/selection.ts";

const planSchema = z.object({
  version: z.literal(1),
  /** The checked-out commit that the plan was made for. */
  commit: z.string(),
  base: z.string().optional(),
  /** The history branch's commit at the time, so that later jobs and re-runs see the same baseline. */
  history: z.string().optional(),
  selection: selectionSchema,
  /** What each job runs: the selection in `enforce` mode, and otherwise everything. */
  shards: z.array(
    z.object({ project: z.string(), shard: z.int(), shards: z.int(), units: z.array(z.string()) }),
  ),
});

/** Made once at the start of a CI run, and handed to the jobs that run and report the tests. */
export type Plan = z.output<typeof planSchema>;

export const planFormat: StoredFormat<Plan> = { version: 1, schema: planSchema, maxBytes: 256 * 2 ** 20 };
