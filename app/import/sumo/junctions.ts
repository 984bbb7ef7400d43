// What happens at each junction: which lane leads to which, who goes first, and whether the map ends there.
import { count, type MapConnection, type MapNode, type MapWay, type Tally } from '../street-map';
import type { Junction, Link, Network } from './network';
import { planOf, type Movement } from './signals';
import type { Ways } from './ways';

type Turn = MapConnection & Pick<Link, 'state' | 'light'>;

/** Sets each node's control, and gives the connections of them all. */
export function fitOutJunctions({ meetings, directions }: Ways, network: Network, leftOut: Tally): MapConnection[] {
  const turnsAt = new Map([...meetings.values()].map(({ node }) => [node, [] as Turn[]]));
  for (const link of network.links) {
    const [from, to] = [directions.get(link.from), directions.get(link.to)];
    if (!from || !to || from.edge.to !== to.edge.from) continue;
    const fromLane = from.edge.lanes.findIndex(({ index }) => index === link.fromLane);
    const toLane = to.edge.lanes.findIndex(({ index }) => index === link.toLane);
    if (fromLane < 0 || toLane < 0) continue;
    if (from.way === to.way) count(leftOut, 'U-turns within one road');
    else turnsAt.get(from.end)!.push({ ...link, from: from.way, fromLane, via: from.end, to: to.way, toLane });
  }
  for (const [id, { node, ways }] of meetings) {
    const junction = network.junctions.get(id)!;
    const turns = turnsAt.get(node)!;
    if (ways.length === 1) node.isEdge = junction.isFringe || undefined;
    else if (junction.type.startsWith('traffic_light')) Object.assign(node, signalOf(turns, network, leftOut));
    else if (ways.length > 2) Object.assign(node, rightOfWay(junction, ways, turns));
  }
  return [...turnsAt.values()]
    .flat()
    .map(({ from, fromLane, via, to, toLane }) => ({ from, fromLane, via, to, toLane }));
}

function rightOfWay({ type }: Junction, ways: MapWay[], turns: Turn[]): Pick<MapNode, 'control' | 'majorWays'> {
  if (type === 'allway_stop') return { control: 'stop' };
  if (type === 'right_before_left' || type === 'left_before_right') return { control: 'first-come' };
  // Ramps zip in and roundabouts go first by their own rules.
  if (!type.startsWith('priority') || ways.some((way) => way.class === 'motorway' || way.isRoundabout)) return {};
  const majorWays = ways.filter((way) => turns.some(({ from, state }) => from === way && state === 'M'));
  const hasMinor = turns.some(({ from }) => !majorWays.includes(from));
  return majorWays.length > 0 && hasMinor ? { control: 'priority', majorWays } : {};
}

function signalOf(turns: Turn[], { programs }: Network, leftOut: Tally): Pick<MapNode, 'control' | 'plan'> {
  const movements: Movement[] = [];
  for (const { from, to, light } of turns) {
    const known = movements.find((movement) => movement.from === from && movement.to === to);
    const letters = light && light.index >= 0 ? [light.index] : [];
    if (known) known.letters.push(...letters);
    else movements.push({ from, to, letters });
  }
  const id = turns.find(({ light }) => light)?.light?.program;
  if (id === undefined) return { control: 'signal' };
  // SUMO runs the last that it has read.
  const plan = (programs.get(id) ?? []).map((program) => planOf(program, movements)).findLast(Boolean);
  if (!plan) count(leftOut, 'signal programs that do not cycle through every turn (new timings stand in)');
  return { control: 'signal', plan };
}
