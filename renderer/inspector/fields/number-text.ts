// Between a number in the scene and the text in its box.
import { evaluate } from 'leva/plugin';
import { within } from '../../../app/edits/storable';
import { SPEED_UNITS, type SpeedUnit } from '../../preferences/preferences';
import type { NumberControl } from './field';

export function numberScale({ unit, bounds, whole }: NumberControl, speedUnit: SpeedUnit) {
  const factor = unit === 'speed' ? SPEED_UNITS[speedUnit] : unit === '%' ? 100 : 1;
  const shownUnit = unit === 'speed' ? speedUnit : unit;
  return {
    unit: shownUnit,
    /** Rounded for the eye, but never to nothing: a model's scale may be 0.0025. */
    toScreen: (stored: number): number => {
      const value = stored * factor;
      return (
        Number(Math.abs(value) < 1 && bounds.min > 0 ? value.toPrecision(3) : value.toFixed(unit === 'speed' ? 1 : 2)) +
        0
      );
    },
    toScene: (shown: number): number =>
      within(whole ? Math.round(shown) : Number((shown / factor).toFixed(6)), bounds) + 0,
    /** Takes sums, a decimal comma and the box's own unit. NaN for anything else, such as the ambiguous "1,000". */
    parse: (text: string): number => {
      const bare = (shownUnit && text.endsWith(shownUnit) ? text.slice(0, -shownUnit.length) : text).trim();
      const sum = bare.replace(/,(?!\d{3})/g, '.').replace(/(?<!\d)\./g, '0.');
      try {
        return sum ? evaluate(sum) : NaN;
      } catch {
        return NaN;
      }
    },
  };
}
