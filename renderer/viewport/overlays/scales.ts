// What each overlay's colours mean. Every ramp changes steadily in lightness, so it reads without telling hues apart.
import { READING_STEP, NO_READING, type OverlayKind } from '../../../sim/protocol/readings';
import { SPEED_UNITS, type SpeedUnit } from '../../preferences/preferences';

export interface Scale {
  /** Finishes the legend's heading. */
  unit: string;
  /** The values at the colours, in that unit and rising. */
  stops: number[];
  colours: string[];
  /** Turns a reading into that unit. */
  factor: number;
  /** Whether it is the low values that matter, and so are drawn wide and on top. */
  isLowWorst?: boolean;
}

export const OVERLAYS: Record<OverlayKind, { title: string; hint: string }> = {
  congestion: { title: 'Congestion', hint: 'The time that a vehicle loses on each lane, over the last minute or so' },
  flow: { title: 'Flow', hint: 'How many vehicles each lane carries, over the last minute or so' },
  speed: { title: 'Speed', hint: 'The mean speed on each lane, over the last minute or so' },
  removals: { title: 'Removals', hint: 'Where vehicles were taken off the road in this run' },
};

const TO_RED = ['#e4f6ff', '#ffe27a', '#ffb03b', '#fb7427', '#e5332a', '#ad0a2c'];
const TO_BLUE = ['#f0fbff', '#a8e6f5', '#5cc0f2', '#3a8cf0', '#4f52e0', '#5b1fb0'];
const TO_PURPLE = ['#fffbe0', '#ffd2a1', '#fc9488', '#e8559a', '#ab2aa8', '#64148f'];

const SPEED_STOPS: Record<SpeedUnit, number[]> = {
  'km/h': [0, 10, 20, 35, 50, 100],
  mph: [0, 5, 10, 20, 30, 60],
  'm/s': [0, 3, 6, 10, 14, 28],
};

export function scaleOf(kind: OverlayKind, speedUnit: SpeedUnit): Scale {
  switch (kind) {
    case 'congestion':
      return { unit: 'seconds lost per vehicle', stops: [0, 10, 20, 35, 55, 80], colours: TO_RED, factor: 1 };
    case 'flow':
      return { unit: 'vehicles an hour per lane', stops: [0, 100, 300, 600, 1200, 1800], colours: TO_BLUE, factor: 1 };
    case 'speed':
      return {
        unit: speedUnit,
        stops: SPEED_STOPS[speedUnit],
        colours: TO_PURPLE.toReversed(),
        factor: SPEED_UNITS[speedUnit],
        isLowWorst: true,
      };
    case 'removals':
      return { unit: 'vehicles removed', stops: [1, 2, 5, 10, 20], colours: TO_RED.slice(1), factor: 1 };
  }
}

/** A level of 0 is not drawn. */
export const LEVEL = { none: 0, least: 1, most: 255 } as const;

export const levelAt = (share: number): number => Math.round(LEVEL.least + (LEVEL.most - LEVEL.least) * share);

/** How much a value matters, as a level. */
export function levelOf({ stops, isLowWorst }: Scale, value: number): number {
  let above = 1;
  while (above < stops.length - 1 && stops[above] < value) above++;
  const within = (value - stops[above - 1]) / (stops[above] - stops[above - 1]);
  const share = (above - 1 + Math.max(0, Math.min(1, within))) / (stops.length - 1);
  return levelAt(isLowWorst ? 1 - share : share);
}

export const levelOfReading = (scale: Scale, reading: number): number =>
  reading === NO_READING ? LEVEL.none : levelOf(scale, reading * READING_STEP * scale.factor);

/** From the least level to the most. */
export const rampOf = ({ colours, isLowWorst }: Scale): string[] => (isLowWorst ? colours.toReversed() : colours);
