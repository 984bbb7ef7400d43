// campo_grande, exported and edited under traffic. Wall times, with route searches in this thread.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportScene } from '../../app/export/export';
import { roadsAt } from '../../app/scene/lookup';
import { applyPatch, diffScenes } from '../../app/scene/patch';
import { parseScene } from '../../app/scene/read';
import { shareRecords } from '../../app/scene/share-records';
import { writeScene } from '../../app/scene/write';
import { compileScene } from '../../app/network/compile';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { temporaryFolder } from '../e2e/support/editor';
import { withNodeMoved } from '../support/moved-node';
import { advance } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { mapScene } from './maps';
import { median, milliseconds, type Row } from './measure';

const DRAGS = 15;
const DELETIONS = 3;

/** What main and the simulation's process do between them, from the page's text to the file. */
function exporter() {
  let latest;
  return (scene) => {
    const [text, folder] = [writeScene(scene), temporaryFolder()];
    const time = milliseconds(() => {
      latest = shareRecords(latest, JSON.parse(JSON.stringify(parseScene(text))));
      const pieces = Array.from(exportScene(latest, 'unity'), (piece) => Buffer.from(piece));
      writeFileSync(join(folder, 'city.json'), Buffer.concat(pieces));
    });
    rmSync(folder, { recursive: true });
    return { time, scene: latest };
  };
}

export async function benchLiveEdits(): Promise<Row[]> {
  const map = await mapScene('campo_grande');
  if (!map) return [];
  const city = withSettings(map, { ambientVehicles: 10_000, warmUp: 0 });
  const junctions = city.nodes.flatMap(({ id }, at) => (roadsAt(city, id).length > 2 ? at : []));
  const spread = (count, list) =>
    Array.from({ length: count }, (_, at) => list[Math.floor(((at + 0.5) / count) * list.length)]);
  compileScene(createScene());
  const exported = exporter();
  const first = exported(city);
  const again = exported(withNodeMoved(city, junctions[0], 8, 6));

  const simulation = advance(new Simulation(again.scene), 5);
  const untilDriven = (edit) => {
    const { scene } = advance(simulation, 0.5).world;
    const patch = diffScenes(scene, edit(scene));
    return milliseconds(() => {
      simulation.edit(applyPatch(scene, patch));
      simulation.step();
    });
  };
  const drags = spread(DRAGS, junctions).map((at) => untilDriven((scene) => withNodeMoved(scene, at, 8, 6)));
  const deletions = spread(DELETIONS, city.roads).map(({ id }) =>
    untilDriven((scene) => ({ ...scene, roads: scene.roads.filter((road) => road.id !== id) })),
  );
  const row = (what, value, target = '') => ({ what, value, unit: 'ms', target });
  return [
    row('campo_grande: first export, with its compile', first.time, '2,000 ms'),
    row('  export after an edit', again.time, '2,000 ms'),
    row('  10,000 vehicles: junction moved 10 m, until the next step', median(drags), '150 ms'),
    row(`  slowest of ${DRAGS}`, Math.max(...drags)),
    row('  road deleted, until the next step', median(deletions)),
  ];
}
