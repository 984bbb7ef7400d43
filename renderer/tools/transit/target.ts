// What a click of the Line tool means: a stop that is there already, or a new one at the nearest kerb or track.
import { addStop } from '../../../app/edits/transit';
import { groundDistance } from '../../../app/maths/vectors';
import { kerbSpotNear } from '../../../app/network/kerb-spots';
import { layoutScene } from '../../../app/network/layout';
import { atHeight, lowest } from '../../../app/picking/lens';
import { isPickable } from '../../../app/picking/pick-path';
import { pickRoad } from '../../../app/picking/pick-road';
import { pickStop } from '../../../app/picking/pick-stop';
import type { Added } from '../../../app/edits/paths';
import { mayUse } from '../../../app/scene/access';
import { findById } from '../../../app/scene/lookup';
import { bodyLengthOf } from '../../../app/scene/trains';
import type { Line, Point, Scene, Stop } from '../../../app/scene/types';
import { berthsAt, STOP_REACH } from '../../../app/transit/berths';
import { vehicleOf } from '../../../app/transit/runs';
import { landingOf } from '../surface';
import type { Pointer } from '../tool';

/** A stop that is within a vehicle's length and this many metres along the same street is used again. */
const SAME_STOP = 8;

export interface Target {
  position: Point;
  /** What would run on a line that began here. */
  vehicle: 'bus' | 'train';
  stop: Stop | undefined;
}

export function targetOf(scene: Scene, pointer: Pointer, line: Line | undefined): Target | undefined {
  const picked = pickStop(scene, pointer);
  const onRoad = pickRoad(scene, pointer, isPickable)?.point;
  const point = picked?.position ?? (onRoad ? atHeight(pointer.ray, onRoad.y) : landingOf(pointer));
  if (!point) return undefined;
  const { lanes } = layoutScene(scene);
  const spot = kerbSpotNear(lanes, point, STOP_REACH, (lane) => !line || mayUse(lane, vehicleOf(scene, line)));
  if (!spot) return undefined;
  const vehicle = lanes[spot.lane].isRail ? 'train' : 'bus';
  const type = line ? vehicleOf(scene, line) : findById(scene.vehicleTypes, vehicle)!;
  const berth = lowest(berthsAt(scene, lanes, point, type), ({ drawback }) => drawback);
  if (!berth) return undefined;
  const isSame = ({ position }: Stop) =>
    groundDistance(position, berth.kerb) < 2 * STOP_REACH + bodyLengthOf(type) &&
    berthsAt(scene, lanes, position, type).some(
      ({ lane, distance }) =>
        lane === berth.lane && Math.abs(distance - berth.distance) < bodyLengthOf(type) + SAME_STOP,
    );
  const stop = picked ?? scene.stops.filter(isPickable).find(isSame);
  return { position: stop?.position ?? berth.kerb, vehicle, stop };
}

export const nounOf = ({ vehicle }: Target): 'stop' | 'station' => (vehicle === 'train' ? 'station' : 'stop');

export const withStop = (scene: Scene, target: Target): Added =>
  target.stop ? { scene, id: target.stop.id } : addStop(scene, target.position, nounOf(target));
