import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findProblems } from '../../app/problems/find-problems';
import { readScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { auditedRun } from '../support/runs';

const folder = new URL('../../assets/samples/', import.meta.url);

describe.each(readdirSync(folder).filter((name) => name.endsWith('.scene.json')))('the sample %s', (name) => {
  const bytes = readFileSync(new URL(name, folder));
  const scene = readScene(bytes);

  it('is as the editor would save it, and has no problems', () => {
    expect(writeScene(scene)).toBe(bytes.toString());
    expect(findProblems(scene)).toEqual([]);
  });

  it('keeps flowing for five minutes', async () => {
    const { verdict, simulation } = await auditedRun(scene, 300);
    expect(verdict).toMatchObject({ clean: true });
    expect(simulation.totals.removed).toBe(0);
    expect(simulation.totals.meanDelay).toBeLessThan(60);
  });
});
