/** What a scene may hold. The reader refuses more, and the Inspector stops at the same bounds. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  /** All paths and roads together, in metres. */
  totalPathLength: 2_000_000,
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
  crossingSize: { min: 6, max: 200 },
  green: { min: 1, max: 3600 },
  yellow: { min: 0, max: 30 },
  allRed: { min: 0, max: 60 },
  offset: { min: -86_400, max: 86_400 },
  warmUp: { min: 0, max: 3600 },
  trafficScale: { min: 0, max: 5 },
  ambientVehicles: { min: 0, max: 200_000 },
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
  vehicleWidth: { min: 0.5, max: 3.5 },
  vehicleHeight: { min: 0.5, max: 5 },
  acceleration: { min: 0.3, max: 5 },
  modelScale: { min: 0.0001, max: 10_000 },
} as const;

export interface Bounds {
  readonly min: number;
  readonly max: number;
}
