// What stands beside a track: block signals, barriers and buffer stops. Each faces back along its station, and like a
// road's signal is over life size. The lamps that are lit and the booms are the renderer's to draw.
import type { Point } from '../../scene/types';
import { Mesh, type Vertex } from '../mesh';
import type { Station } from '../ribbon';
import { HOUSING, UNLIT } from '../signal';
import { FINISH, LAYER } from '../street-style';

export interface BlockSignalSite {
  key: string;
  red: Vertex;
  green: Vertex;
}

export interface BarrierSite {
  nodeId: string;
  pivot: Vertex;
  /** Which way the boom points once it is down, and how far. */
  across: Point;
  length: number;
  lamps: Vertex[];
}

export interface Lineside {
  signals: BlockSignalSite[];
  barriers: BarrierSite[];
}

const RED = { colour: 0xd8342c, tag: LAYER.kerb };
const WHITE = { colour: 0xf6f6f2, tag: LAYER.kerb };
const SIGNAL = { height: 4.6, pitch: 0.8 };
const BOOM_STRIPES = 7;
/** In radians. */
export const BOOM_RAISED = 1.45;
export const FLASH_SECONDS = 0.5;

export function addBlockSignal(mesh: Mesh, station: Station, key: string): BlockSignalSite {
  const { height, pitch } = SIGNAL;
  mesh.box(FINISH.concrete, [0, 0.2, 0], [0.6, 0.4, 0.6], station);
  mesh.box(FINISH.steel, [0, height / 2, 0], [0.2, height, 0.2], station);
  mesh.box(HOUSING, [0, height, 0], [0.9, 2 * pitch + 0.2, 0.5], station);
  const [red, green] = [UNLIT[0], UNLIT[2]].map((lens, lamp) => {
    const middle: Vertex = [0, height + (lamp - 0.5) * pitch, 0];
    mesh.box(lens, middle, [0.55, 0.55, 0.58], station);
    return station(middle);
  });
  return { key, red, green };
}

/** The post with its crossed boards, and the pedestal that a boom turns on. */
export function addBarrierPost(mesh: Mesh, station: Station): Pick<BarrierSite, 'pivot' | 'lamps'> {
  mesh.box(FINISH.parapet, [0, 0.65, 0.5], [0.55, 1.3, 0.55], station);
  mesh.box(FINISH.steel, [0, 2.2, -0.2], [0.16, 4.4, 0.16], station);
  mesh.box(HOUSING, [0, 2.7, -0.3], [1.6, 0.7, 0.25], station);
  for (const slope of [-0.6, 0.6]) {
    const tilted: Station = ([left, up, ahead]) => station([left, 3.9 + up + slope * left, ahead]);
    mesh.box(WHITE, [0, 0, -0.34], [1.2, 0.3, 0.06], tilted);
    for (const end of [-1, 1]) mesh.box(RED, [end * 0.75, 0, -0.34], [0.3, 0.3, 0.06], tilted);
  }
  const lamps = [-0.45, 0.45].map((left): Vertex => [left, 2.7, -0.3]);
  for (const lamp of lamps) mesh.box(UNLIT[0], lamp, [0.45, 0.45, 0.32], station);
  return { pivot: station([0, 1.1, 0.5]), lamps: lamps.map(station) };
}

/** One metre long, from its pivot at the origin along +Z. */
export function boomMesh(): Mesh {
  const mesh = new Mesh();
  for (let stripe = 0; stripe < BOOM_STRIPES; stripe++)
    mesh.box(stripe % 2 ? WHITE : RED, [0, 0, (stripe + 0.5) / BOOM_STRIPES], [0.28, 0.28, 1 / BOOM_STRIPES]);
  return mesh;
}

export function addBufferStop(mesh: Mesh, station: Station): void {
  for (const left of [-0.75, 0.75]) mesh.box(FINISH.steel, [left, 0.55, 0.9], [0.25, 1.1, 1.2], station);
  mesh.box({ ...RED, tag: LAYER.solid }, [0, 1.05, 0.3], [2.6, 0.45, 0.3], station);
}
