/** A mistake that the user can mend. It is shown without a stack trace, and the CLI exits with 2. */
export class UsageError extends Error {
  override readonly name: string = "UsageError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
