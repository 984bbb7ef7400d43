// Copy and paste. A clipping is a small scene of its own, so the scene reader checks whatever is pasted.
import { z } from 'zod';
import { createScene } from '../scene/complete';
import { typesWatchedBy } from '../scene/cues';
import { withContents } from '../scene/folders';
import { parseScene } from '../scene/read';
import { cue } from '../scene/schema-cues';
import { variant } from '../scene/schema-order';
import { line } from '../scene/schema-transit';
import {
  SCENE_LISTS,
  type Cue,
  type ObjectRef,
  type Override,
  type Path,
  type Scene,
  type SceneList,
  type Variant,
} from '../scene/types';
import { writeScene } from '../scene/write';
import { copiedVariants } from '../variants/copies';
import { schemaOf } from '../variants/tunable';
import { baseOf } from '../variants/views';
import { copiedNetwork, withDestinationIds } from './clipboard-roads';
import { idsOf } from './objects';
import { detachFrom } from './paths';
import { withoutDanglers } from './references';
import { pruneOverrides } from './roads/overrides';

export interface Clipping {
  scene: Scene;
  /** What was copied. The rest of the scene is what those need: a spawner's path or nodes, and the types that are used. */
  objects: ObjectRef[];
  /** The scene's cues, with their references to what was not copied. */
  cues?: Cue[];
  /** After a cut: the cues that stayed behind and named any of it. */
  severed?: { before: Cue; after: Cue }[];
  /** After a cut: the stops of each line that stayed behind and lost some. */
  shortened?: { lineId: string; before: string[]; after: string[] }[];
  /** The variants that override any of it, with those overrides alone. */
  variants?: Variant[];
}

const CLIPPING_FORMAT = 'greenwave-objects';

const isSound = ({ kind, key, value }: Override) => schemaOf(kind, key)?.safeParse(value).success === true;

const envelopeSchema = z.object({
  objects: z.array(z.object({ kind: z.enum(SCENE_LISTS), id: z.string() })),
  scene: z.string(),
  cues: z.array(cue).optional(),
  severed: z.array(z.object({ before: cue, after: cue })).optional(),
  shortened: z.array(z.object({ lineId: z.string(), before: line.shape.stops, after: line.shape.stops })).optional(),
  variants: z.array(variant.refine(({ overrides }) => overrides.every(isSound), 'an override is not valid')).optional(),
});

/** A path or a node brings its spawners. Some of a path's points make a path of their own. */
export function copyObjects(view: Scene, selected: readonly ObjectRef[]): Clipping {
  // Whatever is pasted joins the base, so a variant's values travel apart.
  const source = baseOf(view);
  const refs = withContents(source, selected);
  const chosen = <Item extends { id: string }>(list: Item[], kind: SceneList) => {
    const ids = idsOf(refs, kind);
    return list.filter(({ id }) => ids.has(id));
  };
  const [whole, points, spawnerIds] = [idsOf(refs, 'paths'), idsOf(refs, 'waypoints'), idsOf(refs, 'spawners')];
  const network = copiedNetwork(source, refs);
  const nodeIds = new Set(network.nodes.map(({ id }) => id));
  const spawners = source.spawners
    .filter(({ id, on }) => spawnerIds.has(id) || whole.has(on) || nodeIds.has(on))
    .map((spawner) =>
      whole.has(spawner.on) || nodeIds.has(spawner.on)
        ? withDestinationIds(spawner, (id) => (nodeIds.has(id) ? id : undefined))
        : spawner,
    );
  const spawnedOn = new Set(spawners.map(({ on }) => on));
  const hasChosenPoint = ({ waypoints }: Path) => waypoints.some(({ id }) => points.has(id));
  const cutDown = (path: Path): Path[] => {
    if (whole.has(path.id)) return [path];
    if (!hasChosenPoint(path)) return spawnedOn.has(path.id) ? [path] : [];
    const waypoints = path.waypoints.filter(({ id }) => points.has(id));
    if (waypoints.length === path.waypoints.length) return [path];
    const { fork: _fork, join: _join, ...rest } = path;
    return [{ ...rest, closed: false, waypoints }];
  };
  const copiedPaths = source.paths.filter((path) => whole.has(path.id) || hasChosenPoint(path));
  const inside = new Set(copiedPaths.flatMap(cutDown).flatMap(({ waypoints }) => waypoints.map(({ id }) => id)));
  const outside = [...source.paths.flatMap(({ waypoints }) => waypoints), ...source.nodes]
    .map(({ id }) => id)
    .filter((id) => !inside.has(id) && !nodeIds.has(id));
  const detached = detachFrom(source, outside).paths;
  const paths = source.paths.flatMap((path, index) =>
    cutDown(path).map((copy) => (copy === path ? detached[index] : copy)),
  );

  const lines = chosen(source.lines, 'lines');
  const stopIds = new Set([...idsOf(refs, 'stops'), ...lines.flatMap(({ stops }) => stops)]);
  const copied = {
    vehicleTypes: chosen(source.vehicleTypes, 'vehicleTypes'),
    roadTypes: chosen(source.roadTypes, 'roadTypes'),
    backdrops: chosen(source.backdrops, 'backdrops'),
    buildings: chosen(source.buildings, 'buildings'),
    crossings: chosen(source.crossings, 'crossings'),
    paths: copiedPaths,
    ...network,
    spawners,
    stops: source.stops.filter(({ id }) => stopIds.has(id)),
    lines,
    heroes: chosen(source.heroes, 'heroes'),
    volumes: chosen(source.volumes, 'volumes'),
    closures: chosen(source.closures, 'closures'),
    cues: chosen(source.cues, 'cues'),
    players: chosen(source.players, 'players'),
    bookmarks: chosen(source.bookmarks, 'bookmarks'),
    folders: chosen(source.folders, 'folders'),
    variants: [],
  };
  const mixed = new Set(spawners.flatMap(({ vehicles }) => vehicles.map(({ type }) => type)));
  for (const { vehicle } of [...lines, ...copied.heroes]) mixed.add(vehicle);
  for (const type of typesWatchedBy(copied.cues)) mixed.add(type);
  const vehicleTypes = source.vehicleTypes.filter((type) => mixed.has(type.id) || copied.vehicleTypes.includes(type));
  const paved = new Set([...network.roads.map(({ type }) => type), ...idsOf(refs, 'roadTypes')]);
  const types = createScene({ vehicleTypes, roadTypes: source.roadTypes.filter(({ id }) => paved.has(id)) });
  const needed = new Set([...nodeIds, ...spawners.flatMap(({ on, to = [] }) => [on, ...to])]);
  const nodes = source.nodes.filter(({ id }) => needed.has(id));
  const scene = withoutDanglers(
    pruneOverrides({ ...types, ...copied, paths, nodes, vehicleTypes: types.vehicleTypes, roadTypes: types.roadTypes }),
  );
  const variants = copiedVariants(source, scene);
  return {
    scene,
    ...(variants.length > 0 && { variants }),
    ...(copied.cues.length > 0 && { cues: copied.cues }),
    objects: SCENE_LISTS.flatMap((kind) => copied[kind].map(({ id }) => ({ kind, id }))),
  };
}

export const writeClipping = ({ scene, ...rest }: Clipping): string =>
  JSON.stringify({ format: CLIPPING_FORMAT, scene: writeScene(scene), ...rest });

/** Undefined for text that is no clipping. Throws, with the cause, for one that is damaged. */
export function parseClipping(text: string): Clipping | undefined {
  if (!text.trimStart().startsWith(`{"format":"${CLIPPING_FORMAT}"`)) return undefined;
  const envelope = envelopeSchema.safeParse(JSON.parse(text));
  if (!envelope.success) throw new Error(`The copied objects are damaged.\n${z.prettifyError(envelope.error)}`);
  return { ...envelope.data, scene: parseScene(envelope.data.scene) };
}
