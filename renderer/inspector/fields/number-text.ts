// Between a number in the scene and the text in its box.
import { evaluate } from 'leva/plugin';
import { clampedTo } from '../../../app/edits/storable';
import { SPEED_UNITS, type SpeedUnit } from '../../preferences/preferences';
import { formatHour } from '../../ui/format';
import type { NumberControl } from './field';

/** Hours, from "7:45", "7.45", "0745", "7" or "5:30 pm". NaN for anything else, such as "7.5". */
function parseClock(text: string): number {
  const [, hours, minutes = '0', half] =
    /^(\d\d?)(?:[:.]?([0-5]\d))?\s*([ap]m)?$/.exec(text.trim().toLowerCase()) ?? [];
  const hour = Number(hours) + Number(minutes) / 60;
  if (!half) return hour <= 24 ? hour : NaN;
  return hour < 13 ? (hour % 12) + (half === 'pm' ? 12 : 0) : NaN;
}

const clockScale = ({ bounds }: NumberControl) => ({
  unit: undefined,
  expects: 'a time such as 07:45',
  toScreen: (stored: number): number => stored,
  toScene: (shown: number): number => clampedTo(Number(shown.toFixed(6)), bounds) + 0,
  toText: (shown: number): string => formatHour(Math.round(shown * 60) / 60),
  parse: parseClock,
});

export const numberScale = (control: NumberControl, speedUnit: SpeedUnit) =>
  control.unit === 'clock' ? clockScale(control) : plainScale(control, speedUnit);

function plainScale({ unit, bounds, whole }: NumberControl, speedUnit: SpeedUnit) {
  const factor = unit === 'speed' ? SPEED_UNITS[speedUnit] : unit === '%' ? 100 : 1;
  const shownUnit = unit === 'speed' ? speedUnit : unit;
  return {
    unit: shownUnit,
    expects: 'a number',
    toText: (shown: number): string => String(shown),
    /** Rounded for the eye, but never to nothing: a model's scale may be 0.0025. */
    toScreen: (stored: number): number => {
      const value = stored * factor;
      return (
        Number(Math.abs(value) < 1 && bounds.min > 0 ? value.toPrecision(3) : value.toFixed(unit === 'speed' ? 1 : 2)) +
        0
      );
    },
    toScene: (shown: number): number =>
      clampedTo(whole ? Math.round(shown) : Number((shown / factor).toFixed(6)), bounds) + 0,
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
