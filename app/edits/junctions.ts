// What a designer sets by hand at a junction. Functions that return nothing are immer recipes on its node.
import type { Junction } from '../network/roads/types';
import type { RoadNode, Scene } from '../scene/types';
import { assign, updateRecords } from './objects';

/** A lane at the mouth of an arm, counted from the kerb. */
export interface LaneEnd {
  arm: string;
  lane: number;
}

type Way = { from: string; to: string };

const orNothing = <Item>(list: Item[] | undefined) => (list?.length ? list : undefined);

export const updateNode = (scene: Scene, id: string, recipe: (draft: RoadNode) => void): Scene =>
  updateRecords(scene, 'nodes', [id], recipe);

export const isBanned = ({ bans = [] }: RoadNode, { from, to }: Way): boolean =>
  bans.some((ban) => ban.from === from && ban.to === to);

export function setBanned(node: RoadNode, { from, to }: Way, banned: boolean): void {
  if (isBanned(node, { from, to }) === banned) return;
  const others = node.bans?.filter((ban) => ban.from !== from || ban.to !== to) ?? [];
  assign(node, 'bans', orNothing(banned ? [...others, { from, to }] : others));
}

const handSetEntry = ({ connections }: RoadNode, { arm, lane }: LaneEnd) =>
  connections?.find((entry) => entry.from === arm && entry.lane === lane);

export const isHandSet = (node: RoadNode, from: LaneEnd): boolean => handSetEntry(node, from) !== undefined;

export const hasHandSetLanes = ({ bans, connections }: RoadNode): boolean =>
  Boolean(bans?.length || connections?.length);

export const sameLane = (a: LaneEnd, b: LaneEnd | undefined): boolean => a.arm === b?.arm && a.lane === b.lane;

/** The lanes that an incoming lane leads to now. */
export const targetsOf = ({ turns }: Junction, { arm, lane }: LaneEnd): LaneEnd[] =>
  turns
    .filter((turn) => turn.from === arm && turn.fromLane === lane)
    .map((turn) => ({ arm: turn.to, lane: turn.toLane }));

/** The lane keeps its other connections, which are hand-set from now on. Connecting lifts a ban on that turn. */
export function toggleConnection(node: RoadNode, junction: Junction, from: LaneEnd, to: LaneEnd): void {
  const present = targetsOf(junction, from);
  const isAdded = !present.some((target) => sameLane(target, to));
  const entry = handSetEntry(node, from);
  const others = (entry?.to ?? present).filter((target) => !sameLane(target, to));
  const targets = isAdded ? [...others, { arm: to.arm, lane: to.lane }] : others;
  if (entry) entry.to = targets;
  else (node.connections ??= []).push({ from: from.arm, lane: from.lane, to: targets });
  if (isAdded) setBanned(node, { from: from.arm, to: to.arm }, false);
}

export function resetLane(node: RoadNode, from: LaneEnd): void {
  const entry = handSetEntry(node, from);
  if (entry) assign(node, 'connections', orNothing(node.connections!.filter((other) => other !== entry)));
}

export function resetLanes(node: RoadNode): void {
  delete node.connections;
  delete node.bans;
}

/** The other arms keep the right of way that they have now. */
export function setMajor(node: RoadNode, { arms }: Junction, armId: string, isMajor: boolean): void {
  node.majorArms = arms.filter((arm) => (arm.id === armId ? isMajor : arm.isMajor)).map(({ id }) => id);
}
