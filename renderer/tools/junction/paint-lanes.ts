// Generated turns are thin and white, from round dots; hand-set ones are thick and amber, from squares.
import { isBanned, isHandSet, sameLane, targetsOf } from '../../../app/edits/junctions';
import { cornersBetween } from '../../../app/network/curve';
import { turnCurve } from '../../../app/network/roads/turn-curve';
import type { Point } from '../../../app/scene/types';
import { COLOURS } from '../../theme/colours';
import { WHITE, type Pen } from '../paint/pen';
import { paintArrows } from './arrows';
import { isNearEnough, movementKey, paintBadge } from './badges';
import { canConnect, openJunction, turnBadges, type LaneMark, type LaneView } from './lane-view';

const HAND_SET = COLOURS.warning;
const FADED = 'rgb(255 255 255 / 38%)';
const RING_RADIUS = 5.5;

export function paintLanes(pen: Pen, hotKey: string | undefined): void {
  const view = openJunction();
  if (!view || !isNearEnough(pen.lens, view.junction.position)) return;
  const { node, junction, marks, chosen } = view;
  const hot = marks.find(({ key }) => key === hotKey);
  const badges = turnBadges(view, pen.lens);
  const hotTurn = badges.find(({ movement }) => movementKey(movement) === hotKey)?.movement;
  const focus = hot?.isIncoming ? hot : chosen;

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
    const colour = isDoomed ? COLOURS.danger : byHand ? HAND_SET : isLit ? COLOURS.accent : (focus ?? hotTurn) ? FADED : WHITE;
    paintArrows(pen, [lineBetween(view, from, to)], colour, isLit ? 3.5 : byHand ? 2.75 : 1.25, RING_RADIUS);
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
      pen.dot(pixel, isOpen ? RING_RADIUS + growth : 4, { stroke: isOpen ? WHITE : FADED, width: 2, fill: COLOURS.chrome, opacity: 0.6 });
    } else if (isHandSet(node, mark)) pen.square(pixel, 5 + growth, { fill: HAND_SET, stroke: growth ? WHITE : HAND_SET });
    else pen.dot(pixel, 5.5 + growth, { fill: COLOURS.accent, stroke: growth ? WHITE : COLOURS.accent });
  }
  for (const badge of badges) paintBadge(pen, badge, isBanned(node, badge.movement) ? undefined : COLOURS.text, badge.movement === hotTurn);
}

/** The curve that such a turn has, or would have. */
function lineBetween({ junction: { arms, turns } }: LaneView, from: LaneMark, to: LaneMark): Point[] {
  const armOf = (mark: LaneMark) => arms.find(({ id }) => id === mark.arm)!;
  const curve =
    turns.find((turn) => sameLane({ arm: turn.from, lane: turn.fromLane }, from) && sameLane({ arm: turn.to, lane: turn.toLane }, to))?.curve ??
    turnCurve({ from: armOf(from), fromLane: from.lane, to: armOf(to), toLane: to.lane }, arms.length);
  return [from.point, ...cornersBetween(curve, 0, curve.length), to.point];
}
