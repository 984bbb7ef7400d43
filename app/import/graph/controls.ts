// Signals and signs are often mapped where they stand, on the way to a junction. This hands each to its junction.
import { count, type MapNode } from '../street-map';
import { endsOfWay, type Sources } from './from-map';
import {
  farEnd,
  isJunction,
  isStart,
  lanesOut,
  lengthOfLine,
  sectionAt,
  type End,
  type Graph,
  type Hub,
} from './graph';

/** How far from its junction's middle each may stand, in metres. */
const FURTHEST = { signal: 40, crosswalk: 18, sign: 35 };

export function placeControls(graph: Graph, sources: Sources): void {
  const strays: Hub[] = [];
  for (const [node, hub] of sources.hubOf) {
    if (isJunction(hub)) controlJunction(node, hub, sources);
    else if (node.plan && hub.ends.length === 2 && !armAhead(hub, FURTHEST.crosswalk, 'either'))
      controlJunction(node, hub, sources);
    else if (node.control === 'signal') {
      const arm = armAhead(hub, node.isCrosswalk ? FURTHEST.crosswalk : FURTHEST.signal);
      const isAtRing = arm?.hub.ends.some((end) => sectionAt(end).isRoundabout);
      if (arm && !(node.isCrosswalk && isAtRing)) arm.hub.control = 'signal';
      else strays.push(hub);
    } else if (node.sign) {
      const arm = armAhead(hub, FURTHEST.sign, node.sign.faces);
      if (arm) arm.sign = node.sign.kind;
      else count(graph.leftOut, 'stop and give-way signs that are at no junction');
    }
  }
  // A crosswalk on the way out of a signalled junction is part of it.
  const isLost = (hub: Hub) => armAhead(hub, FURTHEST.signal, 'either')?.hub.control !== 'signal';
  count(graph.leftOut, 'signals that are at no junction, such as at a crosswalk', strays.filter(isLost).length);
}

function controlJunction({ control, sign, plan, majorWays }: MapNode, hub: Hub, sources: Sources): void {
  if (hub.control !== 'signal') hub.control = control ?? (sign?.kind === 'stop' ? 'stop' : undefined);
  for (const end of hub.ends) if (majorWays?.includes(sources.wayOf.get(end.link)!) === false) end.sign = 'give-way';
  hub.plan = plan && {
    ...plan,
    phases: plan.phases.map((phase) => ({
      ...phase,
      go: phase.go.flatMap(({ from, to }) =>
        endsOfWay(sources, hub, from).flatMap((entry) =>
          endsOfWay(sources, hub, to).map((exit): [End, End] => [entry, exit]),
        ),
      ),
    })),
  };
}

/** The arm by which traffic from here comes into the nearest junction; with `either`, against the traffic too. */
function armAhead(hub: Hub, furthest: number, faces?: 'forward' | 'backward' | 'either'): End | undefined {
  let nearest: End | undefined;
  for (const first of hub.ends) {
    const isAhead = lanesOut(first).length > 0 && (!faces || isStart(first) === (faces === 'forward'));
    if (!isAhead && faces !== 'either') continue;
    let [arm, metres] = [farEnd(first), lengthOfLine(first.link.line)];
    while (arm.hub.ends.length === 2 && arm.hub !== hub && metres < furthest) {
      const next = arm.hub.ends[arm.hub.ends[0] === arm ? 1 : 0];
      [arm, metres] = [farEnd(next), metres + lengthOfLine(next.link.line)];
    }
    if (isJunction(arm.hub) && metres < furthest) [nearest, furthest] = [arm, metres];
  }
  return nearest;
}
