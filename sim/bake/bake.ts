// A scene and some seconds of its traffic as a GLB that needs no code and no extension.
import { WebIO } from '@gltf-transform/core';
import { BAKE_GENERATOR, BAKE_LIMITS, type BakeOptions, type BakePart, type BakeReport } from '../../app/bake/options';
import { parkedCars } from '../../app/parking/parked-cars';
import { findErrors } from '../../app/problems/find-problems';
import { displayName, findById } from '../../app/scene/lookup';
import type { Scene, VehicleType } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { checkBodySeconds } from './film';
import { addGround } from './ground';
import { Switches } from './lamps';
import { costumeOfModel, type ModelFile } from './models';
import { addMovers, addParked } from './movers';
import { addBuildings, addStops, addStreets, streetsOf } from './scenery';
import { shootLoop, shootOnce, type Direction } from './shoot';
import { Stage } from './stage';
import { Wardrobe, type Costume } from './wardrobe';

/** Of the progress. */
const RUNNING_SHARE = 0.6;

export interface BakeContext extends Direction {
  /** Gives the model, and the files that it was read from. */
  readModel: (file: string) => Promise<ModelFile & { files: string[] }>;
}

export async function bake(
  scene: Scene,
  options: BakeOptions,
  context: BakeContext,
): Promise<{ glb: Uint8Array; report: BakeReport }> {
  const has = (part: BakePart) => !options.without.includes(part);
  const { calls, onProgress } = context;
  refuseUnfit(scene, options);
  const direction = { calls, onProgress: (share: number) => onProgress?.(RUNNING_SHARE * share) };
  const { film, notes } = options.loop
    ? shootLoop(scene, options, direction)
    : { film: shootOnce(scene, options, direction), notes: [] };

  const stage = new Stage(film.steps);
  const isShown = (kind: 'roads' | 'paths', id: string) =>
    !findById<{ id: string; hidden?: boolean }>(scene[kind], id)!.hidden;
  const parked = has('parked') ? parkedCars(scene).filter(({ kind, hostId }) => isShown(kind, hostId)) : [];
  const types = new Set([...film.tracks.flatMap(({ look }) => look.type ?? []), ...parked.map(({ type }) => type)]);
  const wardrobe = new Wardrobe(stage, await modelsOf(stage, types, context, notes));
  const nodes = addMovers(stage, wardrobe, film, options.tolerance);
  addParked(stage, wardrobe, parked);
  onProgress?.(0.7);

  const switches = new Switches(stage, scene, film);
  for (const streets of has('roads') || has('signals') ? streetsOf(scene) : []) {
    if (has('roads')) addStreets(stage, streets);
    if (!has('signals')) continue;
    for (const site of streets.signals) switches.addSignal(site);
    for (const lineside of streets.lineside) switches.addLineside(lineside);
  }
  onProgress?.(0.8);
  if (has('roads')) addStops(stage, scene);
  if (has('cones')) switches.addCones();
  if (has('buildings')) addBuildings(stage, scene);
  if (has('terrain')) await addGround(stage, scene);
  if (stage.isEmpty) throw new Error('There is nothing to bake: the scene has none of the parts that are asked for.');
  onProgress?.(0.9);

  Object.assign(stage.document.getRoot().getAsset(), { generator: BAKE_GENERATOR, copyright: scene.settings.credit });
  const glb = await new WebIO().writeBinary(stage.document);
  const bodies = new Set(film.tracks.map(({ vehicle }) => vehicle)).size;
  return { glb, report: { bytes: glb.length, seconds: film.steps / STEPS_PER_SECOND, bodies, nodes, notes } };
}

function refuseUnfit(scene: Scene, { seconds, without }: BakeOptions): void {
  const { ambientVehicles, trafficScale } = scene.settings;
  if (!without.includes('vehicles')) checkBodySeconds(ambientVehicles * trafficScale * seconds);
  const roads = scene.roads.length + scene.paths.length;
  if (roads > BAKE_LIMITS.roads && !(without.includes('roads') && without.includes('signals')))
    throw new Error(
      `A bake holds at most ${BAKE_LIMITS.roads} roads and paths, and this scene has ${roads}. Leave out the roads and the signals.`,
    );
  const errors = findErrors(scene);
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
}

async function modelsOf(stage: Stage, types: Set<VehicleType>, { readModel }: BakeContext, notes: string[]) {
  const [costumes, files] = [new Map<string, Costume>(), new Set<string>()];
  const losses = new Set<string>();
  for (const type of types) {
    if (!type.model) continue;
    const name = JSON.stringify(displayName(type));
    try {
      const model = await readModel(type.model.file);
      const onLoss = () => losses.add(`Textures of ${name} that are not PNG or JPEG were left out.`);
      costumes.set(type.id, await costumeOfModel(stage, type, model, onLoss));
      for (const file of model.files) files.add(file);
    } catch (error) {
      const reason =
        (error as Error).name === 'Error' ? (error as Error).message : 'It is not a readable glTF 2.0 file.';
      throw new Error(`The model of ${name}, ${type.model.file}, cannot be baked. ${reason}`, { cause: error });
    }
  }
  if (files.size > 0) notes.push(`It holds copies from ${[...files].join(', ')}.`, ...losses);
  return costumes;
}
