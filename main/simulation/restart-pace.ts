const REMEMBERED_MS = 60_000;
const PROMPT_RESTARTS = 4;
const LONGEST_WAIT_MS = 30_000;

/**
 * Keeps a process that dies at every start from taking the whole machine: the first few restarts in a minute are
 * immediate, and each later one waits twice as long. Call the result at each death for the milliseconds to wait.
 */
export function restartPace(): (now: number) => number {
  let deaths = 0;
  let lastDeath = -Infinity;
  return (now) => {
    deaths = now - lastDeath > REMEMBERED_MS ? 1 : deaths + 1;
    lastDeath = now;
    return deaths <= PROMPT_RESTARTS ? 0 : Math.min(500 * 2 ** (deaths - PROMPT_RESTARTS), LONGEST_WAIT_MS);
  };
}
