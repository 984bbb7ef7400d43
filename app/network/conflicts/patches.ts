// A patch is a connected group of touching cells between two lanes.
import { touches } from './touching-cells';

/** Touches this many cells apart still belong to one patch. */
const CELL_SLACK = 2;

export interface Patch {
  /** Its touches are a chain, which `nextTouch` follows to −1. */
  firstTouch: number;
  lastTouch: number;
  firstA: number;
  lastA: number;
  firstB: number;
  lastB: number;
}

export const nextTouch: number[] = [];

/** Of the latest `touches`. */
export function findPatches(): Patch[] {
  const patches: Patch[] = [];
  let oldestOpen = 0;
  for (let touch = 0; touch < touches.count; touch++) {
    const a = touches.a[touch];
    const b = touches.b[touch];
    nextTouch[touch] = -1;
    while (oldestOpen < patches.length && a > patches[oldestOpen].lastA + CELL_SLACK) oldestOpen++;
    let at = oldestOpen;
    while (at < patches.length && !adjoins(patches[at], a, b)) at++;
    if (at === patches.length) {
      patches.push({ firstTouch: touch, lastTouch: touch, firstA: a, lastA: a, firstB: b, lastB: b });
      continue;
    }
    const patch = patches[at];
    patch.lastTouch = nextTouch[patch.lastTouch] = touch;
    patch.lastA = a;
    patch.firstB = Math.min(patch.firstB, b);
    patch.lastB = Math.max(patch.lastB, b);
  }
  return patches;
}

const adjoins = ({ lastA, firstB, lastB }: Patch, a: number, b: number) =>
  a <= lastA + CELL_SLACK && b >= firstB - CELL_SLACK && b <= lastB + CELL_SLACK;
