import { crc32 } from 'node:zlib';
import { PAIRINGS } from '../../app/network/bodies';

function sideOf(conflict) {
  const { owner, start, end, alongside, needsClaim, claimEnd, carStart, headOnLength } = conflict;
  const spacings = PAIRINGS.map((pairing) => conflict.spacing(pairing));
  return `${owner.key} ${[start, end, alongside, needsClaim, claimEnd, carStart, headOnLength]} ${JSON.stringify(spacings)}`;
}

const conflictTexts = new WeakMap();

/** All that a network or a layout says, for comparing two. */
export const networkText = (network) =>
  JSON.stringify(network, (_, value) => {
    if (value?.rival) {
      if (!conflictTexts.has(value))
        conflictTexts.set(value, `${crc32(sideOf(value))} ${value.rival.owner.key} ${value.rival.start}`);
      return conflictTexts.get(value);
    }
    return value instanceof Map ? [...value] : ArrayBuffer.isView(value) ? crc32(value) : value;
  });
