// Makes two edits, the first of them backed up, and kills one of the editor's processes at a seeded moment after the
// second. The seed settles the order and the delays; what the editor is doing just then is up to the computer.
import { statSync, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect as impatient } from '@playwright/test';
import { uniform } from '../../../app/maths/random';
import { Editor, type EditorProcess } from '../support/editor';
import { inPage, pressOn } from '../support/inside';
import { makeProject, type Project } from './project';

const MOMENTS = ['editing', 'saving', 'saving', 'writing', 'writing', 'exporting'] as const;
type Moment = (typeof MOMENTS)[number];
export type Kill = { victim: EditorProcess; moment: Moment; file: 'old' | 'new'; lostLastEdit: boolean };

const SLIDER = '[aria-label="Traffic amount"]';
/** What three.js logs, with no word from the compiler, if the driver goes while it compiles. */
export const SHADER_CUT_SHORT = /^Console: THREE.WebGLProgram: Shader Error[^]*Program Info Log:\s*$/;
const PATIENCE_MS = 120_000;
const expect = impatient.configure({ timeout: PATIENCE_MS });
const soon = <Value>(read: () => Value, message: string) => expect.poll(read, { message, intervals: [100] });

const shown = async (editor: Editor) =>
  parseInt(await inPage(editor, `document.querySelector('${SLIDER}')?.ariaValueText`));
export const isDrawing = (editor: Editor) =>
  inPage(editor, `document.querySelector('.viewport canvas')?.getContext('webgl2').isContextLost() === false`);

async function edit(editor: Editor, change: 5 | -5) {
  const percent = (await shown(editor)) + change;
  await pressOn(editor, SLIDER, change > 0 ? 'Right' : 'Left');
  await soon(() => shown(editor), 'the edit shows').toBe(percent);
  return percent;
}

async function expectOpen(editor: Editor) {
  await soon(editor.title, 'the scene opens').toMatch(/^a\*? /);
  await soon(() => shown(editor), 'the toolbar shows').toBeGreaterThan(0);
}

/** Resolves when a file whose name passes `test` appears or changes. */
const fileEvent = (folder: string, test: (name: string) => boolean) =>
  new Promise<void>((resolve, reject) => {
    const watcher = watch(folder, { signal: AbortSignal.timeout(PATIENCE_MS) }, (_event, name) => {
      if (!test(name!)) return;
      resolve();
      watcher.close();
    });
    watcher.on('close', () => reject(new Error('The save wrote nothing.')));
  });

async function reach(moment: Moment, share: number, editor: Editor, { folder, scene }: Project) {
  if (moment === 'editing') return sleep(1000 * share);
  const isAwaited = (name: string) => moment === 'writing' || scene.endsWith(name);
  const written = moment === 'saving' ? undefined : fileEvent(folder, isAwaited);
  await editor.menu('File', 'Save');
  await written;
  await sleep({ saving: 400, writing: 10, exporting: 300 }[moment] * share ** 2);
}

type Options = { env?: Record<string, string>; report?: (kill: Kill) => void };

/** Each of `lives` lists the kills of one launch, which then ends with one of the main process. */
export async function killAtRandom(root: string, seed: number, lives: EditorProcess[][], { env, report }: Options) {
  let draws = 0;
  const random = () => uniform(seed, draws++);
  const project = makeProject(root);
  const launch = () => Editor.launch({ scene: project.scene, userData: project.userData, env });
  const exportTime = () => statSync(project.exported, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  let editor = await launch();

  async function killOnce(victim: EditorProcess): Promise<Kill> {
    const moment = MOMENTS[Math.floor(random() * MOMENTS.length)];
    const old = project.saved();
    // Away from the saved amount, so that both edits are unsaved work.
    const now = await shown(editor);
    const change = now < old || (now === old && now > 250) ? -5 : 5;
    const safe = await edit(editor, change);
    await soon(project.backedUp, 'the edit is backed up').toEqual([safe]);
    if (victim === 'jobs') await editor.menu('Play', 'Pin Baseline');
    await soon(() => editor.pidOf(victim), `the ${victim} process runs`).toBeDefined();
    if (victim === 'gpu') editor.allowFault(SHADER_CUT_SHORT);
    const pid = (await editor.pidOf(victim))!;
    const last = await edit(editor, change);
    await reach(moment, random(), editor, project);
    process.kill(pid, 'SIGKILL');
    const wasBackedUp = project.backedUp().includes(last);
    const file = project.saved() === old ? 'old' : 'new';
    expect([old, last]).toContain(project.saved());

    if (victim === 'main') {
      await soon(() => editor.running, 'the editor ends').toBe(false);
      await editor.close();
      editor = await launch();
    } else await soon(() => editor.pidOf(victim), 'the death is noticed').not.toBe(pid);
    if (victim === 'page') await soon(() => editor.pidOf(victim), 'the page is replaced').toBeDefined();
    await expectOpen(editor);

    const holdsWork = victim === 'main' || victim === 'page';
    if (!holdsWork && moment !== 'editing') await soon(project.saved, 'the save goes on').toBe(last);
    const [found, saved] = [await shown(editor), project.saved()];
    expect(holdsWork && !wasBackedUp && saved === old ? [safe, last] : [last]).toContain(found);
    expect([old, last]).toContain(saved);
    await soon(editor.title, 'the title tells if it is saved').toBe(`a${found === saved ? '' : '*'} — Greenwave`);
    if (!holdsWork && moment !== 'editing')
      await soon(exportTime, 'the export goes on').toBeGreaterThanOrEqual(statSync(project.scene).mtimeMs);
    await soon(project.strays, 'no draft is left').toEqual([]);
    await soon(() => isDrawing(editor), 'the view draws').toBe(true);
    await soon(() => editor.pidOf('simulation'), 'the simulation runs').toBeDefined();
    if (victim === 'jobs') await editor.menu('Play', 'Unpin Baseline');
    return { victim, moment, file, lostLastEdit: found !== last };
  }

  try {
    await expectOpen(editor);
    for (const life of lives) {
      const shuffled = life.map((victim) => ({ victim, at: random() })).sort((a, b) => a.at - b.at);
      for (const victim of [...shuffled.map(({ victim }) => victim), 'main' as const]) {
        const kill = await killOnce(victim);
        report?.(kill);
      }
    }
  } finally {
    await editor.close();
  }
}
