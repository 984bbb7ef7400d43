// Each operation at a usual size and at ten times it, by CPU time. Work that grows with its job gives a ratio near 10,
// and work that grows with its square one near 100.
import type { Row } from './measure';
import { OPERATIONS } from './operations';

const TIMES = 10;
/** A quick operation is timed again, as one pause of the collector would swamp it. */
const REPEAT = { underMs: 150, most: 3 };

let take = 0;

async function leastMs(prepare, size: number, takes = REPEAT.most): Promise<number> {
  const work = prepare(size, take++ % 20);
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  const milliseconds = (user + system) / 1000;
  if (takes === 1 || milliseconds > REPEAT.underMs) return milliseconds;
  return Math.min(milliseconds, await leastMs(prepare, size, takes - 1));
}

export async function growthOf([what, size, prepare]): Promise<Row> {
  await leastMs(prepare, size);
  // The large one first, so that both run on optimised code.
  const large = await leastMs(prepare, TIMES * size, 2);
  const usual = await leastMs(prepare, size);
  const times = `${usual.toFixed(1)} ms, ${large.toFixed(0)} ms`;
  return { what: `${what} ${size}, ${TIMES * size}`, value: large / usual, unit: `× (${times})`, target: 'about 10' };
}

export async function benchGrowth(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const operation of OPERATIONS) rows.push(await growthOf(operation));
  return rows;
}
