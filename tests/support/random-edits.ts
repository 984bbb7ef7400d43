import { reversePaths } from '../../app/edits/paths';
import { deleteObjects } from '../../app/edits/objects';
import { translateObjects } from '../../app/edits/transform';

const change = (list, id, patch) => list.map((record) => (record.id === id ? { ...record, ...patch } : record));

/** One of the things that a designer does under running traffic. */
export function randomEdit(scene, { between, pick, chance }) {
  const [path, crossing, spawner] = [pick(scene.paths), pick(scene.crossings), pick(scene.spawners)];
  if (!path?.waypoints.length) return scene;
  const reach = pick([0.3, 3, 25]);
  const by = { x: between(-reach, reach), y: 0, z: between(-reach, reach) };
  const { x, z } = pick(path.waypoints);
  const phases = crossing?.signal.phases.map((phase) => ({ ...phase, green: Math.round(between(2, 30)) }));
  const added = {
    id: `added-${Math.round(between(0, 1e9))}`,
    position: { x, y: 0, z },
    heading: between(0, 90),
    size: 20,
  };
  const plan = {
    offset: 0,
    phases: ['north', 'east', 'south', 'west'].map((arm) => ({ go: [arm], green: 6, yellow: 3, allRed: 1 })),
  };
  const edits = [
    () => translateObjects(scene, [{ kind: 'waypoints', id: pick(path.waypoints).id }], by),
    () => translateObjects(scene, [{ kind: 'waypoints', id: pick(path.waypoints).id }], by),
    () => translateObjects(scene, [{ kind: 'paths', id: path.id }], by),
    () => deleteObjects(scene, [{ kind: 'waypoints', id: pick(path.waypoints).id }]),
    () => chance(0.3) && deleteObjects(scene, [{ kind: 'paths', id: path.id }]),
    () => chance(0.3) && reversePaths(scene, [path.id]),
    () => ({ ...scene, paths: change(scene.paths, path.id, { speedLimit: between(5, 20) }) }),
    () => ({ ...scene, crossings: [...scene.crossings.slice(-1), { ...added, signal: plan }] }),
    () => crossing && translateObjects(scene, [{ kind: 'crossings', id: crossing.id }], by),
    () => crossing && { ...scene, crossings: change(scene.crossings, crossing.id, { signal: { offset: 3, phases } }) },
    () => spawner && { ...scene, spawners: change(scene.spawners, spawner.id, { interval: { min: 1, max: 2 } }) },
    () => spawner && chance(0.3) && deleteObjects(scene, [{ kind: 'spawners', id: spawner.id }]),
    () => ({ ...scene, vehicleTypes: change(scene.vehicleTypes, pick(['sedan', 'bus']), { length: between(4, 14) }) }),
    () => ({ ...scene, settings: { ...scene.settings, ambientVehicles: Math.round(between(0, 10)) } }),
  ];
  return pick(edits)() || scene;
}
