import type { Signal } from '../../app/scene/types';
import { cycleSeconds } from '../../app/signals/movements';
import { formatSpeed, type SpeedUnit } from '../preferences/preferences';
import { formatHour, formatNumber, formatShare } from '../ui/format';

const SPEEDS = ['speed', 'speedLimit', 'maxSpeed'];
const SECONDS = ['interval', 'warmUp', 'start', 'end', 'lifetime', 'headway', 'dwell', 'wait'];
const NAMES: Record<string, string> = { to: 'Destinations', when: 'Trigger', maxAlive: 'Most alive' };

/** "city.startHour" reads "Start hour". */
export function keyName(key: string): string {
  const words = key.replace('city.', '').replace(/\.|(?=[A-Z])/g, ' ');
  return NAMES[key] ?? words[0].toUpperCase() + words.slice(1).toLowerCase();
}

export function valueText(key: string, value: unknown, unit: SpeedUnit): string {
  if (value === undefined) return 'not set';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'string') return value;
  if (typeof value === 'number') {
    if (key === 'trafficScale') return formatShare(value, 1);
    if (key === 'city.startHour') return formatHour(value);
    return SPEEDS.includes(key)
      ? formatSpeed(value, unit)
      : formatNumber(value, 2) + (SECONDS.includes(key) ? ' s' : '');
  }
  if (Array.isArray(value)) return `list of ${value.length}`;
  if (key === 'signal') return `${formatNumber(cycleSeconds(value as Signal), 1)} s cycle`;
  const parts = value as Record<string, unknown>;
  if ('min' in parts) return `${valueText(key, parts.min, unit).split(' ')[0]}–${valueText(key, parts.max, unit)}`;
  return Object.entries(parts)
    .map(([name, part]) => `${name} ${valueText(name, part, unit)}`)
    .join(', ');
}
