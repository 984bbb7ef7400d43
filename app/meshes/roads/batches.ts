// Gathers pieces of road into batches of one draw call each: those that are near each other and share a mesh.
import { boundsOf } from '../../maths/vectors';
import { Memo, serialOf } from '../../network/memo';
import type { Point } from '../../scene/types';
import type { Vertex } from '../mesh';
import type { Piece } from './pieces';
import type { RoadMesh } from './road-mesh';

const REGION_SIZE = 2048;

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
  /** Of the centre lines, from the origin. */
  bounds: { min: Point; max: Point };
  instances: Float32Array;
}

const batches = new Memo<RoadBatch>();

export function batchRoads(stretches: Stretch[]): RoadBatch[] {
  const snap = (coordinate: number) => Math.round(coordinate / REGION_SIZE) * REGION_SIZE;
  const groups = new Map<string, Omit<RoadBatch, 'bounds' | 'instances'> & { members: Piece[] }>();
  for (const { mesh, pieces, buried } of stretches) {
    for (const piece of pieces) {
      const origin: Vertex = [snap(piece.bezier[0].x), 0, snap(piece.bezier[0].z)];
      const straight = piece.steps === 1;
      const key = `${serialOf(mesh)} ${straight} ${buried} ${origin[0]} ${origin[2]}`;
      if (!groups.has(key)) groups.set(key, { key, mesh, straight, buried, origin, members: [] });
      groups.get(key)!.members.push(piece);
    }
  }
  const all = [...groups.values()].map(({ members, ...batch }) =>
    batches.get(`${batch.key} ${members.map(serialOf).join()}`, () => ({ ...batch, ...pack(members, batch.origin) })),
  );
  batches.finishCompile();
  return all;
}

function pack(pieces: Piece[], origin: Vertex): Pick<RoadBatch, 'bounds' | 'instances'> {
  const controls = pieces.map(({ bezier }) => bezier.map(({ x, y, z }) => ({ x: x - origin[0], y, z: z - origin[2] })));
  const instances = new Float32Array(pieces.length * INSTANCE.stride);
  pieces.forEach(({ from, to, period, steps }, index) => {
    const numbers = [...controls[index].flatMap(({ x, y, z }) => [x, y, z]), from, to, period, steps];
    instances.set(numbers, index * INSTANCE.stride);
  });
  return { bounds: boundsOf(controls.flat()), instances };
}
