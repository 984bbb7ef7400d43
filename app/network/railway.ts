// What tracks need beyond their lanes: blocks, the turns that foul one another, and level crossings.
import { distanceBetween } from '../maths/vectors';
import { pointAt } from './curve';
import type { Curve } from './layout-types';
import type { NetworkLane } from './types';

/** Trains on centre lines nearer than this could touch. */
const FOULING_DISTANCE = 3.8;
const FOULING_STEP = 2;

/** The track between signals, with the turns that lead into it. */
export interface Block {
  lanes: number[];
  /** Of its plain track. */
  length: number;
  ring: number;
}

export interface Railway {
  blocks: Block[];
  /** By rail lane. */
  blockOf: Map<number, Block>;
  /** By rail turn, the others at its node that it crosses, joins or parts from. */
  rivalsOf: Map<number, number[]>;
  /** By the turn that a block signal stands before, a light numbered after those of the roads. */
  lightOf: Map<number, number>;
  /** By node, the turns of its roads and of its tracks. */
  levelCrossings: Map<string, { roads: number[]; tracks: number[] }>;
}

const railways = new WeakMap<NetworkLane[], Railway>();

export function railwayOf(lanes: NetworkLane[]): Railway {
  return railways.get(lanes) ?? railways.set(lanes, survey(lanes)).get(lanes)!;
}

function survey(lanes: NetworkLane[]): Railway {
  const railway: Railway = {
    blocks: [],
    blockOf: new Map(),
    rivalsOf: new Map(),
    lightOf: new Map(),
    levelCrossings: new Map(),
  };
  const turnsAt = new Map<string, { roads: number[]; tracks: number[] }>();
  lanes.forEach(({ isRail, turn }, lane) => {
    if (isRail && !railway.blockOf.has(lane)) addBlock(railway, lanes, lane);
    if (isRail && turn && !turnsAt.has(turn.nodeId)) turnsAt.set(turn.nodeId, { roads: [], tracks: [] });
  });
  if (turnsAt.size === 0) return railway;

  let nextLight = 0;
  lanes.forEach(({ isRail, turn, gates }, lane) => {
    if (turn) turnsAt.get(turn.nodeId)?.[isRail ? 'tracks' : 'roads'].push(lane);
    for (const { lights } of gates) for (const { light } of lights) nextLight = Math.max(nextLight, light + 1);
  });
  for (const [nodeId, turns] of turnsAt) {
    if (turns.roads.length > 0) railway.levelCrossings.set(nodeId, turns);
    for (const lane of turns.tracks) {
      const rivals = turns.tracks.filter((other) => other !== lane && fouls(lanes[lane].curve, lanes[other].curve));
      if (rivals.length > 0) railway.rivalsOf.set(lane, rivals);
      if (lanes[lane].startsBlock) railway.lightOf.set(lane, nextLight++);
    }
  }
  return railway;
}

function addBlock({ blocks, blockOf }: Railway, lanes: NetworkLane[], first: number): void {
  const members = new Set([first]);
  const block: Block = { lanes: [], length: 0, ring: -1 };
  for (const index of members) {
    const { next, previous, startsBlock, length, ring } = lanes[index];
    for (const { lane } of next) if (!lanes[lane].startsBlock) members.add(lane);
    for (const lane of startsBlock ? [] : previous) members.add(lane);
    block.lanes.push(index);
    block.length += startsBlock ? 0 : length;
    block.ring = Math.max(block.ring, ring);
    blockOf.set(index, block);
  }
  blocks.push(block);
}

function fouls(a: Curve, b: Curve): boolean {
  const samples = (curve: Curve) => {
    const count = Math.ceil(curve.length / FOULING_STEP);
    return Array.from({ length: count + 1 }, (_, at) => pointAt(curve, (at * curve.length) / count));
  };
  const others = samples(b);
  return samples(a).some((point) => others.some((other) => distanceBetween(point, other) < FOULING_DISTANCE));
}
