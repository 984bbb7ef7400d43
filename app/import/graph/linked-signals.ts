// Signalled junctions too large to join, but with no room to queue between them, would each wait for the other's
// green. So they share one plan: traffic is let in from outside in turn, and the roads between them are always green.
import { unit } from '../../maths/vectors';
import { LIMITS } from '../../scene/limits';
import { presetSignal } from '../../signals/presets';
import { farEnd, lanesIn, lengthOfLine, outwardOf, sectionAt, type End, type Graph, type Hub } from './graph';

/** What a junction takes of an arm that was not bent, and what a bus needs to stand between two. */
const [USUAL_REACH, SHORTEST_QUEUE] = [12, 15];
/** Each way in may need a phase. */
const MOST_ARMS = LIMITS.phases;
/** The way across, for timing the all-red. */
const WIDTH = 80;

export function linkSignals({ hubs }: Graph): void {
  const isGenerated = ({ control, plan }: Hub) => control === 'signal' && !plan;
  const hasNoRoom = ({ link }: End) =>
    lengthOfLine(link.line) < link.ends.reduce((sum, { bentFor = USUAL_REACH }) => sum + bentFor, SHORTEST_QUEUE);
  for (const first of hubs) {
    if (!isGenerated(first)) continue;
    const group = new Set([first]);
    for (const { ends } of group) {
      for (const { hub } of ends.filter(hasNoRoom).map(farEnd))
        if (isGenerated(hub) && [...group, hub].flatMap((each) => each.ends).length <= MOST_ARMS) group.add(hub);
    }
    if (group.size > 1) sharePlan(group);
  }
}

function sharePlan(group: Set<Hub>): void {
  const entries = [...group].flatMap(({ ends }) => ends.filter(({ moves }) => moves.size > 0));
  const outer = entries.filter((end) => !group.has(farEnd(end).hub));
  const inner = entries.filter((end) => !outer.includes(end));
  const approaches = outer.map((end, at) => ({
    id: `${at}`,
    outward: unit(outwardOf(end)),
    lanes: lanesIn(end).length,
    speed: sectionAt(end).speedLimit,
    exits: [],
  }));
  const { phases } = presetSignal('two-phase', approaches, WIDTH);
  for (const hub of group) {
    const movesOf = (ends: End[]) =>
      ends
        .filter((end) => end.hub === hub)
        .flatMap((from) => [...from.moves.keys()].map((to): [End, End] => [from, to]));
    const own = phases.map((phase) => ({
      ...phase,
      go: movesOf([...phase.go.map((id) => outer[Number(id)]), ...inner]),
    }));
    hub.plan = { offset: 0, phases: own };
  }
}
