export interface Axis {
  from: number;
  to: number;
}

/** It grows a minute at a time, so that marks hold still to be clicked. */
const ROUND_SECONDS = 60;

export const axisOf = (start: number, end: number): Axis => ({
  from: Math.floor(start / ROUND_SECONDS) * ROUND_SECONDS,
  to: (Math.floor(end / ROUND_SECONDS) + 1) * ROUND_SECONDS,
});

export const shareOf = ({ from, to }: Axis, time: number): number => (time - from) / (to - from);

export const percentOf = (axis: Axis, time: number): string => `${100 * shareOf(axis, time)}%`;
