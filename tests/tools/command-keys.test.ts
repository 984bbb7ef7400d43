import { expect, test, vi } from 'vitest';

vi.stubGlobal('navigator', { platform: 'Linux', userAgent: '' });
const { commands } = await import('../../renderer/commands/registry');

test('no two commands share a key', () => {
  const plain = (key) =>
    key
      .replace(/Key|Digit/, '')
      .toLowerCase()
      .split('+')
      .sort()
      .join('+');
  const users = new Map();
  for (const command of commands)
    for (const key of new Set(command.keys?.map(plain))) users.set(key, [...(users.get(key) ?? []), command.id]);
  expect([...users.values()].filter((ids) => ids.length > 1)).toEqual([]);
});
