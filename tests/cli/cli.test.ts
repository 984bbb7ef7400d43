// Runs the built command, so `npm run build` must come first; `npm test` sees to that.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { Simulation } from '../../sim/run/simulation';
import { CASES } from '../problems/cases';
import { audit } from '../support/audit-trace.mjs';
import { advance, hardScene, path, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';

let folder;
const save = (scene) => writeFileSync(join(folder, 'a.scene.json'), writeScene(scene));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const greenwave = (line) =>
  spawnSync(process.execPath, [resolve('out/cli/greenwave.js'), ...line.split(' ')], {
    cwd: folder,
    encoding: 'utf8',
    env: {},
  });
const road = path('road', [
  [0, 0],
  [100, 0],
]);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
  save(hardScene('crossroads'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test("simulate gives the engine's own run, and a trace that passes the audit", async () => {
  const { stdout, stderr } = greenwave('simulate a.scene.json --seconds 60 --seed 7 --vehicles 5 --trace t.csv --json');
  const { totals } = advance(
    new Simulation(withSettings(hardScene('crossroads'), { seed: 7, ambientVehicles: 5 })),
    60,
  );
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject(totals);
  expect(await audit(join(folder, 't.csv'))).toMatchObject({ clean: true, vehicles: totals.spawned });
});

test("a vehicle type's id stays one cell of text in a trace", () => {
  const id = '=SUM(1,"2")';
  save(createScene({ vehicleTypes: [{ id }], paths: [road], spawners: [spawner('road', 9, 9, { vehicles: [id] })] }));
  greenwave('simulate a.scene.json --seconds 0 --trace t.csv');
  expect(read('t.csv').split('\n')[1]).toMatch(/,4.6,1.8,"'=SUM\(1,""2""\)"$/);
});

test('check fails on an error and passes on a warning', () => {
  expect(greenwave('check a.scene.json')).toMatchObject({ status: 0, stdout: 'a.scene.json: no problems\n' });
  save(createScene({ paths: [road], backdrops: [{ id: 'level', file: 'gone.glb' }] }));
  const warned = greenwave('check a.scene.json --json');
  expect([warned.status, JSON.parse(warned.stdout).problems.map(({ code }) => code)]).toEqual([
    0,
    ['no-traffic', 'missing-model'],
  ]);
  save(
    createScene({
      paths: [
        road,
        path('back', [
          [100, 0],
          [0, 0],
        ]),
      ],
    }),
  );
  expect(greenwave('check a.scene.json')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('overlap head-on'),
  });
});

test('simulate refuses a scene in which no traffic can run', () => {
  save(createScene(CASES['too-many-overlaps'].paths.scene));
  expect(greenwave('simulate a.scene.json --seconds 9 --json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no traffic can run'),
  });
});

test('export names models relative to the file that it writes', () => {
  save(createScene({ backdrops: [{ id: 'level', file: 'art/level.glb' }] }));
  mkdirSync(join(folder, 'game'));
  expect(greenwave('export a.scene.json --target unreal -o game/traffic.json').status).toBe(0);
  expect(JSON.parse(read('game/traffic.json'))).toMatchObject({
    target: 'unreal',
    backdrops: [{ file: '../art/level.glb' }],
  });
});

test.skipIf(process.platform === 'win32')('an output that is replaced stays as private as it was', () => {
  writeFileSync(join(folder, 'out.json'), '{"format":"greenwave-export"}', { mode: 0o600 });
  expect(greenwave('export a.scene.json --target unity -o out.json').status).toBe(0);
  expect(statSync(join(folder, 'out.json')).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === 'win32')("a link with the draft's name leads the output into no other file", () => {
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  // The draft is named for the process, whose id the command takes over from the shell.
  const script = 'ln -s notes.txt out.json.$$.tmp && exec "$@" export a.scene.json --target unity -o out.json';
  const command = [process.execPath, resolve('out/cli/greenwave.js')];
  expect(spawnSync('sh', ['-c', script, 'sh', ...command], { cwd: folder }).status).toBe(0);
  expect(read('notes.txt')).toBe('mine');
  expect(JSON.parse(read('out.json')).target).toBe('unity');
  expect(readdirSync(folder)).toEqual(['a.scene.json', 'notes.txt', 'out.json']);
});

test('export replaces only its own files, and takes a tolerance', () => {
  const line = 'export a.scene.json --target unity --csharp -o';
  writeFileSync(join(folder, 'package.json'), '{}');
  expect(greenwave(`${line} package.json`).stderr).toContain('package.json: this file is not an export');
  expect(readdirSync(folder)).toEqual(['a.scene.json', 'package.json']);
  expect(greenwave(`${line} out.json --tolerance 0.5`).status).toBe(0);
  writeFileSync(join(folder, 'Greenwave/TrafficPath.cs'), 'class Mine {}');
  expect(greenwave(`${line} out.json`).stderr).toContain('TrafficPath.cs is not as Greenwave wrote it');
  expect([JSON.parse(read('out.json')).tolerance, read('Greenwave/TrafficPath.cs')]).toEqual([0.5, 'class Mine {}']);
});

test.each([
  ['check gone.json', /gone.json: no such file/],
  ['simulat', /simulat: no such file or command/],
  ['export bad.json --target unity -o out.json', /bad.json: line 1, paths\[0\].id: missing/],
  ['simulate bad.json --seconds 5 --trace out.csv', /bad.json: line 1/],
  ['simulate a.scene.json --seconds soon', /--seconds.*must be a number/],
  ['export a.scene.json --target unity -o out.json --tolerance 0', /must be a number from 0.005 to 1/],
  ['export a.scene.json --target unreal -o out.json --csharp', /--csharp is for the targets unity and godot/],
  ['export a.scene.json --target source -o out.json', /Allowed choices are unity, unreal, godot, three/],
  ['export a.scene.json --target unity -o nowhere/out.json', /nowhere\/out.json: no such file or directory/],
  ['export a.scene.json --target unity -o ./a.scene.json', /a.scene.json: this is a scene's name/],
  ['export a.scene.json --target unity -o b.scene.json', /b.scene.json: this is a scene's name/],
  ['simulate a.scene.json --seconds 1 --trace bad.json', /bad.json: this is a scene's name/],
  ['simulate a.scene.json --seconds 1 --trace bad.json/t.csv', /^greenwave: bad.json\/t.csv: no[t ]/],
])('%s fails with the cause, and writes nothing', (line, message) => {
  writeFileSync(join(folder, 'bad.json'), '{"format":"greenwave-scene","version":1,"paths":[{}]}');
  const { status, stdout, stderr } = greenwave(line);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(readdirSync(folder)).toEqual(['a.scene.json', 'bad.json']);
  expect(read('a.scene.json')).toBe(writeScene(hardScene('crossroads')));
});

test('simulate fires each --cue at its time, and refuses one that would fire nothing', () => {
  const cues = [{ id: 'go', name: 'Go@once', actions: [{ do: 'spawn', target: 'from-road' }] }];
  save(createScene({ paths: [road], spawners: [spawner('road', 5, 5, { waitsForCue: true })], cues }));
  const run = (calls) => greenwave(`simulate a.scene.json --seconds 20 --json --trace t.csv ${calls}`);
  expect(run('--cue og@1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no cue is called "og"; it has "Go@once"'),
  });
  expect(run('--cue go@21').stderr).toContain("after the run's end");
  expect(run('--cue go').stderr).toContain('a name, an @ and the seconds');
  expect(readdirSync(folder)).toEqual(['a.scene.json']);
  expect(JSON.parse(run('--cue go@18.5 --cue Go@once@0').stdout)).toMatchObject({ arrived: 1, active: 1 });
});
