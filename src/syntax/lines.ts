import { partitionPoint } from "../base/partition-point.ts";

/** Turns an offset in the text into its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (const end of text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
  return (offset) => partitionPoint(starts, (start) => start <= offset);
}
