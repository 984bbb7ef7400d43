// A junction's arms and movements as a designer speaks of them: "the left turn from the north".
import { headingOf } from '../maths/vectors';
import { cornersBetween } from '../network/curve';
import { turnAngle } from '../network/roads/connections';
import type { Junction } from '../network/roads/types';
import type { Point } from '../scene/types';

export interface NamedArm {
  id: string;
  /** "north-east" and "NE". Each is unique at its junction. */
  name: string;
  letters: string;
  outward: Point;
}

/** The way from one arm to another, by whichever lanes. */
export interface Movement {
  from: string;
  to: string;
  /** Degrees turned; positive is to the right. */
  angle: number;
  /** One for each lane that makes it. */
  lines: Point[][];
  /** Where the traffic of `from` waits. */
  starts: Point[];
}

const POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** Degrees clockwise from north, from 0 up to 360. */
export const bearingOf = (direction: Point): number => 180 - headingOf(direction);

export const compassPoint = (direction: Point): string => POINTS[Math.round(bearingOf(direction) / 45) % POINTS.length];

/** Clockwise from north. Arms that lie the same way are numbered. */
export function namedArms(junction: Pick<Junction, 'arms'>): NamedArm[] {
  const place = ({ outward }: { outward: Point }) => (bearingOf(outward) + 22.5) % 360;
  const arms = junction.arms.toSorted((a, b) => place(a) - place(b));
  const points = arms.map(({ outward }) => compassPoint(outward));
  return arms.map(({ id, outward }, index) => {
    const point = points[index];
    const alike = points.flatMap((other, place) => (other === point ? place : []));
    const number = alike.length > 1 ? alike.indexOf(index) + 1 : '';
    const letters = point.replace(/(\w)\w*-?/g, '$1').toUpperCase();
    return { id, outward, name: `${point} ${number}`.trim(), letters: `${letters}${number}` };
  });
}

/** From every arm with a way in to every other with a way out, whether or not a lane makes the turn. */
export function movementsOf({ arms, turns }: Junction): Movement[] {
  return arms.flatMap((from) =>
    arms
      .filter((to) => to !== from && from.incoming.length > 0 && to.outgoing.length > 0)
      .map((to) => ({
        from: from.id,
        to: to.id,
        angle: turnAngle(from, to),
        lines: turns
          .filter((turn) => turn.from === from.id && turn.to === to.id)
          .map(({ curve }) => cornersBetween(curve, 0, curve.length)),
        starts: from.incoming,
      })),
  );
}

export function movementName(arms: readonly NamedArm[], { from, to }: { from: string; to: string }): string {
  const nameOf = (id: string) => arms.find((arm) => arm.id === id)?.name ?? id;
  return `${nameOf(from)} to ${nameOf(to)}`;
}
