// Each file is past a limit or piled up, and the built command must answer within its caps.
// Time is CPU time, whatever else runs.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../app/scene/limits';
import { Sketch } from '../import/osm-text';
import { node } from '../support/random-roads';
import { path, spawner } from '../support/runs';

const CAPS = 'ulimit -t 10; ulimit -d 900000';

/** A number is the size of a file of zeros. */
function underCaps(command, content) {
  const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'input'), typeof content === 'number' ? '' : content);
  if (typeof content === 'number') truncateSync(join(folder, 'input'), content);
  const line = [process.execPath, resolve('out/cli/greenwave.js'), ...command.split(' '), 'input'];
  const result = spawnSync('sh', ['-c', `${CAPS}; exec "$@"`, 'sh', ...line], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { ...result, files: readdirSync(folder) };
}

function refusalOf(command, content) {
  const { status, stderr, files } = underCaps(command, content);
  expect([status, files], stderr).toEqual([1, ['input']]);
  expect(stderr.length).toBeLessThan(1000);
  return stderr;
}

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const scene = (source) => JSON.stringify({ format: 'greenwave-scene', version: 1, ...source });
const lists = (count, entry) => many(count, () => `[${`${entry},`.repeat(200_000)}${entry}]`);
const motorways = {
  nodes: many(6, (index) => node(`n${index}`, index % 2 ? 99_000 : -99_000, 3000 * index)),
  roads: many(5, (index) => ({
    id: `r${index}`,
    from: `n${index}`,
    to: `n${index + 1}`,
    lanes: { forward: 8, backward: 8 },
  })),
};
const scribble = many(3000, (index) => [(index * 37) % 101, (index * 53) % 103]);

test.each([
  ['of 3 GB', () => 3e9, /limit of 64 MB/],
  ['nested without end', () => '['.repeat(1e7), /nested too deeply/],
  ['with a huge key', () => scene({ ['k'.repeat(1e7)]: 1 }), /k…: .*no such key/],
  ['with a huge list', () => `[${'{},'.repeat(LIMITS.listEntries)}{}]`, /limit of 250,000 in one list/],
  ['with too many values', () => `[${lists(41, 0)}]`, /limit of 8,000,000 values/],
  [
    'with a million faults',
    () => scene({ terrain: { tiles: many(1000, (row) => ({ column: 0, row, heights: Array(1024).fill(1e4) })) } }),
    /heights\[0\]: 10000 is above the most allowed/,
  ],
  ['with too much lane', () => scene(motorways), /lanes are \d+ km long together; the limit is 10000 km/],
  ['with a path scribbled over itself', () => scene({ paths: [path('a', scribble)] }), /lanes lying on it/],
])('a scene %s is refused', (_, content, cause) => {
  expect(refusalOf('simulate --seconds 1 --threads 0', content())).toMatch(cause);
});

const PILE = 10_000;

test.each([
  ['sound plans', [['west'], ['north']], 0],
  ['greens that cross', [['west', 'north']], PILE],
])('crossings with %s, all on one spot, are checked', (_, greens, warnings) => {
  const paths = [path('a', [[-100, 0], [100, 0]]), path('b', [[0, -100], [0, 100]])]; // prettier-ignore
  const signal = { phases: greens.map((go) => ({ go, green: 20 })) };
  const crossings = many(PILE, (index) => ({ id: `c${index}`, position: { x: 0, y: 0, z: 0 }, signal }));
  const spawners = paths.map(({ id }) => spawner(id, 30));
  const { status, stdout, stderr } = underCaps('check --json', scene({ paths, crossings, spawners }));
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).problems.map(({ code }) => code)).toEqual(Array(warnings).fill('crossing-greens'));
});

const packed = (start, repeated, megabytes) =>
  Buffer.concat([gzipSync(start), ...Array(megabytes).fill(gzipSync(Buffer.alloc(1 << 20, repeated)))]);
const entities = many(9, (level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`).join('');

function pileOfRoads() {
  const sketch = new Sketch();
  // prettier-ignore
  many(1000, (index) => sketch.road('High Street', [[0, index / 100], [300, index / 100]]));
  return sketch.text();
}

test.each([
  ['that unpacks to 4 GB', () => packed('<osm>', ' ', 4000), /unpacks to more than the limit of 500 MB/],
  ['nested without end', () => packed('<osm>', '<a >', 20), /nested too deeply/],
  ['with a huge attribute', () => packed('<net a="', 'a', 100), /longer than the limit of 4 MB/],
  ['with entities', () => `<!DOCTYPE osm [<!ENTITY e0 "a">${entities}]><osm a="&e9;"/>`, /defines XML entities/],
  ['with a thousand roads in a pile', pileOfRoads, /roads lie on one another, at "High Street"/],
])('a map %s is refused', (_, content, cause) => {
  expect(refusalOf('import -o out.scene.json', content())).toMatch(cause);
});
