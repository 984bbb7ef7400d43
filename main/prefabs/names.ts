// A prefab's name is its file's, with whatever any system would take for more than text written as %XX.
import { PREFAB_LIMITS } from '../../app/prefabs/prefab';

const SPECIAL = /[\\/:*?"<>|%]|^\.|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))./gi;

export const isPrefabFile = (file: string): boolean => /^[^.].*\.json$/i.test(file);

export const tidyName = (typed: string): string =>
  typed
    .normalize()
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();

export function fileOfName(name: string): string {
  if (name === '') throw new Error('A prefab needs a name.');
  if (name.length > PREFAB_LIMITS.nameLength)
    throw new Error(`A prefab's name has at most ${PREFAB_LIMITS.nameLength} characters.`);
  return `${name.replace(SPECIAL, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)}.prefab.json`;
}

export const nameOfFile = (file: string): string =>
  file
    .normalize()
    .replace(/(\.prefab|\.scene)?\.json$/i, '')
    .replace(/%([2-7][0-9A-F])/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
