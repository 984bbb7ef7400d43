// The engine's figures, in this process and through the built command.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeScene } from '../../app/scene/write';
import { Simulation } from '../../sim/run/simulation';
import { PROJECT, temporaryFolder } from '../e2e/support/editor';
import { gridScene } from '../support/grid-scene';
import { roadGrid } from '../support/road-grid';
import { advance } from '../support/runs';
import { cpuSeconds, updateRate, type Row } from './measure';

function updateRow(what: string, scene, target = ''): Row {
  const value = updateRate(scene) / 1e6;
  return { what: `Vehicle updates, ${what}`, value, unit: 'million a CPU second', target };
}

/** Recompiling and carrying the traffic over, which the simulation process does for each move that it keeps up with. */
function dragRow(size: number, vehicles: number): Row {
  const scene = roadGrid(size, vehicles);
  const simulation = advance(new Simulation(scene), 30);
  const MOVES = 20;
  const seconds = cpuSeconds(() => {
    for (let move = 1; move <= MOVES; move++) {
      const nodes = scene.nodes.map((node) =>
        node.id === '1:1' ? { ...node, position: { ...node.position, x: 200 + move } } : node,
      );
      simulation.edit({ ...scene, nodes });
    }
  });
  return {
    what: `Moving one of ${size}×${size} junctions under ${vehicles} vehicles`,
    value: (1000 * seconds) / MOVES,
    unit: 'ms a move',
    target: '',
  };
}

/** Wall time of the whole command, start-up, reading and compiling included. */
function commandRows(): Row[] {
  const folder = temporaryFolder();
  const scene = join(folder, 'grid.scene.json');
  writeFileSync(scene, writeScene(gridScene(24, 10_000)));
  const rows = ['check', 'export --target unity -o out.json', 'simulate --seconds 300'].map((line) => {
    const started = performance.now();
    execFileSync(process.execPath, [join(PROJECT, 'out/cli/greenwave.js'), ...line.split(' '), scene], { cwd: folder });
    return {
      what: `greenwave ${line}, 24×24 grid`,
      value: (performance.now() - started) / 1000,
      unit: 's',
      target: '',
    };
  });
  rmSync(folder, { recursive: true });
  return rows;
}

export const benchEngine = (): Row[] => [
  updateRow('10,000 on paths through 24×24 signals', gridScene(24, 10_000), 'at least 5'),
  updateRow('the same with turning paths at every signal', gridScene(24, 10_000, { turns: true })),
  dragRow(4, 200),
  dragRow(12, 2000),
  ...commandRows(),
];
