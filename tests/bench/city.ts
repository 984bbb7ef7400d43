// Editing a real city in the real window, under traffic.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { boundsOf, between, groundDistance } from '../../app/maths/vectors';
import { junctionOf } from '../../app/network/layout';
import { roadsAt } from '../../app/scene/lookup';
import type { RoadNode, Scene } from '../../app/scene/types';
import { writeScene } from '../../app/scene/write';
import { Editor, temporaryFolder } from '../e2e/support/editor';
import { mapScene } from './maps';
import { median, type Row } from './measure';
import { longestTasks, scriptClock } from './page-clocks';
import { installProbes, probed } from './page-probes';

const MOVES = 60;

/** Whether a node is an even crossroads, which framing puts in the very middle of the view. */
function isEven(scene: Scene, { id, position }: RoadNode): boolean {
  if (roadsAt(scene, id).length !== 4) return false;
  const { arms } = junctionOf(scene, id)!;
  const { min, max } = boundsOf(arms.map(({ mouth }) => mouth));
  const isAlike = arms.every(({ halfWidth }) => halfWidth === arms[0].halfWidth);
  return isAlike && groundDistance(position, between(min, max, 0.5)) < 0.2;
}

/** Names the one nearest to the middle, so that a search finds it. */
function withMiddleNamed(scene: Scene): Scene {
  const { min, max } = boundsOf(scene.nodes.map(({ position }) => position));
  const away = ({ position }) => groundDistance(position, between(min, max, 0.5));
  const middle = scene.nodes.toSorted((a, b) => away(a) - away(b)).find((node) => isEven(scene, node));
  return { ...scene, nodes: scene.nodes.map((node) => (node === middle ? { ...node, name: 'Middle' } : node)) };
}

async function wallRow(what: string, action: () => Promise<unknown>): Promise<Row> {
  const started = performance.now();
  await action();
  return { what, value: (performance.now() - started) / 1000, unit: 's', target: 'at most 2' };
}

async function blockingRows({ page }: Editor, actions: Parameters<typeof longestTasks>[1]): Promise<Row[]> {
  return (await longestTasks(page, actions)).map(({ name, milliseconds }) => ({
    what: name,
    value: milliseconds,
    unit: 'ms, the longest task',
    target: 'at most 50',
  }));
}

async function dragRows({ page }: Editor, x: number, y: number): Promise<Row[]> {
  const timed = await scriptClock(page);
  await page.mouse.move(x, y);
  await page.getByText(/^Drag to move/).waitFor();
  await page.mouse.down();
  const moves: number[] = [];
  for (let move = 1; move <= MOVES; move++) moves.push(await timed(() => page.mouse.move(x + 4 + move, y)));
  await probed(page, 'probe.awaited === undefined');
  await page.evaluate(
    "addEventListener('pointerup', ({ timeStamp }) => Object.assign(probe, { enteredAt: timeStamp, latency: undefined }), true)",
  );
  // Only a release somewhere new is sure to be an edit that traffic has yet to take in.
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', button: 'left', x: x + 8 + MOVES, y });
  const latency = await probed(page, 'probe.latency');
  const slow = moves.toSorted((a, b) => a - b)[Math.ceil(0.95 * MOVES) - 1];
  const unit = 'ms of script a move';
  return [
    { what: `Drag a junction under traffic (median of ${MOVES})`, value: median(moves), unit, target: '' },
    { what: 'The same, 95th percentile', value: slow, unit, target: 'at most 16' },
    { what: 'From its release until traffic uses it', value: latency, unit: 'ms', target: 'at most 150' },
  ];
}

async function backedUp({ page, userData }: Editor): Promise<void> {
  const folder = join(userData, 'backups');
  while (!existsSync(folder) || readdirSync(folder).length === 0) await page.waitForTimeout(100);
}

async function cityRows(editor: Editor, file: string, exported: string): Promise<Row[]> {
  const { page } = editor;
  await installProbes(page);
  await probed(page, 'probe.inView');
  // Drawing in software would take both cores, and is no part of these figures.
  await page.evaluate('probe.sparesGpu = true');
  await editor.answerOpen(file);
  const open = await wallRow('Open campo_grande, to its first frame', async () => {
    await editor.menu('File', 'Open Scene…');
    await probed(page, "document.title.startsWith('city') && new Promise((done) => requestAnimationFrame(done))");
  });
  await editor.menu('Play', 'Play');
  await probed(page, 'probe.inView > 5000');

  const search = page.getByRole('searchbox');
  const finding = await blockingRows(editor, {
    'Search the Hierarchy, a letter at a time': async () => {
      for (const word of ['road', 'Middle']) {
        await search.fill('');
        await search.pressSequentially(word, { delay: 50 });
      }
    },
    'Select a junction in the Hierarchy': () => page.keyboard.press('Enter'),
  });
  await editor.menu('View', 'Frame Selection');
  await search.fill('');
  await page.waitForTimeout(4000);
  const view = (await page.getByRole('application', { name: 'Scene view' }).boundingBox())!;
  const [x, y] = [view.x + view.width / 2, view.y + view.height / 2];
  const backup = await blockingRows(editor, {
    'Rename it, and back up for the first time': async () => {
      await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Centre');
      await page.keyboard.press('Enter');
      await backedUp(editor);
    },
  });
  const drag = await dragRows(editor, x, y);
  const editing = await blockingRows(editor, {
    'Undo the drag': () => editor.menu('Edit', 'Undo Move Node'),
    'Back up again': () => page.waitForTimeout(1000),
    'Select a road in the viewport': () => page.mouse.click(x - 90, y + 10),
  });

  await editor.menu('Play', 'Pause');
  const save = await wallRow('Save', async () => {
    await editor.menu('File', 'Save');
    await probed(page, "!document.title.includes('*')");
  });
  await editor.answerSave(exported);
  await editor.menu('File', 'Export…');
  const exporting = await wallRow('Export', async () => {
    await page.getByRole('button', { name: 'Export…' }).click();
    await probed(page, "document.querySelector('[aria-label=Notices]')?.textContent.includes('Exported')");
  });
  return [open, ...finding, ...backup, ...drag, ...editing, save, exporting];
}

export async function benchRealCity(): Promise<Row[]> {
  const scene = await mapScene('campo_grande');
  if (!scene) return [];
  const folder = temporaryFolder();
  const file = join(folder, 'city.scene.json');
  writeFileSync(file, writeScene(withMiddleNamed(scene)));
  const editor = await Editor.launch();
  try {
    return await cityRows(editor, file, join(folder, 'city.traffic.json'));
  } finally {
    await editor.close();
    rmSync(folder, { recursive: true });
  }
}
