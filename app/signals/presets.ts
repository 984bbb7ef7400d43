// Ready-made signal plans, for a junction or a crossing alike.
import { clamp, dot } from '../maths/vectors';
import type { Phase, Point, Signal } from '../scene/types';

export const SIGNAL_PRESETS = ['two-phase', 'protected-turn', 'one-arm'] as const;
export type SignalPreset = (typeof SIGNAL_PRESETS)[number];

/** An arm by which traffic comes in. */
export interface Approach {
  id: string;
  outward: Point;
  lanes: number;
  speed: number;
  /** The arms that its traffic can go to, and whether that turn crosses oncoming traffic. */
  exits: { to: string; isAcross: boolean }[];
}

/** Arms further than about 30° from facing each other do not share a green. */
export const FACING_COSINE = -0.85;
const GREEN = { oneLane: 18, wider: 26, turn: 8 };
const CAR_LENGTH = 6.1;

const toHalves = (seconds: number) => Math.round(seconds * 2) / 2;

/** A second to react, then the time that a comfortable stop takes up. */
export const usualYellow = (speed: number): number => toHalves(clamp(1 + speed / 6.1, 3, 6));

/** `width` is the longest way across, in metres. */
export function presetSignal(preset: SignalPreset, approaches: Approach[], width: number): Signal {
  const groups = preset === 'one-arm' ? approaches.map((approach) => [approach]) : facingPairs(approaches);
  const phases = groups.flatMap((group): Phase[] => {
    const speed = clamp(Math.max(...group.map((approach) => approach.speed)), 8, 40);
    const clearing = {
      yellow: usualYellow(speed),
      allRed: toHalves(clamp((width + CAR_LENGTH) / speed, 1.5, 3)),
    };
    const green = group.some(({ lanes }) => lanes > 1) ? GREEN.wider : GREEN.oneLane;
    const across = group.flatMap(({ id, exits }) =>
      exits.filter(({ isAcross }) => isAcross).map(({ to }) => ({ from: id, to })),
    );
    const whole = { go: group.map(({ id }) => id), green, ...clearing };
    // The turn's own green follows the shared one, so that it also clears whoever was left waiting to turn.
    const isProtected = preset === 'protected-turn' && group.length > 1 && across.length > 0;
    return isProtected ? [whole, { go: across, green: GREEN.turn, ...clearing }] : [whole];
  });
  // With only one road, the second phase is the pause in which it stands at red.
  if (phases.length < 2) phases.push({ go: [], green: GREEN.turn, yellow: 0, allRed: 0 });
  return { offset: 0, phases };
}

function facingPairs(approaches: Approach[]): Approach[][] {
  const pairs = approaches
    .flatMap((a, index) => approaches.slice(index + 1).map((b) => ({ a, b, cosine: dot(a.outward, b.outward) })))
    .filter(({ cosine }) => cosine < FACING_COSINE)
    .sort(
      (first, second) =>
        second.a.lanes + second.b.lanes - first.a.lanes - first.b.lanes || first.cosine - second.cosine,
    );
  const groups: Approach[][] = [];
  const isGrouped = (approach: Approach) => groups.some((group) => group.includes(approach));
  for (const { a, b } of pairs) if (!isGrouped(a) && !isGrouped(b)) groups.push([a, b]);
  return [...groups, ...approaches.filter((approach) => !isGrouped(approach)).map((approach) => [approach])];
}
