// Smooth motion from frames that are a step or more apart. Each body glides from where it was drawn when the frame
// arrived to where the frame puts it, so a late or early frame never makes anything jump.
import { POSE, STEP_SECONDS, type Bodies, type Frame, type Report } from '../../sim/protocol/frame';
import { IdIndex } from './id-index';

/** Gliding a little longer than the gap between frames keeps bodies moving when one is late. */
const GLIDE_STRETCH = 1.25;
/** Over more simulated time than this, a straight glide would cut corners. */
const LONGEST_GLIDE_SECONDS = 8 * STEP_SECONDS;

let latest: Frame | undefined;
let shown: Bodies | undefined;
let glideFrom: Float32Array = new Float32Array();
let glideStart = 0;
let glideEnd = 0;
const drawnAt = new IdIndex();
const listeners = new Set<() => void>();

export const latestReport = (): Report | undefined => latest?.report;

export function onFrame(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether `bodiesNow` is still changing, and so the viewport must keep drawing. */
export const bodiesAreMoving = (): boolean => performance.now() < glideEnd;

export function bodiesNow(): Bodies | undefined {
  if (!latest || !shown) return undefined;
  const now = performance.now();
  const share = now < glideEnd ? (now - glideStart) / (glideEnd - glideStart) : 1;
  if (share === 1) shown.poses.set(latest.bodies.poses);
  else blend(shown.poses, glideFrom, latest.bodies.poses, share);
  return shown;
}

function blend(poses: Float32Array, from: Float32Array, to: Float32Array, share: number): void {
  for (let at = 0; at < poses.length; at++) poses[at] = from[at] + (to[at] - from[at]) * share;
}

export function acceptFrame(frame: Frame, speed: number): void {
  const now = performance.now();
  const seconds = frame.report.time - (latest?.report.time ?? -Infinity);
  const glides = speed !== Infinity && seconds >= 0 && seconds <= LONGEST_GLIDE_SECONDS;
  glideFrom = startingPoses(frame.bodies, glides ? bodiesNow() : undefined);
  glideStart = now;
  // A frame that only brings an edit or a new view lets the glide under way finish on time.
  if (!glides) glideEnd = now;
  else if (seconds > 0) glideEnd = now + (GLIDE_STRETCH * 1000 * seconds) / speed;
  latest = frame;
  shown = { ...frame.bodies, poses: glideFrom.slice() };
  listeners.forEach((listener) => listener());
}

export function clearFrames(): void {
  latest = shown = undefined;
  glideEnd = 0;
  listeners.forEach((listener) => listener());
}

function startingPoses(next: Bodies, drawn: Bodies | undefined): Float32Array {
  if (!drawn) return next.poses;
  const poses = next.poses.slice();
  const { count, ids } = next;
  const drawnPoses = drawn.poses;
  drawnAt.fill(drawn.ids, drawn.count);
  for (let index = 0; index < count; index++) {
    const old = drawnAt.indexOf(ids[index]);
    if (old < 0) continue;
    const at = index * POSE.stride;
    const heading = poses[at + POSE.heading];
    for (let field = 0; field < POSE.stride; field++) poses[at + field] = drawnPoses[old * POSE.stride + field];
    const turn = heading - poses[at + POSE.heading];
    if (Math.abs(turn) > Math.PI) poses[at + POSE.heading] += 2 * Math.PI * Math.round(turn / (2 * Math.PI));
  }
  return poses;
}
