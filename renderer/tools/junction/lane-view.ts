// The junction that the lane connector has open, which is the selected one, and where its marks are on the screen.
import { create } from 'zustand';
import { movementsOf, namedArms, type NamedArm } from '../../../app/edits/arms';
import { isBanned, sameLane, type LaneEnd } from '../../../app/edits/junctions';
import { groundDistance, offset } from '../../../app/maths/vectors';
import { junctionOf } from '../../../app/network/layout';
import type { Junction } from '../../../app/network/roads/types';
import { atHeight, lowest, pixelsFrom, type Aim, type Lens } from '../../../app/picking/lens';
import { isPickable } from '../../../app/picking/pick-path';
import { nodesNear } from '../../../app/picking/pick-road';
import { findById } from '../../../app/scene/lookup';
import type { Point, RoadNode } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { selection } from '../selected';
import { badgesOf, type Badge } from './badges';

/** Where two roads meet flush, their lanes' ends would otherwise be the same points. */
const END_SET_BACK = 1.5;
const BADGE_SET_BACK_PIXELS = 36;
const END_REACH_PIXELS = 12;
const JUNCTION_REACH_PIXELS = 18;

export interface LaneMark extends LaneEnd {
  key: string;
  isIncoming: boolean;
  point: Point;
}

export interface LaneView {
  node: RoadNode;
  junction: Junction;
  arms: NamedArm[];
  marks: LaneMark[];
  /** The incoming lane that the next click connects. */
  chosen: LaneMark | undefined;
}

export const useChosenLane = create<{ lane: (LaneEnd & { nodeId: string }) | undefined }>(() => ({ lane: undefined }));

const isEditable = ({ id, arms }: Junction) => arms.length > 1 && isPickable(findById(currentScene().nodes, id)!);

export function openJunction(): LaneView | undefined {
  const [scene, refs] = [currentScene(), selection()];
  const junction = refs.length === 1 && refs[0].kind === 'nodes' && junctionOf(scene, refs[0].id);
  if (!junction || !isEditable(junction)) return undefined;
  const marks = junction.arms.flatMap((arm) =>
    (['incoming', 'outgoing'] as const).flatMap((way) =>
      arm[way].map((point, lane) => ({
        key: `${way} ${lane} ${arm.id}`,
        arm: arm.id,
        lane,
        isIncoming: way === 'incoming',
        point: offset(point, arm.outward, END_SET_BACK),
      })),
    ),
  );
  const { lane } = useChosenLane.getState();
  const chosen = marks.find((mark) => mark.isIncoming && lane?.nodeId === junction.id && sameLane(mark, lane));
  return { node: findById(scene.nodes, junction.id)!, junction, arms: namedArms(junction), marks, chosen };
}

/** A lane cannot turn back into its own road. */
export const canConnect = (from: LaneEnd | undefined, to: LaneMark): boolean =>
  from !== undefined && !to.isIncoming && to.arm !== from.arm;

export const markAt = ({ marks, chosen }: LaneView, aim: Aim): LaneMark | undefined =>
  lowest(
    marks.filter((mark) => mark.isIncoming || canConnect(chosen, mark)),
    ({ point }) => pixelsFrom(aim, point),
    END_REACH_PIXELS,
  );

export function turnBadges({ node, junction, arms }: LaneView, lens: Lens): Badge[] {
  const movements = movementsOf(junction).filter((movement) => movement.lines.length > 0 || isBanned(node, movement));
  return badgesOf(lens, arms, movements, BADGE_SET_BACK_PIXELS);
}

export function junctionAt(aim: Aim): Junction | undefined {
  const isUnder = ({ position, arms }: Junction) => {
    const ground = atHeight(aim.ray, position.y);
    const radius = Math.max(
      ...arms.map(({ mouth, halfWidth }) => Math.max(halfWidth, groundDistance(mouth, position))),
    );
    return (ground && groundDistance(ground, position) <= radius) || pixelsFrom(aim, position) <= JUNCTION_REACH_PIXELS;
  };
  const scene = currentScene();
  const under = nodesNear(scene, aim, JUNCTION_REACH_PIXELS)
    .flatMap(({ id }) => junctionOf(scene, id) ?? [])
    .filter((junction) => isUnder(junction) && isEditable(junction));
  return lowest(under, ({ position }) => pixelsFrom(aim, position));
}
