import { clamp } from '../maths/vectors';

export interface TownSize {
  citizens: number;
  /** 0 up to a small town, and 1 for a million. */
  urbanity: number;
  /** Blocks from the centre to the edge: east and west, and north and south. */
  halfColumns: number;
  halfRows: number;
  /** In metres: east to west, and north to south. */
  blockLength: number;
  blockDepth: number;
  hasAvenues: boolean;
  hasBuses: boolean;
}

/** Area grows more slowly than population, and a small town is strung out along its main street. */
export function townSizeFor(citizens: number): TownSize {
  const scale = Math.sqrt(Math.sqrt(citizens));
  const urbanity = clamp((scale - 8) / 23.6, 0, 1);
  // A million live about as densely as in Barcelona.
  const blocks = (scale * scale * scale) / (8.3 + 6.5 * urbanity);
  const aspect = Math.min(2, 1 + 7 / scale);
  const halfRows = Math.sqrt(blocks / Math.PI / aspect);
  return {
    citizens,
    urbanity,
    halfColumns: Math.max(1.3, halfRows * aspect),
    halfRows: Math.max(1, halfRows),
    blockLength: 150 + 50 * urbanity,
    blockDepth: 95 + 55 * urbanity,
    hasAvenues: citizens >= 2000,
    hasBuses: citizens >= 1000,
  };
}
