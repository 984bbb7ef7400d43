// What can be asked of a bake, and what comes of one.
import { z } from 'zod';
import { within } from '../scene/schema-parts';

export const BAKE_PARTS = [
  'roads',
  'terrain',
  'buildings',
  'signals',
  'vehicles',
  'pedestrians',
  'parked',
  'cones',
] as const;
export type BakePart = (typeof BAKE_PARTS)[number];

/** A bake's `asset.generator`, by which a later one knows that it may replace the file. */
export const BAKE_GENERATOR = 'Greenwave bake';

export const BAKE_LIMITS = {
  seconds: { min: 1, max: 3600 },
  tolerance: { min: 0.005, max: 1 },
  /** Summed over all vehicles and pedestrians. */
  bodySeconds: 500_000,
  /** Roads and paths, where they or their signals are baked. */
  roads: 3000,
  triangles: 5_000_000,
  modelBytes: 256 * 1024 * 1024,
};

export const bakeOptions = z.object({
  seconds: within(BAKE_LIMITS.seconds),
  /** Metres by which any corner of a body may stray from the run. */
  tolerance: within(BAKE_LIMITS.tolerance),
  loop: z.boolean(),
  without: z.array(z.enum(BAKE_PARTS)),
});
export type BakeOptions = z.infer<typeof bakeOptions>;

export const DEFAULT_BAKE: BakeOptions = { seconds: 60, tolerance: 0.05, loop: false, without: [] };

export interface BakeReport {
  bytes: number;
  seconds: number;
  /** Vehicles and pedestrians, and the nodes that they share. */
  bodies: number;
  nodes: number;
  /** Sentences on what a loop changed, and on the files that were copied in. */
  notes: string[];
}

export const summaryOf = ({ bytes, seconds, bodies, nodes }: BakeReport): string =>
  `${seconds} s, ${bodies} vehicles and pedestrians on ${nodes} nodes, ${(bytes / 1e6).toFixed(2)} MB.`;
