import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importMap } from '../../app/import/import-map';
import { ImportError } from '../../app/import/street-map';
import { damageBytes, damageXml, exercise, FUZZ, picker } from '../support/damage';
import { fullNet, fullOsm } from '../support/full-maps';

const choices = fc.noBias(fc.array(fc.nat(), { minLength: 60, maxLength: 60 }));

test.each([
  ['an OpenStreetMap file', fullOsm()],
  ['a SUMO network', fullNet()],
])('%s with damaged bytes or elements is refused, or else gives a scene that works', async (_, clean) => {
  let accepted = 0;
  const isRefusedOrSound = async (numbers) => {
    const pick = picker(numbers);
    let text = pick.below(4) === 0 ? damageBytes(clean, pick).toString() : clean;
    for (let harms = pick([1, 2, 4, 8]); harms > 0; harms--) text = damageXml(text, pick);
    const imported = await importMap([text]).catch((error) => void expect(error).toBeInstanceOf(ImportError));
    if (!imported) return;
    accepted++;
    expect(imported.report.laneKm).toBeGreaterThanOrEqual(0);
    exercise(imported.scene, 3);
  };
  await fc.assert(fc.asyncProperty(choices, isRefusedOrSound), {
    seed: FUZZ.seed,
    numRuns: 25 * FUZZ.times,
    endOnFailure: true,
  });
  expect(accepted).toBeGreaterThan(5);
});
