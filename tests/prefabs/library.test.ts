import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PREFAB_LIMITS } from '../../app/prefabs/prefab';
import { createScene } from '../../app/scene/complete';
import { writeScene } from '../../app/scene/write';
import { PrefabLibrary } from '../../main/prefabs/library';
import { tee, teeWith } from './pieces';

const prefab = teeWith();

function newLibrary() {
  const root = mkdtempSync(join(tmpdir(), 'greenwave-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const library = new PrefabLibrary(join(root, 'Prefabs'));
  return { root, library, names: async () => (await library.list()).map(({ name }) => name) };
}

test.each(['../up', 'a/b\\c: "d"?', '.hidden', 'NUL', '100%2F', '交差点 🚦', 'x.scene', '<b>'])(
  'the name %s stays text',
  async (name) => {
    const { root, library, names } = newLibrary();
    const file = await library.add(name, prefab);
    expect([await names(), readdirSync(root), readdirSync(library.folder)]).toEqual([[name], ['Prefabs'], [file]]);
    expect(file).not.toMatch(/[\\/:*?"<>|]|^\.|^NUL\./);
    expect(await new PrefabLibrary(library.folder).read(file)).toEqual(prefab);
  },
);

test('nothing is overwritten, by a save or by a new name', async () => {
  const { library, names } = newLibrary();
  await Promise.all([library.add('Tee', prefab), library.add('Tee', prefab)]);
  const third = await library.add('tee', prefab);
  expect(await names()).toEqual(['Tee', 'Tee 2', 'tee 3']);
  await expect(library.rename(third, 'TEE')).rejects.toThrow('already a prefab called “TEE”');
  await expect(library.rename(third, ' ')).rejects.toThrow('needs a name');
  await library.rename(await library.rename(third, ' mill\n'), 'Mill');
  await library.delete('Tee 2.prefab.json');
  expect(await names()).toEqual(['Mill', 'Tee']);
  expect(await library.read('Mill.prefab.json')).toEqual(prefab);
});

test('only files that the folder lists can be reached', async () => {
  const { root, library } = newLibrary();
  writeFileSync(join(root, 'other.json'), writeScene(prefab));
  for (const action of [library.read, (file) => library.delete(file), (file) => library.rename(file, 'Mine')])
    await expect(action('../other.json')).rejects.toThrow('is no longer in');
});

test("a shared file is copied in, and keeps its models' places", async () => {
  const { root, library, names } = newLibrary();
  const shared = createScene({ ...tee, vehicleTypes: [{ id: 'float', model: { file: 'float.glb' } }] });
  writeFileSync(join(root, 'Parade.prefab.json'), `\ufeff${writeScene(shared).replaceAll('\n', '\r\n')}`);
  const file = await library.addFile(join(root, 'Parade.prefab.json'));
  expect(await names()).toEqual(['Parade']);
  expect(readFileSync(join(library.folder, file), 'utf8')).toContain('"../float.glb"');
  expect((await library.read(file)).nodes).toEqual(prefab.nodes);
});

test.each([
  [/line \d+, roads\[0\].from: there is no node/, writeScene(prefab).replace('"from":"w"', '"from":"gone"')],
  [/ends too soon/, writeScene(prefab).slice(0, 300)],
  [/nothing in it/, writeScene(createScene())],
  [/limit of 2 MB/, ' '.repeat(PREFAB_LIMITS.fileBytes + 1)],
])('a bad file is listed, and reading it says %s', async (cause, text) => {
  const { library, names } = newLibrary();
  await library.add('Good', prefab);
  writeFileSync(join(library.folder, 'Bad.prefab.json'), text);
  expect(await names()).toEqual(['Bad', 'Good']);
  await expect(library.read('Bad.prefab.json')).rejects.toThrow(cause);
});
