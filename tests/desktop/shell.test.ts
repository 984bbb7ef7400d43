import { resolve } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { acceleratorOf, type MenuEntry } from '../../app/desktop/menu';
import { sceneArgument } from '../../main/launch/scene-argument';
import { menuTemplate } from '../../main/menu/template';
import { restartPace } from '../../main/simulation/restart-pace';

describe('the native menu', () => {
  const entry = (id: string, group: string): MenuEntry => ({ id, label: id, menu: 'File', group, enabled: true });
  const entries = [entry('New', 'open'), entry('Save', 'save'), entry('Open', 'open')];
  const actions = { choose: vi.fn(), open: vi.fn(), clearRecent: vi.fn() };
  const content = { entries, recent: ['/R&D/a.json'], samples: [], canRecover: false, isMac: false };
  const items: any = menuTemplate(content, actions)[0].submenu;

  it('gathers each group between rules', () => {
    const names = items.map(({ label, role }) => label ?? role ?? '—').join(' | ');
    expect(names).toBe('New | Open | Open Recent | Open Sample | — | Save | — | quit');
  });

  it('shows a path as it is, and opens that path', () => {
    const [recent] = items[2].submenu;
    recent.click();
    expect(recent.label).toBe('/R&&D/a.json');
    expect(actions.open).toHaveBeenCalledWith({ kind: 'file', path: '/R&D/a.json' });
  });

  it('leaves keys to the page', () => {
    items[0].click(undefined, undefined, { triggeredByAccelerator: true });
    expect(items[0].registerAccelerator).toBe(false);
    expect(actions.choose).toHaveBeenCalledWith('New', true);
  });

  it.each([
    ['$mod+Shift+KeyP', 'CmdOrCtrl+Shift+P'],
    ['$mod+z', 'CmdOrCtrl+Z'],
    ['Digit2', '2'],
    ['Alt+ArrowUp', 'Alt+Up'],
    ['$mod+Slash', 'CmdOrCtrl+/'],
    ['F2', 'F2'],
  ])('shows %s as %s', (keys, accelerator) => expect(acceleratorOf(keys)).toBe(accelerator));
});

it('finds the scene among the arguments', () => {
  expect(sceneArgument(['electron', '--no-sandbox', '.', 'a.json'], false)).toBe(resolve('a.json'));
  expect(sceneArgument(['electron', '.', '--no-sandbox'], false)).toBeUndefined();
  expect(sceneArgument(['greenwave', '--no-sandbox', 'a.json'], true)).toBe(resolve('a.json'));
});

it('restarts at once, slows down in a crash loop, and forgets after a quiet minute', () => {
  const wait = restartPace();
  const waits = Array.from({ length: 11 }, (_, death) => wait(death * 100));
  expect(waits).toEqual([0, 0, 0, 0, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
  expect(wait(70_000)).toBe(0);
});
