// Rounding. Each turn from one leg to the next cuts the same length off both and bridges the gap with an arc.
// A leg too short for both of its ends shares itself between them.
import { dot } from '../maths/vectors';
import { LIMITS } from '../scene/limits';
import type { Path, Point } from '../scene/types';
import { arcBetween, directionAt, pointAt } from './curve';
import type { Leg, Vertex } from './legs';

/** Keeps every lane and link from shrinking to nothing. */
const SHORTEST_LANE = 0.25;
/** A very sharp corner gets a smaller radius, so that the path still goes near its point. */
const LONGEST_CUT_IN_RADII = 5;
/** At a junction, turning further than about 165° is no way on. */
const REVERSAL_COSINE = -0.966;

export interface Turn {
  from: Leg;
  to: Leg;
  /** The path whose radius it has: the one that forks or joins. */
  path: Path;
  /** Metres cut off each leg. */
  cut: number;
}

/** Where vehicles choose, merge or change path. */
export function isJunction({ incoming, outgoing }: Vertex): boolean {
  if (incoming.length === 0 || outgoing.length === 0) return false;
  return incoming.length > 1 || outgoing.length > 1 || incoming[0].path !== outgoing[0].path;
}

export class Corners {
  private readonly turnsOut = new Map<Leg, Turn[]>();
  private readonly turnsIn = new Map<Leg, Turn[]>();

  constructor(legsOfPaths: Leg[][]) {
    const legs = legsOfPaths.flat();
    const forking = new Set(legsOfPaths.map((path) => path[0]).filter((leg) => leg?.path.fork));
    for (const leg of legs) this.turnsIn.set(leg, []);
    for (const leg of legs) this.turnsOut.set(leg, turnsFrom(leg, forking));
    const turns = [...this.turnsOut.values()].flat();
    for (const turn of turns) this.turnsIn.get(turn.to)!.push(turn);
    const cuts = turns.map(({ from, to, cut }) =>
      Math.min(cut, roomLeft(from, this.startCut(from)), roomLeft(to, this.endCut(to))),
    );
    turns.forEach((turn, index) => (turn.cut = cuts[index]));
  }

  before(leg: Leg): Turn[] {
    return this.turnsIn.get(leg)!;
  }

  after(leg: Leg): Turn[] {
    return this.turnsOut.get(leg)!;
  }

  startCut(leg: Leg): number {
    return longestCut(this.before(leg));
  }

  endCut(leg: Leg): number {
    return longestCut(this.after(leg));
  }
}

const longestCut = (turns: Turn[]) => turns.reduce((longest, { cut }) => Math.max(longest, cut), 0);

function roomLeft({ curve, from, to }: Leg, wantedAtOtherEnd: number): number {
  const length = curve.length - (isJunction(from) || isJunction(to) ? Math.min(SHORTEST_LANE, curve.length / 2) : 0);
  return Math.max(length / 2, length - wantedAtOtherEnd);
}

function turnsFrom(from: Leg, forking: Set<Leg>): Turn[] {
  const arriving = directionAt(from.curve, from.curve.length);
  const ways = from.to.outgoing.map((to) => ({ to, cosine: dot(arriving, directionAt(to.curve, 0)) }));
  const forward = ways.filter(({ to, cosine }) => cosine > REVERSAL_COSINE || to.path === from.path);
  return (forward.length ? forward : ways).map(({ to, cosine }) => {
    const path = forking.has(to) ? to.path : from.path;
    const halfAngleTangent = Math.sqrt(Math.max(0, 1 - cosine) / Math.max(1e-9, 1 + cosine));
    const cut = Math.max(path.cornerRadius, LIMITS.cornerRadius.min) * Math.min(halfAngleTangent, LONGEST_CUT_IN_RADII);
    return { from, to, path, cut: isJunction(from.to) ? Math.max(cut, SHORTEST_LANE) : cut };
  });
}

export function arcCorners({ from, to, cut }: Turn): Point[] {
  const start = from.curve.length - cut;
  return arcBetween(
    pointAt(from.curve, start),
    directionAt(from.curve, start),
    pointAt(to.curve, cut),
    directionAt(to.curve, cut),
  );
}
