#!/usr/bin/env node
// Judges traffic as a viewer would, from poses alone.  Usage: audit-trace.mjs TRACE.csv
// Reads the trace that docs/command-line.md describes, prints JSON, and exits 1 when bodies overlap or a
// vehicle does something that no real one can.
import { createReadStream, realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const COLUMNS = ['time', 'id', 'x', 'y', 'z', 'heading', 'speed', 'length', 'width', 'kind'];
const GRAZE_M = 0.1; // taken off each side of a body
const CLEARANCE_M = 3; // vehicles this far apart in height pass freely
const CELL_M = 30; // no body is longer
const CELLS_A_ROW = 10_000; // keeps keys small integers; cells that share one only cost time
const JUMP_SLACK_M = 1;
const HARSH_BRAKING = 4.6; // m/s²
const IMPOSSIBLE_BRAKING = 9.5; // m/s²
const IMPOSSIBLE_ACCELERATION = 6; // m/s²
const MAX_TURN_RATE = 200; // degrees a second
const MIN_TURN_RADIUS_M = 2;
const STANDING_SPEED = 0.1; // m/s

const onFoot = (v) => v.kind === 'pedestrian';
const radians = (degrees) => (degrees * Math.PI) / 180;

/** A pose with the way it faces. Spreading the pose into it would take longer than all the rest of the audit. */
function bodyOf({ time, id, x, y, z, heading, speed, length, width, kind }) {
  const [fx, fz] = [Math.sin(radians(heading)), Math.cos(radians(heading))];
  return { time, id, x, y, z, heading, speed, length, width, kind, fx, fz, standingSince: undefined };
}

function overlap(a, b) {
  if (onFoot(a) && onFoot(b)) return false;
  if (Math.abs(a.y - b.y) > CLEARANCE_M) return false;
  return (
    meetAlong(a, b, a.fx, a.fz) &&
    meetAlong(a, b, a.fz, -a.fx) &&
    meetAlong(a, b, b.fx, b.fz) &&
    meetAlong(a, b, b.fz, -b.fx)
  );
}

const reach = (v, x, z) =>
  Math.abs(v.fx * x + v.fz * z) * (v.length / 2 - GRAZE_M) + Math.abs(v.fz * x - v.fx * z) * (v.width / 2 - GRAZE_M);

const meetAlong = (a, b, x, z) => Math.abs((b.x - a.x) * x + (b.z - a.z) * z) < reach(a, x, z) + reach(b, x, z);

function overlappingPairs(vehicles) {
  const pairs = [];
  const cells = new Map();
  for (const v of vehicles) {
    const key = Math.floor(v.x / CELL_M) * CELLS_A_ROW + Math.floor(v.z / CELL_M);
    for (let i = -1; i <= 1; i++)
      for (let j = -1; j <= 1; j++) {
        const near = cells.get(key + i * CELLS_A_ROW + j);
        if (near) for (const other of near) if (overlap(v, other)) pairs.push([v, other]);
      }
    if (cells.has(key)) cells.get(key).push(v);
    else cells.set(key, [v]);
  }
  return pairs;
}

/** Yields the trace one time step at a time, as a list of poses. */
export async function* readSteps(file) {
  let header;
  let step = [];
  for await (const line of createInterface({ input: createReadStream(file) })) {
    if (!header) {
      header = line.split(',');
      if (COLUMNS.some((name, i) => header[i] !== name)) throw new Error(`${file}: columns must begin ${COLUMNS}`);
      continue;
    }
    const cells = line.split(',');
    const [time, , x, y, z, heading, speed, length, width] = cells.map(parseFloat);
    if (![time, x, y, z, heading, speed, length, width].every(Number.isFinite))
      throw new Error(`not a number in: ${line}`);
    if (time < step[0]?.time) throw new Error(`time runs backward at: ${line}`);
    if (step.length && step[0].time !== time) {
      yield step;
      step = [];
    }
    step.push({ time, id: cells[1], x, y, z, heading, speed, length, width, kind: cells[9] });
  }
  if (step.length) yield step;
}

/** Takes a trace file's name, or any iterable of steps as `readSteps` yields them. */
export async function audit(trace) {
  const faults = { overlaps: new Set(), jumps: new Set(), slides: new Set(), spins: new Set(), jolts: new Set() };
  const harsh = new Set();
  const examples = [];
  const last = new Map();
  let metres = 0;
  let longestStandstill = 0;
  const note = (kind, who, v) => {
    if (!faults[kind].has(who) && examples.length < 8)
      examples.push(`${kind}: ${who} at t=${v.time}, x=${v.x}, z=${v.z}`);
    faults[kind].add(who);
  };
  for await (const poses of typeof trace === 'string' ? readSteps(trace) : trace) {
    const step = poses.map(bodyOf);
    for (const [a, b] of overlappingPairs(step)) note('overlaps', [a.id, b.id].sort().join(' and '), a);
    for (const v of step) {
      if (onFoot(v)) continue;
      const before = last.get(v.id);
      v.standingSince = v.speed < STANDING_SPEED ? (before?.standingSince ?? v.time) : undefined;
      last.set(v.id, v);
      if (!before) continue;
      const dt = v.time - before.time;
      const moved = Math.hypot(v.x - before.x, v.y - before.y, v.z - before.z);
      const braking = (before.speed - v.speed) / dt;
      const turned = Math.abs(((((v.heading - before.heading) % 360) + 540) % 360) - 180);
      const speed = (v.speed + before.speed) / 2;
      const sideways = Math.abs((v.x - before.x) * v.fz - (v.z - before.z) * v.fx);
      if (!(dt > 0 && dt < 0.15) || moved > Math.max(v.speed, before.speed) * dt + JUMP_SLACK_M) note('jumps', v.id, v);
      else {
        metres += moved;
        if (sideways / dt > 0.5 + 0.5 * speed || Math.abs(moved / dt - speed) > 1 + 0.3 * speed)
          note('slides', v.id, v);
      }
      if (turned / dt > MAX_TURN_RATE || radians(turned - 1) > moved / MIN_TURN_RADIUS_M) note('spins', v.id, v);
      if (braking > IMPOSSIBLE_BRAKING || -braking > IMPOSSIBLE_ACCELERATION) note('jolts', v.id, v);
      if (braking > HARSH_BRAKING) harsh.add(v.id);
      longestStandstill = Math.max(longestStandstill, v.time - (v.standingSince ?? v.time));
    }
  }
  const counts = Object.fromEntries(Object.entries(faults).map(([kind, who]) => [kind, who.size]));
  return {
    clean: last.size > 0 && Object.values(counts).every((n) => n === 0),
    vehicles: last.size,
    vehicleKm: Math.round(metres / 100) / 10,
    ...counts,
    vehiclesBrakingHarshly: harsh.size,
    longestStandstill: Math.round(longestStandstill),
    examples,
  };
}

if (process.argv[1] && import.meta.url === pathToFileURL(realpathSync(process.argv[1])).href) {
  const result = await audit(process.argv[2]);
  console.log(JSON.stringify(result, null, 2));
  process.exitCode = result.clean ? 0 : 1;
}
