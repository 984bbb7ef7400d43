import { createLucideIcon } from 'lucide-react';

/** Lucide has none. */
export const TrafficLight = createLucideIcon('traffic-light', [
  ['rect', { key: 'housing', x: '7', y: '2', width: '10', height: '20', rx: '3' }],
  ['path', { key: 'lamps', d: 'M12 7h.01M12 12h.01M12 17h.01', strokeWidth: '3.5' }],
  ['path', { key: 'hoods', d: 'M7 7H4M20 7h-3M7 12H4M20 12h-3M7 17H4M20 17h-3' }],
]);

export const Roundabout = createLucideIcon('roundabout', [
  ['circle', { key: 'ring', cx: '12', cy: '12', r: '6' }],
  ['path', { key: 'island', d: 'M12 12h.01', strokeWidth: '3.5' }],
  ['path', { key: 'arms', d: 'M12 2v4M12 18v4M2 12h4M18 12h4' }],
]);

export const LevelCrossing = createLucideIcon('level-crossing', [
  ['path', { key: 'crossbuck', d: 'M4 3l16 10M20 3L4 13' }],
  ['path', { key: 'post', d: 'M12 8v14M8 22h8' }],
  ['path', { key: 'lamps', d: 'M7.5 17h.01M16.5 17h.01', strokeWidth: '3.5' }],
]);
