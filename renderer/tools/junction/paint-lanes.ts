// Generated turns are thin and blue, from round dots; hand-set ones are thick and amber, from squares.
import { isBanned, isHandSet, sameLane, targetsOf } from '../../../app/edits/junctions';
import { scaled } from '../../../app/maths/vectors';
import { arcBetween, cornersBetween } from '../../../app/network/curve';
import type { Point } from '../../../app/scene/types';
import { COLOURS } from '../../theme/colours';
import { WHITE, type Pen } from '../paint/pen';
import { paintArrows, paintVeil } from './arrows';
import { isNearEnough, movementKey, paintBadge } from './badges';
import { canConnect, openJunction, turnBadges, type LaneMark, type LaneView } from './lane-view';

const HAND_SET = COLOURS.warning;
const GENERATED = '#7cc4ff';
const FADED = 'rgb(255 255 255 / 26%)';
const RING_RADIUS = 5.5;

/** Returns whether a junction is open and near enough to be painted. */
export function paintLanes(pen: Pen, hotKey: string | undefined): boolean {
  const view = openJunction();
  if (!view || !isNearEnough(pen.lens, view.junction.position)) return false;
  const { node, junction, marks, chosen } = view;
  const hot = marks.find(({ key }) => key === hotKey);
  const badges = turnBadges(view, pen.lens);
  const hotTurn = badges.find(({ movement }) => movementKey(movement) === hotKey)?.movement;
  const focus = hot?.isIncoming ? hot : chosen;

  paintVeil(pen, junction.kerbs.flat());
  const links = marks
    .filter(({ isIncoming }) => isIncoming)
    .flatMap((from) => {
      const targets = targetsOf(junction, from);
      const ends = marks.filter((to) => !to.isIncoming && targets.some((target) => sameLane(target, to)));
      const isLit = (to: LaneMark) => (hotTurn ? hotTurn.from === from.arm && hotTurn.to === to.arm : from === focus);
      return ends.map((to) => ({ from, to, isLit: isLit(to), byHand: isHandSet(node, from) }));
    })
    .sort((a, b) => Number(a.isLit) - Number(b.isLit) || Number(a.byHand) - Number(b.byHand));
  for (const { from, to, isLit, byHand } of links) {
    const isDoomed = from === chosen && to === hot;
    const own = byHand ? HAND_SET : GENERATED;
    const colour = isDoomed ? COLOURS.danger : isLit || !(focus ?? hotTurn) ? own : FADED;
    paintArrows(pen, [lineBetween(view, from, to)], colour, isLit ? 3.5 : byHand ? 3 : 1.5, RING_RADIUS);
  }
  if (chosen && hot && canConnect(chosen, hot) && !links.some(({ from, to }) => from === chosen && to === hot)) {
    pen.lines([lineBetween(view, chosen, hot)], { stroke: HAND_SET, width: 3, dash: [6, 7] });
  }

  for (const mark of marks) {
    const pixel = pen.pixelOf(mark.point);
    const growth = mark === hot || mark === chosen ? 2 : 0;
    if (!pixel) continue;
    if (!mark.isIncoming) {
      const isOpen = canConnect(chosen, mark);
      pen.dot(pixel, isOpen ? RING_RADIUS + growth : 4, {
        stroke: isOpen ? WHITE : COLOURS.textMuted,
        width: 2,
        fill: COLOURS.chrome,
        opacity: 0.6,
      });
    } else if (isHandSet(node, mark))
      pen.square(pixel, 5 + growth, { fill: HAND_SET, stroke: growth ? WHITE : HAND_SET });
    else pen.dot(pixel, 5.5 + growth, { fill: GENERATED, stroke: growth ? WHITE : GENERATED });
  }
  for (const badge of badges)
    paintBadge(pen, badge, isBanned(node, badge.movement) ? undefined : COLOURS.text, badge.movement === hotTurn);
  return true;
}

/** The curve that such a turn has or, for one that is not there yet, a plain arc. */
function lineBetween({ junction: { arms, turns } }: LaneView, from: LaneMark, to: LaneMark): Point[] {
  const outward = (mark: LaneMark) => arms.find(({ id }) => id === mark.arm)!.outward;
  const turn = turns.find(
    (way) => sameLane({ arm: way.from, lane: way.fromLane }, from) && sameLane({ arm: way.to, lane: way.toLane }, to),
  );
  if (!turn) return arcBetween(from.point, scaled(outward(from), -1), to.point, outward(to));
  return [from.point, ...cornersBetween(turn.curve, 0, turn.curve.length), to.point];
}
