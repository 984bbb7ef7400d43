// Seeded damage to files, by their bytes and by their structure, and what must hold of whatever is read all the same.
import { deepStrictEqual, ok } from 'node:assert';
import { exportScene } from '../../app/export/export';
import { findErrors, findProblems } from '../../app/problems/find-problems';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { viewOf } from '../../app/variants/views';
import { Simulation } from '../../sim/run/simulation';
import { traceText } from '../../sim/run/trace';

/** `FUZZ=50` makes each run fifty times as long, and `FUZZ_SEED` starts it elsewhere. */
export const FUZZ = { times: Number(process.env.FUZZ ?? 1), seed: Number(process.env.FUZZ_SEED ?? 1) };

/** Each call of `pick` takes the next of some random numbers. */
export function picker(numbers) {
  let next = 0;
  const below = (limit) => numbers[next++ % numbers.length] % limit;
  return Object.assign((list) => list[below(list.length)], { below });
}

export function damageBytes(text, pick) {
  const bytes = Buffer.from(text);
  const [at, from, length] = [pick.below(bytes.length), pick.below(bytes.length), pick([1, 1, 2, 9, 200])];
  const inserted = pick([[], [pick.below(256)], [48 + pick.below(10)], bytes.subarray(from, from + length)]);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + pick([0, 1, length]))]);
}

const NUMBERS = [0, 0, 1, -1, 2, 3, 0.1, 0.5, 1e-9, 8, 20, 60, 90, 180, 200, 1000, -200, 1e300];
const ODD_VALUES = [null, true, '', '__proto__', 'constructor', '環 "\\ \u0000', [], {}, [[]], 7];

/** Every value of a parsed file, as its holder and its key. */
export const slotsOf = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...(key === 'heights' ? [] : slotsOf(value[key]))])
    : [];

export function damageJson(json, pick) {
  const slots = slotsOf(json);
  // Chosen by its key first, so that the rare fields are hit as often as coordinates.
  const nameOf = ([holder, key]) => (Array.isArray(holder) ? '[]' : key);
  const name = pick([...new Set(slots.map(nameOf)), ...'x z x z position position [] [] [] [] [] []'.split(' ')]);
  const namesakes = slots.filter((slot) => nameOf(slot) === name);
  const [[holder, key], [other, otherKey]] = [pick(namesakes), pick(namesakes)];
  const [value, twin] = [holder[key], structuredClone(other[otherKey])];
  const harms = [
    () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
    () => (holder[key] = twin),
    () => (holder[key] = twin),
    () => (holder[key] = structuredClone(pick(ODD_VALUES))),
  ];
  const fitting = () => {
    if (typeof value === 'number') holder[key] = pick([pick(NUMBERS), -value, value * 3, value / 10, value + 0.001]);
    else if (typeof value === 'boolean') holder[key] = !value;
    else if (typeof value === 'string') holder[key] = pick(slots.filter(([, key]) => key === 'id'))[0].id;
    else if (Array.isArray(value))
      holder[key] = pick([[], value.slice(0, 1), value.toReversed(), [...value, ...value]]);
    else if (Array.isArray(holder))
      holder.push({ ...structuredClone(value), ...(value?.id && { id: `${value.id}+` }) });
  };
  pick([...harms, fitting, fitting, fitting, fitting, fitting])();
}

const ODD_TEXTS = [
  '',
  '0',
  '-1',
  '1',
  '2',
  '99',
  '1e9',
  'NaN',
  '0.001',
  'yes',
  'no',
  ';|;',
  'constructor',
  '__proto__',
];

export function damageXml(text, pick) {
  const swap = (pattern, change) => {
    const found = [...text.matchAll(pattern)];
    if (found.length === 0) return text;
    const one = pick(found);
    return text.slice(0, one.index) + change(one[0], pick(found)[0]) + text.slice(one.index + one[0].length);
  };
  const key = pick([...new Set(text.match(/(?<= )\w+(?==")/g)), 'v', 'v', 'v', 'ref', 'shape']);
  const values = new RegExp(`(?<= ${key}=")[^"]*`, 'g');
  const element = /<(\w+) [^>]*\/>|<(\w+) [^>]*>.*?<\/\2>/g;
  return pick([
    () => swap(values, (_, twin) => twin),
    () => swap(values, (_, twin) => twin),
    () => swap(values, () => pick([...ODD_TEXTS, 'ü'.repeat(3000)])),
    () => swap(/(?<=[", ])-?\d+\.\d+/g, (number) => Number(number) + pick([1e-7, 1e-4, -5e-4, 0.002, 3, -40])),
    () => swap(element, (own, twin) => pick(['', own + own, twin, own + twin])),
    () => swap(/<(nd|tag|lane|phase|member) [^>]*\/?>(<\/\1>)?/g, (own, twin) => pick(['', own + own, own + twin])),
  ])();
}

const NOT_A_NUMBER = /(?<=[,:[])(NaN|-?Infinity|null|undefined)(?=[,\]}\n])/;

/** It saves and reopens unchanged, and in its base and each variant it checks, runs and exports with only real numbers. */
export function exercise(base, seconds) {
  const saved = writeScene(base);
  deepStrictEqual(writeScene(parseScene(saved)), saved);
  for (const variantId of [undefined, ...base.variants.map(({ id }) => id)]) {
    const view = viewOf(base, variantId);
    const scene = { ...view, settings: { ...view.settings, warmUp: Math.min(view.settings.warmUp, seconds) } };
    const problems = findProblems(scene);
    for (const { message, position } of problems) {
      ok(!/NaN m|Infinity|undefined|NaN%/.test(message), message);
      ok(Object.values(position ?? {}).every(Number.isFinite), message);
    }
    if (problems.some(({ code }) => code === 'too-many-overlaps')) continue;
    const simulation = new Simulation(scene);
    while (simulation.time < seconds) simulation.step();
    const texts = [traceText(simulation), JSON.stringify(simulation.totals)];
    if (findErrors(scene).length === 0) texts.push([...exportScene(scene, 'unity')].join(''));
    for (const text of texts) {
      const at = text.search(NOT_A_NUMBER);
      ok(at < 0, text.slice(Math.max(0, at - 200), at + 20));
    }
  }
}
