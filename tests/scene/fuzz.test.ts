import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScene, readScene, SceneError } from '../../app/scene/read';
import { damageBytes, damageJson, exercise, FUZZ, picker, slotsOf } from '../support/damage';
import { fullScene } from '../support/full-scene';

const file = () => ({ format: 'greenwave-scene', version: 1, ...fullScene() });
const choices = fc.noBias(fc.array(fc.nat(), { minLength: 40, maxLength: 40 }));

/** Gives how many of the files were read. */
function fuzz(runs, damaged) {
  let accepted = 0;
  const isRefusedOrSound = (numbers) => {
    let scene;
    try {
      scene = readScene(damaged(picker(numbers)));
    } catch (error) {
      return expect(error).toBeInstanceOf(SceneError);
    }
    accepted++;
    exercise(scene, 6);
  };
  fc.assert(
    fc.property(choices, (numbers) => void isRefusedOrSound(numbers)),
    { seed: FUZZ.seed, numRuns: runs * FUZZ.times, endOnFailure: true },
  );
  return accepted;
}

test('a scene with damaged bytes is refused, or else works', () => {
  expect(fuzz(40, (pick) => damageBytes(JSON.stringify({ ...file(), terrain: undefined }), pick))).toBeGreaterThan(0);
});

test('so is one with values changed, dropped, repeated or swapped', () => {
  const damaged = (pick) => {
    const json = file();
    for (let harms = pick([1, 2, 3, 4]); harms > 0; harms--) damageJson(json, pick);
    return Buffer.from(JSON.stringify(json));
  };
  expect(fuzz(40, damaged)).toBeGreaterThan(8);
});

test("a stray key is reported with its line in every kind of record, a variant's values too", () => {
  const json = file();
  const records = slotsOf(json).flatMap(([holder, key]) => (holder[key].constructor === Object ? [holder[key]] : []));
  for (const record of [json, ...records]) {
    record.colur = 1;
    const text = JSON.stringify(json).replace('"colur"', '\n$&');
    delete record.colur;
    expect(() => parseScene(text)).toThrow(/^line 2, (\S+\.)?colur: .*no such key$/);
  }
});
