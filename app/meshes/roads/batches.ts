// Gathers pieces of road into batches of one draw call each: those that are near each other and share a mesh.
import { addTo } from '../../maths/lists';
import { Memo, serialOf } from '../../network/memo';
import { joined, type Vertex } from '../mesh';
import { originAt } from '../tiling';
import type { Piece } from './pieces';
import type { RoadMesh } from './road-mesh';

/** Within this, 32 bits place a road to half a millimetre. */
const REGION_SIZE = 8192;

/** Offsets of one piece's numbers in `RoadBatch.instances`. Control points are measured from the batch's origin. */
export const INSTANCE = { controls: 0, from: 12, to: 13, period: 14, steps: 15, stride: 16 } as const;

export interface Stretch {
  mesh: RoadMesh;
  pieces: Piece[];
  buried: boolean;
}

export interface RoadBatch {
  key: string;
  mesh: RoadMesh;
  straight: boolean;
  buried: boolean;
  origin: Vertex;
  instances: Float32Array;
}

/** For the roads of the tile at `near`. */
export function batchRoads(stretches: Stretch[], near: Vertex, memo: Memo<RoadBatch>): RoadBatch[] {
  const origin = originAt(near[0], near[2], REGION_SIZE);
  const groups = new Map<string, Omit<RoadBatch, 'instances'> & { members: Piece[] }>();
  for (const { mesh, pieces, buried } of stretches) {
    for (const piece of pieces) {
      const straight = piece.steps === 1;
      const key = `${serialOf(mesh)} ${straight} ${buried} ${origin[0]} ${origin[2]}`;
      if (!groups.has(key)) groups.set(key, { key, mesh, straight, buried, origin, members: [] });
      groups.get(key)!.members.push(piece);
    }
  }
  return [...groups.values()].map(({ members, ...batch }) =>
    memo.get(`${batch.key} ${members.map(serialOf).join()}`, () => ({ ...batch, instances: pack(members, origin) })),
  );
}

function pack(pieces: Piece[], origin: Vertex): Float32Array {
  const instances = new Float32Array(pieces.length * INSTANCE.stride);
  pieces.forEach(({ bezier, from, to, period, steps }, index) => {
    const controls = bezier.flatMap(({ x, y, z }) => [x - origin[0], y, z - origin[2]]);
    instances.set([...controls, from, to, period, steps], index * INSTANCE.stride);
  });
  return instances;
}

const merged = new Memo<RoadBatch>();

/** Joins the batches of neighbouring tiles. */
export function mergeBatches(batches: RoadBatch[]): RoadBatch[] {
  const groups = new Map<string, RoadBatch[]>();
  for (const batch of batches) addTo(groups, batch.key, batch);
  const all = [...groups.values()].map((parts) =>
    merged.get(parts.map(serialOf).sort().join(), () => ({
      ...parts[0],
      instances: joined(
        Float32Array,
        parts.map(({ instances }) => instances),
      ),
    })),
  );
  merged.finishCompile();
  return all;
}
