import type { Files } from "../../support/repository.ts";

/**
 * The same small shop for each runner. `cart` and `user` do not know each other. One of cart's tests checks
 * a total of 11, and one of user's fails once if the variable FLAKY_MARK names a file that is not there yet.
 */
export interface Sample {
  runner: string;
  files: Files;
  /** Holds the tax, written as `+ 1`. */
  cartSource: string;
  /** The units that depend on it, and how many tests they hold. */
  cartUnits: string[];
  cartTests: number;
  userUnits: string[];
  /** The test that checks the total. */
  failure: { name: string; unit: string; file: string; line: number };
  flakyName: string;
  /** A test file that nothing else needs. */
  spareTest: string;
  /** Keeps a test file from loading or compiling. */
  loadError: Files;
  /** How a user would run the tests without testward, and the reports that this leaves. */
  ownCommand: { command: string[]; env?: Record<string, string>; reports: string };
}
