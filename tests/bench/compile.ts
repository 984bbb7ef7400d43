// Reading, compiling and editing a city. Times are wall times: the collector works beside the compiler on another core.
import { compileScene } from '../../app/network/compile';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { applyPatch, diffScenes } from '../../app/scene/patch';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { crookedTown } from '../support/crooked-town';
import { withNodeMoved } from '../support/moved-node';
import { roadGrid } from '../support/road-grid';
import { median, milliseconds, type Row } from './measure';

const EDITS = 9;

const moveNode = (scene, at) => withNodeMoved(scene, at, 3, 0);
const deleteRoad = (scene, at) => ({ ...scene, roads: scene.roads.toSpliced(at, 1) });

function cityRows(name: string, source): Row[] {
  const rows: Row[] = [];
  const note = (what: string, value: number, target = '') =>
    rows.push({ what: `${name}: ${what}`, value, unit: 'ms', target });
  compileScene(createScene());
  let [text, scene] = ['', source];
  note(
    'write',
    milliseconds(() => (text = writeScene(source))),
  );
  note(
    'read',
    milliseconds(() => (scene = parseScene(text))),
  );
  note(
    'lay out every lane',
    milliseconds(() => layoutScene(scene)),
  );
  note(
    'find conflicts and gates',
    milliseconds(() => compileScene(scene)),
  );
  note(
    'list problems',
    milliseconds(() => findProblems(scene)),
  );
  for (const [what, edit] of Object.entries({ 'move a node': moveNode, 'delete a road': deleteRoad })) {
    const times = Array.from({ length: EDITS }, (_, count) => {
      const edited = edit(scene, Math.floor(((count + 0.5) / EDITS) * scene.nodes.length));
      const compiling = milliseconds(() => compileScene((scene = applyPatch(scene, diffScenes(scene, edited)))));
      return { compiling, checking: milliseconds(() => findProblems(scene)) };
    });
    note(`${what}, patch and compile`, median(times.map(({ compiling }) => compiling)), '100 ms');
    note(`${what}, list problems`, median(times.map(({ checking }) => checking)));
  }
  return rows;
}

export const benchCompile = (): Row[] => [
  ...cityRows('60×60 avenues', roadGrid(60, 0)),
  ...cityRows('80×80 crooked streets', crookedTown(80)),
];
