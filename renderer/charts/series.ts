// The charts, and how each of their lines comes from the run's totals. A new one is an entry here and, if it needs
// one, a total in sim/protocol/readings.ts that sim/measures/recorder.ts adds to.
import type { Scene } from '../../app/scene/types';
import { MODES } from '../../sim/protocol/city';
import type { History, Total } from '../../sim/protocol/readings';
import { MODE_WORDS } from '../town/modes';

export interface Series {
  label: string;
  colour: string;
  /** `gained` is what a total grew by over the stretch of time that ends at the point. */
  value: (gained: (total: Total) => number) => number | null;
}

export interface Chart {
  title: string;
  unit: string;
  hint: string;
  decimals: number;
  /** The length of that stretch. Signals release traffic in bursts, so a rate is taken over a whole cycle or so. */
  seconds: number;
  /** Over less than this, the value would be mostly chance, and is left out. */
  leastSeconds?: number;
  /** Makes it a chart of the whole scene, and of only some scenes. */
  isFor?: (scene: Scene) => boolean;
  series: Series[];
}

export const CHARTS: Chart[] = [
  {
    title: 'Vehicles',
    unit: '',
    hint: 'How many are there',
    decimals: 0,
    seconds: 1,
    series: [{ label: 'Vehicles', colour: '#62a8f5', value: (gained) => gained('vehicleSeconds') / gained('time') }],
  },
  {
    title: 'Delay',
    unit: 's/min',
    hint: 'The seconds that a vehicle lost in the last minute, against an empty road. 60 is a standstill.',
    decimals: 1,
    seconds: 60,
    series: [
      {
        label: 'Delay',
        colour: '#ff9a52',
        value: (gained) => (60 * gained('lostSeconds')) / (gained('vehicleSeconds') || 1),
      },
    ],
  },
  {
    title: 'Throughput',
    unit: '/min',
    hint: 'The vehicles that arrived in the last minute; for a selection, those that left it',
    decimals: 1,
    seconds: 60,
    leastSeconds: 15,
    series: [{ label: 'Throughput', colour: '#3ddc97', value: (gained) => (60 * gained('passed')) / gained('time') }],
  },
  {
    title: 'Mode share',
    unit: '%',
    hint: 'How citizens made the trips that ended in the last five minutes',
    decimals: 0,
    seconds: 300,
    leastSeconds: 15,
    isFor: ({ settings }) => settings.city.citizens > 0,
    series: MODES.map((mode) => ({
      label: MODE_WORDS[mode].name,
      colour: MODE_WORDS[mode].colour,
      value(gained) {
        const trips = MODES.reduce((sum, each) => sum + gained(`${each}Trips`), 0);
        return trips > 0 ? (100 * gained(`${mode}Trips`)) / trips : null;
      },
    })),
  },
  {
    title: 'Ridership',
    unit: '/min',
    hint: 'The rides on buses and trains that ended in the last two minutes',
    decimals: 1,
    seconds: 120,
    leastSeconds: 30,
    isFor: ({ lines }) => lines.length > 0,
    series: [{ label: 'Rides', colour: '#c084fc', value: (gained) => (60 * gained('rides')) / gained('time') }],
  },
];

/** The times, then each series' values at them. The first moment has no past, and so no point. */
export function plot(
  { seconds, leastSeconds = 0, series }: Chart,
  history: History | undefined,
): [number[], ...(number | null)[][]] {
  const times = history?.time.slice(1) ?? [];
  const apart = history && times.length > 0 ? times[0] - history.time[0] : 1;
  const back = Math.max(1, Math.round(seconds / apart));
  const gainedBy = (end: number) => (total: Total) => history![total][end] - history![total][Math.max(0, end - back)];
  const stretches = times.map((_, at) => gainedBy(at + 1));
  return [
    times,
    ...series.map(({ value }) => stretches.map((gained) => (gained('time') < leastSeconds ? null : value(gained)))),
  ];
}
