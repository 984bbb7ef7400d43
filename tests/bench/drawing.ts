// What a frame costs the page with 10,000 vehicles on a road grid, and what the whole editor costs while paused.
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { generateGrid } from '../../app/generate/grid';
import { writeScene } from '../../app/scene/write';
import { Editor, temporaryFolder } from '../e2e/support/editor';
import { median, type Row } from './measure';
import { installProbes, probed } from './page-probes';

const VEHICLES = 10_000;
const SETTLE_SECONDS = 4;
const PLAY_SECONDS = 6;
/** Some seconds into a pause, V8 gives back memory in one last collection. */
const COLLECTION_SECONDS = 20;
const IDLE_SECONDS = 10;
const SCRIPT = /^(FunctionCall|RunMicrotasks|FireAnimationFrame|TimerFire|HandlePostMessage|M..orGC)$/;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds of its thread's own time, which other work on the computer does not swell. */
  tts: number;
  tdur?: number;
  args: { data?: { message?: string } };
}

/** Milliseconds of all the page's script from each frame to the next: messages, React and collection too. */
async function scriptByFrame(page: Page): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  await session.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline', 'v8.execute'] } });
  await page.evaluate('probe.frames = []');
  await page.waitForTimeout(1000 * PLAY_SECONDS);
  await Promise.all([once(session as never, 'Tracing.tracingComplete'), session.send('Tracing.end')]);

  const isMark = ({ name, args }: TraceEvent) => name === 'TimeStamp' && args.data?.message === 'drawn';
  const { pid, tid } = events.find(isMark)!;
  const own = events.filter((event) => event.pid === pid && event.tid === tid && event.tts !== undefined);
  const frames = [0];
  let countedTo = 0;
  for (const event of own.sort((a, b) => a.tts - b.tts)) {
    if (isMark(event)) frames.push(0);
    const end = event.tts + (event.tdur ?? 0);
    if (!SCRIPT.test(event.name) || end <= countedTo) continue;
    frames[frames.length - 1] += (end - Math.max(event.tts, countedTo)) / 1000;
    countedTo = end;
  }
  return frames.slice(1, -1).sort((a, b) => a - b);
}

async function viewRows(page: Page, view: string, target: string): Promise<Row[]> {
  // The first frames of a view build its roads.
  await page.waitForTimeout(1000 * SETTLE_SECONDS);
  const script = await scriptByFrame(page);
  const frames = await probed<{ at: number; drawCalls: number; triangles: number }[]>(page, 'probe.frames');
  const rate = (1000 * (frames.length - 1)) / (frames.at(-1)!.at - frames[0].at);
  const most = (count: 'drawCalls' | 'triangles') => Math.max(...frames.map((frame) => frame[count]));
  return [
    { what: `${view}: vehicles in view`, value: await probed(page, 'probe.inView'), unit: '', target: '' },
    {
      what: `  Script, median (at ${rate.toFixed(0)} frames a second)`,
      value: median(script),
      unit: 'ms a frame',
      target: '',
    },
    { what: '  Script, 95th percentile', value: script[Math.floor(0.95 * script.length)], unit: 'ms a frame', target },
    { what: '  Draw calls', value: most('drawCalls'), unit: 'a frame', target: 'at most 150' },
    { what: '  Triangles', value: most('triangles') / 1000, unit: 'thousand', target: '' },
  ];
}

async function pausedRows(editor: Editor): Promise<Row[]> {
  const { app, page } = editor;
  const cpuSeconds = () =>
    app.evaluate(({ app }) => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage!, 0));
  await editor.menu('Play', 'Pause');
  await page.waitForTimeout(1000);
  await page.evaluate('probe.frames = []');
  async function percentOver(seconds: number): Promise<number> {
    const before = await cpuSeconds();
    await page.waitForTimeout(1000 * seconds);
    return (100 * ((await cpuSeconds()) - before)) / seconds;
  }
  const [first, then] = [await percentOver(COLLECTION_SECONDS), await percentOver(IDLE_SECONDS)];
  const frames = await page.evaluate<number>('probe.frames.length');
  return [
    { what: 'Paused and untouched', value: frames, unit: 'frames', target: 'none' },
    { what: `  All processes, in the first ${COLLECTION_SECONDS} s`, value: first, unit: '% of a core', target: '' },
    { what: `  In the next ${IDLE_SECONDS} s`, value: then, unit: '% of a core', target: 'under 1' },
  ];
}

export async function benchDrawing(): Promise<Row[]> {
  const folder = temporaryFolder();
  const scene = join(folder, 'grid.scene.json');
  const grid = generateGrid(30);
  const nodes = grid.nodes.map((node) => (node.id === '15:15' ? { ...node, name: 'Middle' } : node));
  writeFileSync(scene, writeScene({ ...grid, nodes, settings: { ...grid.settings, ambientVehicles: VEHICLES } }));
  const editor = await Editor.launch({ scene, switches: ['--disable-gpu-compositing'] });
  const { page } = editor;
  try {
    await installProbes(page);
    // Drawing in software would allow a few frames a second, and each would take in several of the simulation's.
    await page.evaluate('probe.sparesGpu = true');
    await probed(page, "document.title.startsWith('grid')");
    await editor.menu('View', 'Frame All');
    await editor.menu('Play', 'Play');
    await probed(page, `probe.inView >= ${0.97 * VEHICLES}`);
    const far = await viewRows(page, 'The whole of a 30×30 grid', 'at most 4');
    await page.getByRole('searchbox').fill('Middle');
    await page.keyboard.press('Enter');
    await editor.menu('View', 'Frame Selection');
    await page.getByRole('searchbox').blur();
    return [...far, ...(await viewRows(page, 'One of its junctions', '')), ...(await pausedRows(editor))];
  } finally {
    await editor.close();
    rmSync(folder, { recursive: true });
  }
}
