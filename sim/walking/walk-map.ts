// The walk network as the engine uses it: the router's graph over it, and its crosswalks' lights and gates.
import { addTo } from '../../app/maths/lists';
import { hash } from '../../app/maths/random';
import type { LaneNetwork } from '../../app/network/types';
import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { walkLight } from '../../app/signals/movements';
import { STEPS_PER_SECOND, type SignalPlan } from '../../app/signals/plan';
import type { Crosswalk, WalkNetwork, Walkway } from '../../app/walkways/types';
import { walkNetworkOf } from '../../app/walkways/walk-network';
import type { LiveCosts } from '../routing/search';
import type { Segments } from '../routing/segments';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { USUAL_PACE } from './estimates';

const WAIT_WITHOUT_LIGHT = 3;

export interface WalkMap extends WalkNetwork {
  network: WalkNetwork;
  /** By crosswalk: its light or NONE, whether it takes turns with drivers, and the seconds that one expects to wait. */
  lights: number[];
  takesTurns: boolean[];
  waits: number[];
  /** All walkways' posts as x, y, z and spread, and where each one's begin. Walkers read these at every leg. */
  posts: Float64Array;
  firstPost: Int32Array;
  crosswalkOf: Int32Array;
  guardedBy: Map<number, { crosswalk: number; byCars: boolean }[]>;
  atNode: Map<string | undefined, number[]>;
  inGroup: number[][];
  /** A segment's `via` is its way, counted on from the last node. */
  segments: Segments;
  noTraffic: LiveCosts;
  /** By district, its number of nodes. */
  sizes: Int32Array;
  /** By walkway, a number that stands for its shape; and one for them all. */
  marks: number[];
  stamp: number;
}

const maps = new WeakMap<LaneNetwork, WalkMap>();

export function walkMapOf({ scene, network }: World): WalkMap {
  let map = maps.get(network);
  if (!map) maps.set(network, (map = mapOver(walkNetworkOf(scene, network.lanes), network.signals)));
  return map;
}

function mapOver(network: WalkNetwork, signals: SignalPlan[]): WalkMap {
  const { nodes, walkways, crosswalks, districts } = network;
  const plans = new Map(signals.map((plan) => [plan.id as string | undefined, plan]));
  const timings = crosswalks.map((crosswalk) => timingOf(crosswalk, plans.get(crosswalk.nodeId)));
  const [guardedBy, atNode]: [WalkMap['guardedBy'], WalkMap['atNode']] = [new Map(), new Map()];
  const inGroup: number[][] = [];
  crosswalks.forEach(({ guards, nodeId, group }, crosswalk) => {
    (inGroup[group] ??= []).push(crosswalk);
    if (nodeId !== undefined) addTo(atNode, nodeId, crosswalk);
    for (const { gate, byCars } of guards) addTo(guardedBy, gate, { crosswalk, byCars });
  });
  const sizes = new Int32Array(nodes.length);
  for (const district of districts) sizes[district]++;
  const waits = timings.map(({ wait }) => wait);
  const marks = walkways.map(markOf);
  return {
    ...network,
    network,
    lights: timings.map(({ light }) => light),
    takesTurns: timings.map(({ takesTurns }) => takesTurns),
    waits,
    ...packedPosts(walkways),
    crosswalkOf: Int32Array.from(walkways, ({ crosswalk }) => crosswalk),
    guardedBy,
    atNode,
    inGroup,
    segments: segmentsOver(network, waits, sizes),
    noTraffic: { delays: new Int32Array(nodes.length), usualDelay: 0, usualPoints: 0, reds: new Uint8Array() },
    sizes,
    marks,
    stamp: marks.reduce((stamp, mark, index) => hash(hash(stamp, mark % 0x100000000), walkways[index].to), 0),
  };
}

/** One that no phase opens is crossed as if there were no signal. */
function timingOf({ armId }: Crosswalk, plan: SignalPlan | undefined) {
  const arm = plan?.arms.indexOf(armId!) ?? NONE;
  const open = plan?.phases.reduce((sum, { walks }) => sum + walks[arm], 0);
  if (!plan || !open) return { light: NONE, takesTurns: true, wait: WAIT_WITHOUT_LIGHT };
  const closed = plan.cycle - open;
  return {
    light: plan.firstLight + walkLight(arm, plan.arms.length),
    takesTurns: plan.isActuated,
    wait: (closed * closed) / (2 * plan.cycle * STEPS_PER_SECOND),
  };
}

function packedPosts(walkways: Walkway[]): Pick<WalkMap, 'posts' | 'firstPost'> {
  const firstPost = new Int32Array(walkways.length + 1);
  walkways.forEach(({ posts }, index) => (firstPost[index + 1] = firstPost[index] + posts.length));
  const posts = new Float64Array(4 * firstPost[walkways.length]);
  let at = 0;
  for (const walkway of walkways) {
    for (const { x, y, z, spread } of walkway.posts) {
      posts[at++] = x;
      posts[at++] = y;
      posts[at++] = z;
      posts[at++] = spread;
    }
  }
  return { posts, firstPost };
}

function markOf({ posts, crosswalk }: Walkway): number {
  let [low, high] = [Math.min(crosswalk, 0), 1];
  for (const { x, y, z, spread } of posts) {
    low = hash(hash(low, Math.round(x * 100)), Math.round((z + spread) * 100));
    high = hash(hash(high ^ low, Math.round(y * 100)), Math.round(z * 100));
  }
  return (high >>> 12) * 0x100000000 + (low >>> 0);
}

function segmentsOver({ nodes, walkways, districts }: WalkNetwork, waits: number[], sizes: Int32Array): Segments {
  const first = new Int32Array(nodes.length + 1);
  for (const { from, to } of walkways) [from, to].forEach((node) => first[node]++);
  for (let node = 1; node <= nodes.length; node++) first[node] += first[node - 1];
  const [via, end, points] = [0, 1, 2].map(() => new Int32Array(2 * walkways.length));
  for (let way = via.length - 1; way >= 0; way--) {
    const { from, to, length, crosswalk } = walkways[way >> 1];
    const segment = --first[way & 1 ? to : from];
    via[segment] = nodes.length + way;
    end[segment] = way & 1 ? from : to;
    points[segment] = Math.round((length / USUAL_PACE + (crosswalk < 0 ? 0 : waits[crosswalk])) * POINTS_PER_SECOND);
  }
  const largest = sizes.reduce((best, size, district) => (size > sizes[best] ? district : best), 0);
  return {
    nodes: nodes.length,
    mainRing: largest,
    first,
    road: Int32Array.from(nodes.keys()),
    x: Float32Array.from(nodes, ({ x }) => x),
    z: Float32Array.from(nodes, ({ z }) => z),
    isCentral: Uint8Array.from(districts, (district) => Number(district === largest)),
    via,
    end,
    points,
    firstLight: new Int32Array(via.length + 1),
    lights: new Int32Array(),
  };
}
