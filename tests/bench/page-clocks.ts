// Times taken by the clock of the page's own thread, which other work on the computer does not swell.
import type { Page } from '@playwright/test';

const nextFrame = (page: Page) => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

/** Milliseconds of script from the start of an action to the end of the frame after it. */
export async function scriptClock(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')!.value;
  return async (action: () => Promise<unknown>) => {
    const before = await read();
    await action();
    await nextFrame(page);
    return (await read()) - before;
  };
}

/** The longest that the page is blocked during each action, in milliseconds: its longest task, layout and paint included. */
export async function longestTasks(page: Page, actions: Record<string, () => Promise<unknown>>) {
  const session = await page.context().newCDPSession(page);
  const events = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  const includedCategories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await session.send('Tracing.start', { traceConfig: { includedCategories, excludedCategories: ['*'] } });
  const names = Object.keys(actions);
  for (const name of names) {
    await page.evaluate(`performance.mark(${JSON.stringify(name)})`);
    await actions[name]();
    await nextFrame(page);
  }
  await Promise.all([
    new Promise((done) => session.once('Tracing.tracingComplete', done)),
    session.send('Tracing.end'),
  ]);
  const marks = names.map((name) => events.find((event) => event.name === name));
  return marks.map(({ name, pid, tid, ts }, at) => {
    const end = marks[at + 1]?.ts ?? Infinity;
    const tasks = events.filter(
      (task) => task.name === 'RunTask' && task.pid === pid && task.tid === tid && task.ts >= ts && task.ts < end,
    );
    return { name, milliseconds: Math.max(...tasks.map(({ tdur = 0 }) => tdur / 1000)) };
  });
}
