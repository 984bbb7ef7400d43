// Kills the editor's processes 40 times for each seed given, or else 200 times, and stops at the first loss.
import { rmSync } from 'node:fs';
import { killAtRandom, type Kill } from '../tests/e2e/kills/kills';
import { temporaryFolder, type EditorProcess } from '../tests/e2e/support/editor';

const LIFE: EditorProcess[] = ['page', 'page', 'simulation', 'simulation', 'gpu', 'gpu', 'jobs'];
const LIVES = 5;

const seeds = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 2, 3, 4, 5];
const passed: Partial<Record<EditorProcess, number>> = {};
for (const seed of seeds) {
  const folder = temporaryFolder();
  const report = ({ victim, moment, file, lostLastEdit }: Kill) => {
    passed[victim] = (passed[victim] ?? 0) + 1;
    console.log(`Seed ${seed}: ${victim}, while ${moment}: ${file} file${lostLastEdit ? ', last edit lost' : ''}`);
  };
  await killAtRandom(folder, seed, Array(LIVES).fill(LIFE), { report });
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
console.table(passed);
