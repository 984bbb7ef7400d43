// Who has right of way at a junction, where its designer has not said.
import type { RoadNode } from '../../scene/types';
import { turnAngle } from './connections';
import type { Edge, Place } from './graph-types';
import { countTracks } from './tracks';
import type { Junction, JunctionArm } from './types';

/** Arms this near to a straight line are one road going through. */
const THROUGH_DEGREES = 45;

/** The pair of arms that make the main road: the highest in priority and, of those, the straightest. */
export function majorArmsOf(node: RoadNode, arms: Omit<JunctionArm, 'isMajor'>[]): Set<string> {
  if (node.majorArms) return new Set(node.majorArms);
  const pairs = arms.flatMap((a) =>
    arms.filter((b) => a !== b && a.incoming.length > 0 && b.outgoing.length > 0).map((b) => ({ a, b })),
  );
  const score = ({ a, b }: (typeof pairs)[number]) =>
    1000 * (a.priority + b.priority) - Math.round(Math.abs(turnAngle(a, b)));
  const [best] = pairs.sort((first, second) => score(second) - score(first));
  return new Set(best ? [best.a.id, best.b.id] : []);
}

/** Rules out most nodes without the cost of shaping them. */
export function mayHaveSignal({ node: { control, signal }, edges }: Place): boolean {
  if (control !== 'auto' || signal) return control === 'signal' || control === 'auto';
  const isWide = ({ strip }: Edge) => strip && (strip.profile.forward.length > 1 || strip.profile.backward.length > 1);
  return edges.length > 2 && edges.filter(isWide).length > 1;
}

export function controlOf(node: RoadNode, arms: JunctionArm[]): Junction['control'] {
  if (arms.length < 2) return 'none';
  // Block signals and barriers keep order where there are tracks.
  if (countTracks({ arms }) > 0) return arms.length - countTracks({ arms }) > 1 ? 'first-come' : 'none';
  if (node.control !== 'auto') return node.control;
  if (node.signal) return 'signal';
  if (arms.length === 2) return node.crosswalks ? 'first-come' : 'none';
  const entering = arms.filter(({ incoming }) => incoming.length > 0);
  const [major, minor] = [arms.filter(({ isMajor }) => isMajor), entering.filter(({ isMajor }) => !isMajor)];
  if (node.majorArms) return 'priority';
  if (entering.length < 2 || major.length < 2 || minor.length === 0) return 'first-come';

  // A ramp zips in at speed; stopping to give way would leave it no way to get in.
  const exits = arms.filter(({ outgoing }) => outgoing.length > 0);
  const isMerge = exits.length === 1 && entering.every((arm) => Math.abs(turnAngle(arm, exits[0])) < THROUGH_DEGREES);
  const outranks = minor.every(({ priority }) => major.every((arm) => arm.priority > priority));
  if (isMerge && major.every(({ sidewalk }) => sidewalk === 0)) return 'first-come';
  if (minor.some(({ incoming }) => incoming.length > 1) && major.some(({ incoming }) => incoming.length > 1))
    return 'signal';
  const isTee = arms.length === 3 && Math.abs(turnAngle(major[0], major[1])) < THROUGH_DEGREES;
  return outranks || isTee ? 'priority' : 'first-come';
}
