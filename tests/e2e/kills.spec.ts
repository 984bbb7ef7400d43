import { killAtRandom } from './kills/kills';
import { test } from './support/test';

test('whichever process is killed, the file is whole and the work comes back', ({ folder, display }) =>
  killAtRandom(folder, 1, [['page', 'simulation', 'gpu', 'jobs']], { env: display ? { DISPLAY: display } : {} }));
