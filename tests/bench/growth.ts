// Each operation at a usual size and at ten times it, by CPU time. The figure is how much its time grew over how much
// its job did: near 1 for work that grows with its job, and near 10 for work that grows with its square.
import type { Row } from './measure';
import { EDITS } from './operations/edits';
import { RUNS } from './operations/runs';
import { ON_SCENES } from './operations/scenes';

const TIMES = 10;
/** The sizes take turns, and each keeps its best round: the first ones also pay for warming up V8. */
const ROUNDS = { fewest: 3, most: 12, untilMs: 2500 };

let takes = 0;

function millisecondsSince(before): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The mean of some inputs in a row. */
async function timed(prepare, size: number, inputs: number) {
  let [milliseconds, amount, of] = [0, 0, ''];
  for (let count = 0; count < inputs; count++) {
    const { work, job, input } = prepare(size, (takes++ % 64) / 16);
    const before = process.cpuUsage();
    const result = await work();
    milliseconds += millisecondsSince(before);
    amount += job?.count(input, result) ?? size;
    of = job?.of;
  }
  return { milliseconds: milliseconds / inputs, amount: amount / inputs, of };
}

const bestOf = (rounds) => rounds.reduce((a, b) => (b.milliseconds / b.amount < a.milliseconds / a.amount ? b : a));

export async function growthOf([what, size, prepare]): Promise<Row> {
  const [usuals, larges] = [[], []];
  const started = process.cpuUsage();
  const hasTime = () => larges.length < ROUNDS.most && millisecondsSince(started) < ROUNDS.untilMs;
  while (larges.length < ROUNDS.fewest || hasTime()) {
    // Ten of the usual size, or one that slipped between two collections would be compared with one that cannot.
    usuals.push(await timed(prepare, size, TIMES));
    larges.push(await timed(prepare, TIMES * size, 1));
  }
  const [usual, large] = [usuals, larges].map(bestOf);
  const [slower, larger] = [large.milliseconds / usual.milliseconds, large.amount / usual.amount];
  const times = `${usual.milliseconds.toFixed(2)} to ${large.milliseconds.toFixed(1)} ms`;
  const unit = `(${slower.toFixed(1)}× the time, ${times}, for ${larger.toFixed(1)}× the ${usual.of ?? 'size'})`;
  return { what: `${what} ${size}, ${TIMES * size}`, value: slower / larger, unit: unit.padEnd(72), target: 'about 1' };
}

export async function benchGrowth(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const operation of [...ON_SCENES, ...EDITS, ...RUNS]) rows.push(await growthOf(operation));
  return rows;
}
