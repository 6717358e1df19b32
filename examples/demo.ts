import { playLoop } from "./play-loop.ts";

await playLoop(console.log);
