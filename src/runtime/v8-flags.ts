// V8's defaults suit a server that runs for days with memory to spare. Its flags hold for all threads. Any change makes
// V8 refuse the code caches of what is loaded later, so each waits until there is work enough to repay that.
import { setFlagsFromString } from 'node:v8';

function setFlag(flag: string): void {
  // Chromium may lock the flags, and a change would then end the process.
  if (!process.versions.electron) setFlagsFromString(flag);
}

/** With the default of 920, optimising takes a fifth of a diagnosis's CPU time, and the run ends before that pays. */
export function optimiseLightly(): void {
  setFlag('--max-inlined-bytecode-size-cumulative=200');
}

/** By default the heap may grow to four times what is in use before it is collected. */
export function collectOften(): void {
  setFlag('--heap-growing-percent=30');
}
