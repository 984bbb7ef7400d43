import { expect, it, vi } from 'vitest';
import { desktop } from '../../renderer/desktop/desktop';
import { edit } from '../../renderer/document/document';
import { keepBackups } from '../../renderer/files/backups';
import { updateFile } from '../../renderer/files/file-state';
import { useNotices } from '../../renderer/notices/notices';
import { withSettings } from '../support/scene-variants';

vi.mock('../../renderer/desktop/desktop', () => ({ desktop: { backUp: vi.fn() } }));
vi.stubGlobal('window', globalThis);
vi.useFakeTimers();

const notices = () => useNotices.getState().notices;
const waitAMinute = () => vi.advanceTimersByTimeAsync(60_000);

it('tries a failed backup again with no further edit, and warns once, until it is written', async () => {
  const backUp = vi.mocked(desktop.backUp).mockRejectedValue(new Error('the disk is full'));
  keepBackups();
  updateFile({ serial: 1 });
  edit('Change Seed', (scene) => withSettings(scene, { seed: 7 }));
  await vi.advanceTimersToNextTimerAsync();
  const [warning] = notices();
  expect(warning).toMatchObject({ kind: 'error', detail: 'the disk is full' });
  await waitAMinute();
  expect(notices()).toEqual([warning]);

  backUp.mockClear().mockResolvedValue();
  await waitAMinute();
  expect(backUp.mock.calls.map(([, json]) => JSON.parse(json).settings.seed)).toEqual([7]);
  expect(notices()).toEqual([]);
});
