// Long runs in the real window: how fast an hour is skipped, and whether hours of editing leave anything behind.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeScene } from '../../app/scene/write';
import { Editor, temporaryFolder } from '../e2e/support/editor';
import { roadGrid } from '../support/road-grid';
import { liveMemory, probeSimulation } from './live-memory';
import type { Row } from './measure';
import { installProbes, probed } from './page-probes';

const UNDO_STEPS = 1000;
const HOURS = 4;
const ROUND = { count: 6, edits: 25 };

// As text, for the reason that page-probes.ts gives.
const HELPERS = `(() => {
  const gl = WebGL2RenderingContext.prototype;
  probe.onGpu = 0;
  for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program']) {
    for (const [verb, change] of [['create', 1], ['delete', -1]]) {
      const call = gl[verb + kind];
      gl[verb + kind] = function (...args) {
        probe.onGpu += change;
        return call.apply(this, args);
      };
    }
  }
  let typed = 0;
  probe.type = async (field, count, from, editsAFrame) => {
    for (; count > 0; count--) {
      field.focus();
      field.select();
      document.execCommand('insertText', false, String(from + (++typed % 997) / 100));
      await null;
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      // React takes fifty updates within one task for an endless loop.
      await (count % editsAFrame === 0 ? new Promise(requestAnimationFrame) : null);
    }
  };
})()`;

async function skip(editor: Editor, span: string, seconds: number): Promise<number> {
  const from = await editor.page.evaluate<number>('probe.time');
  const start = performance.now();
  await editor.menu('Play', `Skip Ahead ${span}`);
  await probed(editor.page, `probe.time >= ${from + seconds - 0.01}`);
  return (performance.now() - start) / 1000;
}

async function moveJunction({ page }: Editor, name: string, count: number, editsAFrame: number) {
  await page.getByRole('searchbox').fill(name);
  await page.getByRole('treeitem', { name, exact: true }).click();
  await page
    .getByRole('textbox', { name: 'Position X', exact: true })
    .evaluate((field, rest) => window.probe.type(field, ...rest), [count, 200, editsAFrame]);
}

/** Ten simulated minutes, with a selection, edits, undos and a rewind. */
async function round(editor: Editor, index: number) {
  await moveJunction(editor, `Junction ${index % 2}`, ROUND.edits, 5);
  for (let undo = 0; undo < 3; undo++)
    await editor.page.getByRole('toolbar').getByRole('button', { name: /^Undo/ }).dispatchEvent('click');
  await editor.menu('Play', 'Back 10 Seconds');
  await moveJunction(editor, `Junction ${index % 2}`, 3, 1);
  await skip(editor, '10 Minutes', 600);
}

async function memoryOf(editor: Editor): Promise<Record<string, number>> {
  const live = await liveMemory(editor);
  const metrics = await editor.app.evaluate(({ app }) => app.getAppMetrics());
  const resident = (kind: string) =>
    metrics.find(({ type, name }) => name === kind || type === kind)!.memory.workingSetSize / 1024;
  return {
    'Live MB in the page': live.page,
    'Live MB in the simulation': live.simulation,
    'Live MB in main': live.main,
    'Resident MB in the page': resident('Tab'),
    'Resident MB in the simulation': resident('Greenwave Simulation'),
    'Resident MB in main': resident('Browser'),
    'Resident MB in the GPU process': resident('GPU'),
    'Objects on the GPU': await editor.page.evaluate('probe.onGpu'),
  };
}

async function soakRows(editor: Editor): Promise<Row[]> {
  const { page } = editor;
  await installProbes(page);
  await page.evaluate(HELPERS);
  await probed(page, "document.title.startsWith('level')");
  await moveJunction(editor, 'Junction 0', UNDO_STEPS, 20);
  await editor.menu('Play', 'Step');
  await probed(page, 'probe.inView');
  const hours = [await skip(editor, '1 Hour', 3600), await skip(editor, '1 Hour', 3600)];
  const memory: Record<string, number>[] = [];
  while (memory.length < HOURS) {
    for (let index = 0; index < ROUND.count; index++) await round(editor, index);
    memory.push(await memoryOf(editor));
  }
  const last = memory.pop()!;
  return [
    { what: 'Skip Ahead 1 Hour, 200 vehicles on 4×4 signals', value: hours[0], unit: 's', target: 'at most 2' },
    { what: '  the next hour', value: hours[1], unit: 's', target: 'at most 2' },
    ...Object.keys(last).map((what) => ({
      what: `${what}, by hour of edits: ${memory.map((hour) => hour[what].toFixed(1)).join(', ')},`,
      value: last[what],
      unit: '',
      target: 'flat',
    })),
  ];
}

export async function benchSoak(): Promise<Row[]> {
  const folder = temporaryFolder();
  const scene = join(folder, 'level.scene.json');
  const grid = roadGrid(4, 200);
  const names = { '1:1': 'Junction 0', '1:2': 'Junction 1' };
  writeFileSync(scene, writeScene({ ...grid, nodes: grid.nodes.map((node) => ({ ...node, name: names[node.id] })) }));
  const editor = await Editor.launch({ scene });
  try {
    await probeSimulation(editor, folder);
    return await soakRows(editor);
  } finally {
    await editor.close();
    rmSync(folder, { recursive: true });
  }
}
