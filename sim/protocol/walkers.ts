// People on foot travel to the editor as bodies like any other, so that they glide, and are picked and followed, alike.
import { POSE } from './frame';

/** In `Bodies.typeIds`. No vehicle type can have it. */
export const PEDESTRIAN_TYPE = '';
export const PEDESTRIAN_SIZE = { length: 0.4, width: 0.5, height: 1.75 };
/** A pedestrian is always upright. In place of a pitch its pose has the metres that it has walked, which set its stride. */
export const METRES_WALKED = POSE.pitch;

export interface WalkerReport {
  id: number;
  speed: number;
  doing: 'walking' | 'crossing' | 'waiting' | 'queuing';
  /** Seconds at this kerb. */
  waited: number;
  /** Undefined for a citizen, and once its spawner has been deleted. */
  spawnerId: string | undefined;
  /** The rest of its way as x, y, z triples, and the metres of it. */
  routePoints: Float32Array;
  routeLength: number;
}
