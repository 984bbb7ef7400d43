// The editor's figures, each taken from the real window.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeScene } from '../../app/scene/write';
import { Editor, temporaryFolder, type LaunchOptions } from '../e2e/support/editor';
import { crookedTown } from '../support/crooked-town';
import { scriptClock } from './page-clocks';
import { installProbes, probed } from './page-probes';
import { median, type Row } from './measure';

async function inEditor<Result>(options: LaunchOptions, measure: (editor: Editor) => Promise<Result>) {
  const editor = await Editor.launch(options);
  try {
    await installProbes(editor.page);
    return await measure(editor);
  } finally {
    await editor.close();
  }
}

/** From pressing Enter in the field to the arrival of the first frame that includes the edit. */
async function inspectorRow({ page }: Editor): Promise<Row> {
  await page.getByRole('treeitem', { name: 'Tower Cross', exact: true }).click();
  const field = page.getByRole('textbox', { name: 'Phase 1 Green' });
  const latencies: number[] = [];
  for (let change = 0; change < 15; change++) {
    await field.fill(String(30 + change));
    await page.waitForTimeout(200);
    await field.press('Enter');
    latencies.push(await probed(page, 'probe.latency'));
  }
  const what = 'Inspector change to effect at 1× (median of 15)';
  return { what, value: median(latencies), unit: 'ms', target: 'at most 150' };
}

async function restartRow(editor: Editor): Promise<Row> {
  const run = await probed(editor.page, 'probe.movedRun');
  const pid = (await editor.pidOf('simulation'))!;
  const killed = Date.now();
  process.kill(pid, 'SIGKILL');
  const seconds = ((await probed(editor.page, `probe.movedRun > ${run} && probe.movedAt`)) - killed) / 1000;
  return { what: 'Simulation killed to traffic running again', value: seconds, unit: 's', target: 'at most 2' };
}

/** The same 400 km of streets each time, so that only the number of vehicles differs. */
async function drawCallRow(folder: string, vehicles: number): Promise<Row> {
  const paths = Array.from({ length: 200 }, (_, row) => ({
    id: `street-${row}`,
    waypoints: [-1000, 1000].map((x) => ({ x, y: 0, z: row * 6 - 600 })),
  }));
  const scene = join(folder, `${vehicles}.scene.json`);
  const settings = { ambientVehicles: vehicles };
  writeFileSync(scene, JSON.stringify({ format: 'greenwave-scene', version: 1, settings, paths }));
  return inEditor({ scene }, async (editor) => {
    const { page } = editor;
    await probed(page, `document.title.startsWith('${vehicles}')`);
    await editor.menu('View', 'Frame All');
    await editor.menu('Play', 'Play');
    await probed(page, `probe.inView >= ${vehicles * 0.95}`);
    await page.evaluate('probe.frames = []');
    const frames = await probed<{ drawCalls: number }[]>(page, 'probe.frames.length >= 9 && probe.frames');
    const what = `Draw calls with ${vehicles.toLocaleString('en')} vehicles in view`;
    return { what, value: median(frames.map(({ drawCalls }) => drawCalls)), unit: 'a frame', target: 'no growth' };
  });
}

/** 8,281 junctions, no two alike. */
function writeCity(folder: string): string {
  const size = 91;
  const town = crookedTown(size);
  const middle = (size * size - 1) / 2;
  const nodes = town.nodes.with(middle, { ...town.nodes[middle], name: 'Middle' });
  const file = join(folder, 'city.scene.json');
  writeFileSync(file, writeScene({ ...town, nodes, settings: { ...town.settings, ambientVehicles: 10_000 } }));
  return file;
}

async function cityRows(editor: Editor, file: string): Promise<Row[]> {
  const { page } = editor;
  const timed = await scriptClock(page);
  await probed(page, 'probe.inView');
  await editor.answerOpen(file);
  const started = Date.now();
  await timed(async () => {
    await editor.menu('File', 'Open Scene…');
    await probed(page, "document.title.startsWith('city')");
  });
  const seconds = (Date.now() - started) / 1000;

  await editor.menu('Play', 'Play');
  await probed(page, 'probe.inView > 5000');
  await page.getByRole('searchbox').fill('Middle');
  await page.keyboard.press('Enter');
  await editor.menu('View', 'Frame Selection');
  await page.waitForTimeout(5000);
  const { x, y, width, height } = (await page.getByRole('application', { name: 'Scene view' }).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  const moves: number[] = [];
  for (let move = 1; move <= 40; move++) {
    moves.push(await timed(() => page.mouse.move(x + width / 2 + 4 + move, y + height / 2)));
  }
  await page.mouse.up();
  const undo = await timed(() => editor.menu('Edit', 'Undo Move Node'));
  const slow = moves.toSorted((a, b) => a - b)[Math.ceil(0.95 * moves.length) - 1];
  return [
    { what: 'Open a city of 8,281 junctions', value: seconds, unit: 's', target: 'at most 3' },
    {
      what: 'Drag a junction there under 10,000 vehicles (median of 40)',
      value: median(moves),
      unit: 'ms of script a move',
      target: '',
    },
    { what: 'The same, 95th percentile', value: slow, unit: 'ms of script a move', target: 'at most 16' },
    { what: 'Undo that drag', value: undo, unit: 'ms of script', target: 'at most 50' },
  ];
}

export async function benchCity(): Promise<Row[]> {
  const folder = temporaryFolder();
  try {
    const file = writeCity(folder);
    return await inEditor({}, (editor) => cityRows(editor, file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function benchEditor(): Promise<Row[]> {
  const rows: Row[] = [];
  await inEditor({}, async (editor) => {
    await probed(editor.page, 'probe.inView');
    rows.push(await inspectorRow(editor), await restartRow(editor));
  });
  const folder = temporaryFolder();
  try {
    for (const vehicles of [100, 1000, 10_000]) rows.push(await drawCallRow(folder, vehicles));
  } finally {
    rmSync(folder, { recursive: true });
  }
  return [...rows, ...(await benchCity())];
}
