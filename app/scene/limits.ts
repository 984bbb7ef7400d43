/** What a scene may hold. The reader refuses more, and the Inspector stops at the same bounds. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  /** Of JSON and of XML alike. */
  nesting: 64,
  /** Numbers, texts, lists and records together. */
  values: 8_000_000,
  /** In any list that has no lower limit. */
  listEntries: 250_000,
  /** All paths and roads together, in metres. */
  totalPathLength: 2_000_000,
  /** All the lanes of those roads together. */
  totalLaneLength: 10_000_000,
  /** The built-in ones included. */
  vehicleTypes: 1000,
  roadTypes: 1000,
  coordinate: { min: -100_000, max: 100_000 },
  speed: { min: 0.5, max: 100 },
  interval: { min: 0.1, max: 86_400 },
  lifetime: { min: 1, max: 86_400 },
  count: { min: 0, max: 1_000_000_000 },
  weight: { min: 0, max: 1000 },
  backRatio: { min: 0.001, max: 1000 },
  cornerRadius: { min: 3, max: 1000 },
  nameLength: 500,
  crossingSize: { min: 6, max: 200 },
  /** In one signal's plan. */
  phases: 32,
  green: { min: 1, max: 3600 },
  yellow: { min: 0, max: 30 },
  allRed: { min: 0, max: 60 },
  offset: { min: -86_400, max: 86_400 },
  warmUp: { min: 0, max: 3600 },
  trafficScale: { min: 0, max: 5 },
  ambientVehicles: { min: 0, max: 200_000 },
  ambientRadius: { min: 100, max: 2000 },
  /** In one direction. */
  lanes: { min: 0, max: 8 },
  laneWidth: { min: 2.8, max: 6 },
  median: { min: 0, max: 20 },
  shoulder: { min: 0, max: 4 },
  sidewalk: { min: 0, max: 10 },
  priority: { min: 0, max: 9 },
  elevation: { min: -200, max: 200 },
  roadsAtNode: 12,
  routeCost: { min: 0, max: 10_000 },
  routeWeight: { min: 0, max: 10 },
  signalCoefficient: { min: -10_000, max: 10_000 },
  redSeconds: { min: 1, max: 3600 },
  maxSignals: { min: 0, max: 20 },
  creditLength: 2000,
  citizens: { min: 0, max: 1_000_000 },
  onStreets: { min: 0, max: 200_000 },
  /** With this many people on foot, spawners make no more. */
  pedestrians: 250_000,
  clockRate: { min: 0, max: 60 },
  stops: 5000,
  lines: 500,
  stopsOnLine: 200,
  headway: { min: 20, max: 3600 },
  dwell: { min: 1, max: 600 },
  passengers: { min: 1, max: 5000 },
  waypointWait: { min: 0, max: 3600 },
  heroes: 500,
  heroPoints: 200,
  volumes: 1000,
  volumeSide: { min: 1, max: 2000 },
  closures: 1000,
  closureLength: { min: 2, max: 5000 },
  cues: 1000,
  cueActions: 100,
  cueTime: { min: 0, max: 86_400 },
  rateScale: { min: 0, max: 20 },
  players: 8,
  bookmarks: 200,
  folders: 1000,
  folderDepth: 16,
  /** On one object; and the characters in a key and in a text. */
  properties: 64,
  propertyKey: 100,
  propertyText: 2000,
  parkingDensity: { min: 0, max: 1 },
  variants: 100,
  buildings: 100_000,
  buildingCorners: 200,
  buildingReach: { min: -2000, max: 2000 },
  buildingHeight: { min: 1, max: 1000 },
  terrainTiles: 2048,
  tileIndex: { min: -8000, max: 8000 },
  /** In pixels. */
  heightmapSide: { min: 2, max: 4097 },
  /** The longer side of an imported terrain, in metres. */
  heightmapSize: { min: 16, max: 32_000 },
  cellSize: { min: 0.5, max: 64 },
  groundHeight: { min: -2000, max: 9000 },
  vehicleLength: { min: 1, max: 20 },
  trainCars: { min: 1, max: 16 },
  vehicleWidth: { min: 0.5, max: 3.5 },
  vehicleHeight: { min: 0.5, max: 5 },
  acceleration: { min: 0.3, max: 5 },
  modelScale: { min: 0.0001, max: 10_000 },
} as const;

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** What a map to import may hold. What is made of it must be within `LIMITS` too. */
export const MAP_LIMITS = {
  /** Unpacked. */
  fileBytes: 500 * 1024 * 1024,
  /** From the end of one tag to the end of the next, all of which the parser may have to hold. */
  tagLength: 4_000_000,
  /** OpenStreetMap's nodes, ways and relations together: several times what the largest scene could use. */
  elements: 5_000_000,
  /** The most metres of road in a square of each side. */
  crowding: [
    { side: 100, most: 4000 },
    { side: 1000, most: 100_000 },
  ],
  /** Those past `LIMITS.roadsAtNode` are left out. */
  roadsAtNode: 100,
} as const;
