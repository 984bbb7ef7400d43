import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { csharpClasses } from '../../app/export/csharp';
import { scriptsFor } from '../../app/export/scripts';
import { prepareScripts } from '../../main/files/export-scripts';

let folder;
const at = (name) => join(folder, name);
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'greenwave-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test("the classes carry the schema's descriptions", () => {
  expect(csharpClasses()).toMatch(
    /<summary>The centre line, in driving order.<\/summary>\s+public PointData\[\] points;/,
  );
});

test('each component has a file of its own name, and only the Editor folder uses the editor', () => {
  for (const [file, text] of Object.entries(scriptsFor('unity'))) {
    const components = [...text.matchAll(/class (\w+) : (?:MonoBehaviour|TrafficObject)/g)];
    for (const [, name] of components) expect(file).toBe(`${name}.cs`);
    expect(text.includes('UnityEditor')).toBe(file.startsWith('Editor/'));
  }
});

test('a script is left alone if only its line ends differ, and refused if it was edited', async () => {
  await prepareScripts(at('a.json'), 'unity')();
  const file = at('Greenwave/TrafficSystem.cs');
  const checkedOut = `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`;
  writeFileSync(file, checkedOut);
  await prepareScripts(at('a.json'), 'unity')();
  expect(readFileSync(file, 'utf8')).toBe(checkedOut);
  writeFileSync(file, checkedOut.replace('Color.green', 'Color.red'));
  expect(() => prepareScripts(at('a.json'), 'unity')).toThrow(/TrafficSystem.cs is not as Greenwave wrote it/);
});

test('a Unity project gets one copy of the scripts, however many folders hold exports', async () => {
  for (const name of ['ProjectSettings', 'Assets/One', 'Assets/Two']) mkdirSync(at(name), { recursive: true });
  await prepareScripts(at('Assets/One/a.json'), 'unity')();
  rmSync(at('Assets/One/Greenwave/TrafficCue.cs'));
  await prepareScripts(at('Assets/Two/b.json'), 'unity')();
  expect(['One/Greenwave/TrafficCue.cs', 'Two/Greenwave'].map((name) => existsSync(at(`Assets/${name}`)))).toEqual([
    true,
    false,
  ]);
});
