import * as z from "zod";
import { UsageError } from "../src/base/errors.ts";
import { choice, withKeys } from "../src/base/typed-input.ts";

function wholeNumber(least: number, most: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

const settingsSchema = z.object({
  // Without one, Probot accepts whatever is signed with the word "development".
  WEBHOOK_SECRET: z
    .string({
      error: "is not set. Without it anyone could forge a verdict, so give it the app's webhook secret",
    })
    .refine((secret) => !/^(development|\s*)$/.test(secret), "must be a secret of your own"),
  APP_ID: z.coerce.string().regex(/^\s*\d+\s*$/, "must be the App ID from the app's settings on GitHub"),
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().trim().default("localhost"),
  GITHUB_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://HOST/api/v3" })
    .optional(),
  SWEEP_SECONDS: wholeNumber(1, 86_400).default(600),
  LOG_LEVEL: choice(["trace", "debug", "info", "warn", "error", "fatal"]).default("info"),
  LOG_FORMAT: choice(["json", "pretty"]).default("json"),
});

export type Settings = z.output<typeof settingsSchema>;

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const result = settingsSchema.safeParse(withKeys((key) => key)({ ...env }));
  if (result.success) return result.data;
  throw new UsageError(
    result.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join("\n"),
  );
}
