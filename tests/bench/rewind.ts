// Seeks to moments all over a full half hour of past, with the edits of a tuning session in it.
import { Recording } from '../../sim/rewind/recording';
import { Simulation } from '../../sim/run/simulation';
import { dice } from '../support/random-scenes';
import { roadGrid } from '../support/road-grid';
import { median, type Row } from './measure';

const STEPS = 35 * 600;

function seekRows(size: number, vehicles: number, target = ''): Row[] {
  let scene = roadGrid(size, vehicles);
  const recording = new Recording(new Simulation(scene), () => performance.now());
  for (let step = 1; step <= STEPS; step++) {
    recording.step();
    if (step % 3000 !== 0) continue;
    const move = (node) => ({ ...node, position: { ...node.position, x: node.position.x + 2 } });
    scene = { ...scene, nodes: scene.nodes.map((node) => (node.id === '1:1' ? move(node) : node)) };
    recording.edit(scene);
  }
  const roll = dice(1);
  const times = Array.from({ length: 50 }, () => {
    const started = performance.now();
    recording.seek(Math.round(roll.between(recording.start, recording.end)));
    recording.settle();
    return performance.now() - started;
  });
  const of = `${vehicles} vehicles on ${size}×${size} junctions`;
  return [
    { what: `Median of 50 seeks, ${of}`, value: median(times), unit: 'ms', target: '' },
    { what: 'The slowest', value: Math.max(...times), unit: 'ms', target },
    { what: 'The past that is kept', value: (recording.end - recording.start) / 600, unit: 'minutes', target: '' },
    { what: 'Its keyframes', value: recording.keyframes.bytes / 2 ** 20, unit: 'MB, estimated', target: '' },
  ];
}

export const benchRewind = (): Row[] => [
  ...seekRows(4, 200),
  ...seekRows(14, 2000, 'at most 200'),
  ...seekRows(30, 10_000),
];
