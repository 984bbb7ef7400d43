// Where a vehicle is going. One that has been given nowhere drives to a dead end that it can reach or, where there is
// none, wanders by the weights of the turns.
import type { Choice } from '../../app/network/layout-types';
import type { LaneNetwork } from '../../app/network/types';
import type { Spawner } from '../../app/scene/types';
import { uniform } from '../state/random';
import { NONE } from '../state/table';
import { costsTo } from './costs';

/** Each destination in use costs a table as large as the network, so a large one uses only some of its dead ends. */
const MOST_EXITS = 48;

export const secondsTo = (network: LaneNetwork, destination: number, lane: number): number =>
  costsTo(network, destination).fromStart[lane];

/** The nodes that a spawner names, or NONE for any at which no lane arrives. */
export const namedDestinations = ({ nodeIndex }: LaneNetwork, spawner: Spawner | undefined): number[] =>
  spawner?.to?.map((id) => nodeIndex.get(id) ?? NONE) ?? [];

/** NONE is to wander. Undefined means that the spawner names destinations and none can be reached. */
export function pickDestination(
  network: LaneNetwork,
  spawner: Spawner | undefined,
  starts: Pick<Choice, 'lane'>[],
  seed: number,
  draw: number,
): number | undefined {
  const named = namedDestinations(network, spawner);
  if (named.length === 0 && starts.every(({ lane }) => network.lanes[lane].pathId !== undefined)) return NONE;
  const { exits, nodeIndex } = network;
  const stride = Math.ceil(exits.length / MOST_EXITS);
  const home = spawner && nodeIndex.get(spawner.on);
  const options = (named.length ? named : exits.filter((exit, index) => index % stride === 0 && exit !== home)).filter(
    (destination) =>
      destination !== NONE && starts.some(({ lane }) => secondsTo(network, destination, lane) < Infinity),
  );
  return options.at(Math.floor(uniform(seed, draw) * options.length)) ?? (named.length ? undefined : NONE);
}
