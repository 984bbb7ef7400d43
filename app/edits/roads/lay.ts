// A new road is first drafted, which is cheap enough for every move of the mouse, and then laid.
import { idMaker } from '../../scene/ids';
import type { Road, Scene } from '../../scene/types';
import type { Surface } from '../drape';
import { isTied, realiseAnchors, type Anchor } from './anchors';
import { admitArmsAt } from './arms';
import { segmentsThrough } from './divide';
import { halfWidthOf, nodeAt, reversed } from './lines';
import { meetingsAlong } from './meetings';
import { pruneEdges } from './overrides';
import type { Plan } from './plans';
import { isDrawnBackwards } from './ramps';
import { refusalOf, SHORTEST_SPAN } from './refusals';
import { jointsOf, spanBetween, type Span, type Stop } from './spans';

/** Of one stroke, in metres. */
export const LONGEST_STROKE = 5000;

export interface Stroke {
  from: Anchor;
  to: Anchor;
  plan: Plan;
  type: string;
}

export interface Draft {
  type: string;
  /** From junction to junction; each starts at the very stop where the one before ends. */
  spans: Span[];
  refusal: string | undefined;
  /** Whether its traffic will run from the last stop to the first. */
  isBackwards?: boolean;
}

export function draftRoad(scene: Scene, { from, to, plan, type }: Stroke, surface: Surface): Draft {
  const halfWidth = halfWidthOf(scene, { type });
  const [first, last] = [
    { ...from, distance: 0 },
    { ...to, distance: plan.length },
  ];
  const whole = spanBetween(scene, plan, first, last, surface);
  const isAt = (end: Stop, stop: Stop) =>
    isTied(end) &&
    ((stop.nodeId !== undefined && stop.nodeId === end.nodeId) ||
      Math.abs(stop.distance - end.distance) < SHORTEST_SPAN);
  const met = meetingsAlong(scene, plan, (distance) => whole.at(distance).point.y, halfWidth).filter(
    (stop) => !isAt(first, stop) && !isAt(last, stop),
  );
  // A free end just past a road would be a stub, so the new road stops at that one.
  const isStub = (end: Stop, stop: Stop | undefined) =>
    !isTied(end) && stop !== undefined && Math.abs(stop.distance - end.distance) < halfWidth + SHORTEST_SPAN;
  const stops = [isStub(first, met[0]) ? [] : first, met, isStub(last, met.at(-1)) ? [] : last].flat();
  if (stops.length < 2 || (from.nodeId !== undefined && from.nodeId === to.nodeId))
    return { type, spans: [whole], refusal: 'Too short' };
  const spans = met.length > 0 ? spansThrough(scene, plan, stops, surface) : [whole];
  return { type, spans, refusal: refusalOf(scene, spans, type), isBackwards: isDrawnBackwards(scene, spans, type) };
}

export const spansThrough = (scene: Scene, plan: Plan, stops: Stop[], surface: Surface): Span[] =>
  stops.slice(1).map((stop, index) => spanBetween(scene, plan, stops[index], stop, surface));

export interface Laid {
  scene: Scene;
  roadIds: string[];
  /** One for each stop. */
  nodeIds: string[];
}

/** A `closed` draft ends at the node where it began. */
export function layRoad(
  start: Scene,
  { spans, type, isBackwards }: Draft,
  { closed = false, name }: { closed?: boolean; name?: string } = {},
): Laid {
  const stops = [spans[0].from, ...spans.map(({ to }) => to)].slice(0, closed ? -1 : undefined);
  const { scene, nodeIds } = realiseAnchors(start, stops);
  const newId = idMaker(scene);
  const model = { type, ...(name !== undefined && { name }) };
  const built = spans.map((span, index) => {
    const joints = jointsOf(span);
    const tied = (at: number, nodeId: string) => ({ ...joints.at(at)!, nodeId, point: nodeAt(scene, nodeId).position });
    return segmentsThrough(
      scene,
      [tied(0, nodeIds[index]), ...joints.slice(1, -1), tied(-1, nodeIds[index + 1] ?? nodeIds[0])],
      model,
      newId,
    );
  });
  const roads: Road[] = built.flatMap((part) => (isBackwards ? part.roads.map(reversed) : part.roads));
  const roadIds = roads.map(({ id }) => id);
  const laid = pruneEdges({
    ...scene,
    nodes: [...scene.nodes, ...built.flatMap((part) => part.nodes)],
    roads: [...scene.roads, ...roads],
  });
  return { scene: admitArmsAt(laid, nodeIds, () => roadIds), roadIds, nodeIds };
}
