// A junction's arms as the meshes need them: each with its section, and a way to measure along its own curve.
import { distanceBetween, dot, minus, offset, rightOf, scaled, unit } from '../../maths/vectors';
import { pointAt } from '../../network/curve';
import type { Junction, JunctionArm, RoadShape } from '../../network/roads/types';
import type { Point } from '../../scene/types';
import { sectionOf, type Section } from './section';

export interface Arm extends JunctionArm {
  /** Looking outward, and looking inward. A path has neither. */
  sections: { outward: Section; inward: Section } | undefined;
  /** Metres from the mouth in to the node, and out to the next junction. */
  depth: number;
  room: number;
  /** `out` is metres outward from the mouth, and `toRight` is as seen looking outward. */
  at(out: number, toRight?: number): Point;
  outwardAt(out: number): Point;
}

export function armsOf(junction: Junction, roadOf: (id: string) => { shape: RoadShape; isStart: boolean } | undefined) {
  return junction.arms.map((arm): Arm => {
    const road = arm.isPath ? undefined : roadOf(arm.id);
    if (!road) {
      const at = (out: number, toRight = 0) =>
        offset(offset(arm.mouth, arm.outward, out), rightOf(arm.outward), toRight);
      const depth = distanceBetween(arm.mouth, junction.position);
      return { ...arm, sections: undefined, depth, room: 0, at, outwardAt: () => arm.outward };
    }
    const [{ curve, profile, start, end }, { isStart }] = [road.shape, road];
    const centre = (out: number) => pointAt(curve, isStart ? start + out : end - out);
    const outwardAt = (out: number) =>
      out === 0 ? arm.outward : unit(minus(centre(out + curve.spacing / 2), centre(out - curve.spacing / 2)));
    return {
      ...arm,
      sections: {
        outward: sectionOf(profile, arm.speedLimit, !isStart),
        inward: sectionOf(profile, arm.speedLimit, isStart),
      },
      depth: isStart ? start : curve.length - end,
      room: end - start,
      at: (out, toRight = 0) => offset(centre(out), rightOf(outwardAt(out)), toRight),
      outwardAt,
    };
  });
}

export const inwardAt = (arm: Arm, out: number): Point => scaled(arm.outwardAt(out), -1);

/** Each incoming lane's middle, from the kerb inward, to the right when looking outward. */
export const incomingOffsets = ({ incoming, mouth, outward }: JunctionArm): number[] =>
  incoming.map((point) => dot(minus(point, mouth), rightOf(outward)));
