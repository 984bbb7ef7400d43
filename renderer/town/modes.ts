import type { Mode } from '../../sim/protocol/city';

/** How each way of travelling is named and coloured in every panel. */
export const MODE_WORDS: Record<Mode, { name: string; going: string; colour: string }> = {
  walk: { name: 'Walk', going: 'On foot', colour: '#3ddc97' },
  car: { name: 'Car', going: 'By car', colour: '#ff9a52' },
  transit: { name: 'Transit', going: 'By transit', colour: '#62a8f5' },
};
