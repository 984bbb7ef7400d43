// Runs the built command, so `npm run build` must come first; `npm test` sees to that.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { crossroadsNet } from '../support/sumo-net';

let folder;
const write = (name, content) => writeFileSync(join(folder, name), content);
const read = (name) => readFileSync(join(folder, name), 'utf8');
const greenwave = (line) =>
  spawnSync(process.execPath, [resolve('out/cli/greenwave.js'), ...line.split(' ')], { cwd: folder, encoding: 'utf8' });
const map = crossroadsNet();

beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'greenwave-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('generate town writes a sound scene, and refuses more than a million', () => {
  expect(greenwave('generate town --citizens 200 -o town.scene.json').stdout).toContain('citizens 200');
  expect(greenwave('check town.scene.json').stdout).toContain('no problems');
  expect(greenwave('generate town --citizens 1000001 -o b.scene.json').stderr).toContain('from 1 to 1000000');
});

test('generate grid writes a sound scene, and refuses a size past the limit', () => {
  expect(greenwave('generate grid --size 2 -o a.scene.json').status).toBe(0);
  expect(greenwave('check a.scene.json').stdout).toContain('no problems');
  expect(greenwave('generate grid --size 71 -o b.scene.json').stderr).toContain('from 1 to 70');
  expect(readdirSync(folder)).toEqual(['a.scene.json']);
});

test('import reports what came in, and a packed map gives the same scene', () => {
  write('a.net.xml', map);
  write('b.net.xml.gz', gzipSync(`\uFEFF${map.replaceAll('\n', '\r\n')}`));
  const { stdout, stderr } = greenwave('import a.net.xml -o a.scene.json --driving-side left');
  expect(stderr).toBe('');
  expect(stdout).toMatch(/Roads +4\n[^]*Signals +1\n[^]*Driving side +left/);
  greenwave('import b.net.xml.gz -o b.scene.json --driving-side left');
  expect(read('b.scene.json')).toBe(read('a.scene.json'));
});

test.each([
  ['cut short', map.slice(0, 900), /line \d+/],
  ['packed and cut short', gzipSync(map).subarray(0, 200), /damaged or cut short/],
  ['not text', Buffer.from([0, 0, 0, 13, 0xff, 0xfe]), /not UTF-8/],
])('a map that is %s is refused, and nothing is written', (_, content, cause) => {
  write('map.osm', content);
  const { status, stderr } = greenwave('import map.osm -o a.scene.json');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^greenwave: map\.osm: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
  expect(readdirSync(folder)).toEqual(['map.osm']);
});

test('a map is never overwritten, nor taken for a scene', () => {
  write('a.net.xml', map);
  symlinkSync('a.net.xml', join(folder, 'link.scene.json'));
  expect(greenwave('import a.net.xml -o link.scene.json').stderr).toContain('the map itself');
  expect(greenwave('generate grid --size 1 -o a.net.xml').stderr).toContain('not a scene');
  expect(greenwave('check a.net.xml').stderr).toContain('greenwave import');
  expect(read('a.net.xml')).toBe(map);
});
