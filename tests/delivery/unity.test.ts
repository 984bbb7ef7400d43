// The C# that an export writes, compiled by Mono as Unity would split it, and run against a fake of Unity's API.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { createScene } from '../../app/scene/complete';
import { readScene } from '../../app/scene/read';
import { prepareScripts } from '../../main/files/export-scripts';

const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
const fake = (name) => resolve(`tests/delivery/unity/${name}.cs`);

function write(name, scene, target = 'unity') {
  writeFileSync(join(folder, name), [...exportScene(scene, target)].join(''));
  return name;
}

beforeAll(async () => {
  await prepareScripts(join(folder, 'town.json'), 'unity')();
  const library = (name, ...args) => run('mcs', '-t:library', `-out:${name}.dll`, ...args);
  const strict = ['-warnaserror', '-d:UNITY_5_3_OR_NEWER', '-r:Engine.dll'];
  library('Plain', '-warnaserror', 'Greenwave/GreenwaveData.cs');
  library('Engine', '-r:System.Numerics', fake('FakeEngine'), fake('FakeJson'));
  library('Editor', '-r:Engine.dll', fake('FakeEditor'));
  library('Game', ...strict, 'Greenwave/*.cs');
  library('GameEditor', ...strict, '-r:Editor.dll,Game.dll', 'Greenwave/Editor/*.cs');
  run('mcs', '-out:Designer.exe', '-r:Engine.dll,Editor.dll,Game.dll,GameEditor.dll', fake('Designer'));
});
afterAll(() => rmSync(folder, { recursive: true }));

const at = (x, z) => ({ x, y: 3, z });
const main = {
  id: 'main',
  properties: [{ key: 'note', value: '"Straße" \\ 1' }],
  waypoints: [
    { id: 'm1', ...at(10, 20) },
    { id: 'm2', ...at(110, 20) },
  ],
};
const side = {
  id: 'side',
  waypoints: [
    { id: 's1', ...at(60, -40) },
    { id: 's2', ...at(60, 80) },
  ],
};
const spawners = ['main', 'side'].map((on) => ({ id: `on-${on}`, on, interval: { min: 2, max: 4 } }));
const crossings = [{ id: 'lights', position: at(60, 20) }];

test('the classes read an export with no field lost', () => {
  const samples = readdirSync('assets/samples').filter((name) => name.endsWith('.scene.json'));
  const wide = createScene({
    settings: { seed: Number.MAX_SAFE_INTEGER },
    paths: [{ ...main, properties: [...main.properties, { key: 'big', value: 123456789.125 }] }],
  });
  const read = [wide, ...samples.map((name) => readScene(readFileSync(`assets/samples/${name}`)))].map((scene) => {
    const text = () => readFileSync(join(folder, 'read.json'), 'utf8');
    const asFloats = () => JSON.parse(text(), (_, value) => (typeof value === 'number' ? Math.fround(value) : value));
    write('read.json', scene);
    const written = asFloats();
    run('mono', 'Designer.exe', 'read.json');
    expect(asFloats()).toEqual(written);
    return JSON.parse(text());
  });
  expect([read[0].settings.seed, read[0].properties[1].number]).toEqual([Number.MAX_SAFE_INTEGER, 123456789.125]);
});

test("importing again updates the objects in place, and keeps the designer's work", () => {
  const first = createScene({ paths: [main, side], spawners, crossings });
  const longer = { ...main, name: 'High Street', waypoints: [{ id: 'm1', ...at(0, 20) }, main.waypoints[1]] };
  const second = createScene({ paths: [longer], spawners: [spawners[0]], crossings });
  const files = [write('1.json', first), write('2.json', second), write('3.json', second, 'godot')];
  const lines = run('mono', 'Designer.exe', ...files)
    .trim()
    .split('\n');
  expect(Object.fromEntries(lines.map((line) => line.split(': ')))).toEqual({
    paths: 'main side',
    'waypoint is placed': 'True',
    'spawner faces along its path': 'True',
    'spawner knows its path': 'True',
    'stop lines under the crossing': '2',
    property: '"Straße" \\ 1',
    taxi: 'Taxi',
    'paths after': 'main',
    'same objects': 'True',
    'same stop line': 'True',
    renamed: 'High Street',
    'moved with the system': 'True',
    bus: 'Coach',
    'bare object is deleted': 'True',
    'kept for its child': 'True Waypoint 2 (removed) False',
    'stale references': '0',
    undone: 'True',
    'back again': 'True',
    'made by a repeat': '0',
    'wrong target': 'True The traffic was not imported. town is in the axes of godot. Export it for Unity.',
  });
});
