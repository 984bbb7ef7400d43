// The map while it is being tidied: hubs where roads meet or end, and links between them. It is changed in place.
import { between, groundDistance, minus } from '../../maths/vectors';
import { angleBetween } from '../../network/roads/wedges';
import type { Point } from '../../scene/types';
import type { MapLane, MapNode, MapPhase, MapWay, Tally } from '../street-map';

/** A road's cross-section and all else that holds along it, in the direction of its link. */
export type Section = Omit<MapWay, 'nodes'>;

/** A corner of a link's line. Its section holds up to the next one. */
export interface Corner extends Point {
  section: Section;
}

export interface Link {
  line: Corner[];
  ends: [End, End];
}

/** A turn that is allowed. It has lanes where the map says which lead to which. */
export interface Move {
  lanes?: [from: number, to: number][];
}

/** One end of a link, which is an arm of its hub. */
export interface End {
  link: Link;
  hub: Hub;
  moves: Map<End, Move>;
  /** What faces traffic that comes in by it. */
  sign?: 'stop' | 'give-way';
  /** How far it was bent to reach the middle of a joined junction. */
  bentFor?: number;
}

export interface Hub extends Point, Pick<MapNode, 'control' | 'isEdge'> {
  ends: End[];
  plan?: Omit<NonNullable<MapNode['plan']>, 'phases'> & { phases: (Omit<MapPhase, 'go'> & { go: [End, End][] })[] };
}

export interface Graph {
  hubs: Set<Hub>;
  links: Set<Link>;
  /** Banned ways through more than one hub: the end come in by, then each end left by. */
  bannedRoutes: End[][];
  leftOut: Tally;
}

export const isStart = (end: End): boolean => end.link.ends[0] === end;
export const farEnd = (end: End): End => end.link.ends[isStart(end) ? 1 : 0];
export const isJunction = (hub: Hub): boolean => hub.ends.length > 2;
export const sectionAt = (end: End): Section => end.link.line.at(isStart(end) ? 0 : -2)!.section;
export const lanesIn = (end: End): MapLane[] => sectionAt(end)[isStart(end) ? 'backward' : 'forward'];
export const lanesOut = (end: End): MapLane[] => sectionAt(end)[isStart(end) ? 'forward' : 'backward'];
export const isOneWay = ({ forward, backward }: Section): boolean => forward.length === 0 || backward.length === 0;

export function lengthOfLine(line: Point[]): number {
  let metres = 0;
  for (let at = 1; at < line.length; at++) metres += groundDistance(line[at - 1], line[at]);
  return metres;
}

/** The point some way out from an end's hub, or the far end if that is nearer. */
export function pointOut(end: End, metres: number): Point {
  const { line } = end.link;
  const cornerAt = (step: number) => line[isStart(end) ? step : line.length - 1 - step];
  for (let step = 1, left = metres; step < line.length; step++) {
    const side = groundDistance(cornerAt(step - 1), cornerAt(step));
    if (side > left) return between(cornerAt(step - 1), cornerAt(step), left / side);
    left -= side;
  }
  return cornerAt(line.length - 1);
}

/** The way that an arm runs where it leaves its junction. Not of unit length. */
export function outwardOf(end: End): Point {
  const from = Math.max(0, Math.min(end.bentFor ?? 0, lengthOfLine(end.link.line) - 2));
  return minus(pointOut(end, from + 14), pointOut(end, from));
}

/** Degrees turned; positive is to the right. */
export function turnBetween(from: End, to: End): number {
  const { x, z } = outwardOf(from);
  return angleBetween({ x: -x, y: 0, z: -z }, outwardOf(to));
}

export function reverseLink(link: Link): void {
  const flipped = new Map<Section, Section>();
  for (const { section } of link.line)
    if (!flipped.has(section))
      flipped.set(section, { ...section, forward: section.backward, backward: section.forward });
  link.line = link.line
    .map((corner, at) => ({ ...corner, section: flipped.get(link.line[Math.max(0, at - 1)].section)! }))
    .reverse();
  link.ends.reverse();
}

export function removeLink(graph: Graph, link: Link): void {
  graph.links.delete(link);
  for (const end of link.ends) {
    const { hub } = end;
    hub.ends = hub.ends.filter((other) => other !== end);
    for (const other of hub.ends) other.moves.delete(end);
    if (hub.ends.length === 0) graph.hubs.delete(hub);
  }
}
