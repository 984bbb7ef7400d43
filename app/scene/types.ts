// The scene in memory: the file with every default and id filled in. Records are never changed in place.
import type { ARMS, SceneFile } from './schema';

type Entry<List extends keyof SceneFile> = SceneFile[List] extends (infer Item)[] ? Item : never;
type Filled<Item, Optional extends keyof Item> = Required<Omit<Item, Optional>> & Pick<Item, Optional>;

export type Settings = SceneFile['settings'];
export type Routing = Settings['routing'];
export type Access = NonNullable<Entry<'paths'>['access']>;
export type Building = Entry<'buildings'>;
export type Use = NonNullable<Building['use']>;
export type Point = Entry<'crossings'>['position'];
export type Arm = (typeof ARMS)[number];
export type Waypoint = Entry<'paths'>['waypoints'][number] & { id: string };
export type Path = Omit<Entry<'paths'>, 'waypoints'> & { waypoints: Waypoint[] };
export type Crossing = Entry<'crossings'>;
export type RoadType = Filled<Entry<'roadTypes'>, 'properties'>;
export type RoadNode = Entry<'nodes'>;
export type Road = Entry<'roads'>;
/** A crossing's or a node's. */
export type Signal = NonNullable<RoadNode['signal']>;
export type Phase = Signal['phases'][number];
export type MixEntry = { type: string; weight: number };
export type Spawner = Omit<Entry<'spawners'>, 'vehicles'> &
  Required<Pick<Entry<'spawners'>, 'speed'>> & { vehicles: MixEntry[] };
export type VehicleType = Filled<Entry<'vehicleTypes'>, 'model' | 'properties'>;
export type Stop = Entry<'stops'>;
export type Line = Entry<'lines'>;
export type Hero = Entry<'heroes'>;
export type Volume = Entry<'volumes'>;
export type Closure = Entry<'closures'>;
export type Cue = Entry<'cues'>;
export type Player = Entry<'players'>;
export type Bookmark = Entry<'bookmarks'>;
export type Folder = Entry<'folders'>;
export type Property = NonNullable<Folder['properties']>[number];
export type Parking = NonNullable<Road['parking']>;
export type Variant = Entry<'variants'>;
export type Override = Variant['overrides'][number];
export type CueAction = Cue['actions'][number];
export type Backdrop = Entry<'backdrops'>;
export type Terrain = NonNullable<SceneFile['terrain']>;
export type TerrainTile = Terrain['tiles'][number];

export interface Scene {
  settings: Settings;
  vehicleTypes: VehicleType[];
  roadTypes: RoadType[];
  backdrops: Backdrop[];
  paths: Path[];
  crossings: Crossing[];
  nodes: RoadNode[];
  roads: Road[];
  buildings: Building[];
  spawners: Spawner[];
  stops: Stop[];
  lines: Line[];
  heroes: Hero[];
  volumes: Volume[];
  closures: Closure[];
  cues: Cue[];
  players: Player[];
  bookmarks: Bookmark[];
  folders: Folder[];
  variants: Variant[];
  terrain?: Terrain;
}

/** What stages a scene. A file leaves these out while they are empty. */
export const DIRECTION_LISTS = [
  'heroes',
  'volumes',
  'closures',
  'cues',
  'players',
  'bookmarks',
  'folders',
  'variants',
] as const;

export const SCENE_LISTS = [
  'vehicleTypes',
  'roadTypes',
  'backdrops',
  'paths',
  'crossings',
  'nodes',
  'roads',
  'buildings',
  'spawners',
  'stops',
  'lines',
  ...DIRECTION_LISTS,
] as const;
export type SceneList = (typeof SCENE_LISTS)[number];

/** Names one thing in a scene. Vehicle types and road types have ids of their own, so the kind is part of the name. */
export interface ObjectRef {
  kind: SceneList | 'waypoints';
  id: string;
}
