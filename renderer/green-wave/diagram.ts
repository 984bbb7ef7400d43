// What the time–space diagram holds at one moment. Time runs to the right.
import { clamp } from '../../app/maths/vectors';
import { addBand, plannedBands, type Band, type Interval, type Passage } from '../../app/signals/bands';
import { cycleSeconds } from '../../app/signals/movements';
import { CORRIDOR_SECONDS, type Slice } from '../../sim/protocol/corridor';
import type { TrackRecord } from '../simulation/corridor';
import type { Way } from './wave-state';

const CYCLES_SHOWN = 2.5;
const SHORTEST_SPAN = 30;
/** The present moves right until it is this far across, and then the diagram scrolls. */
const PRESENT_AT = 0.6;

export interface Diagram {
  window: Interval;
  /** Undefined while stopped. */
  now: number | undefined;
  length: number;
  speed: number;
  /** The way back runs down the diagram, so that each signal keeps its row. */
  isDownward: boolean;
  rows: { metres: number; bands: Band[]; isOnDemand: boolean }[];
  slices: Slice[];
}

/** Seconds across the diagram. */
export function spanOf({ corridor, passages }: Way, zoom: number): number {
  const cycle = Math.max(...passages.map(({ signal }) => cycleSeconds(signal)));
  const usual = Math.min(CORRIDOR_SECONDS, CYCLES_SHOWN * cycle + corridor.length / corridor.speed);
  return clamp(usual / zoom, SHORTEST_SPAN, CORRIDOR_SECONDS);
}

/** How far down the plot a place lies, from 0 to 1. */
export const depthOf = ({ length, isDownward }: Pick<Diagram, 'length' | 'isDownward'>, metres: number): number =>
  isDownward ? metres / length : 1 - metres / length;

interface View extends Pick<Diagram, 'speed' | 'isDownward'> {
  span: number;
  run: { now: number; record: TrackRecord } | undefined;
  /** This row shows its plan, which follows the hand, and not the way in which it will catch up with that. */
  dragged: number | undefined;
}

export function diagramOf({ corridor, passages }: Way, { span, run, dragged, speed, isDownward }: View): Diagram {
  const start = run ? Math.max(run.record.past.at(0)?.start ?? run.record.time, run.now - PRESENT_AT * span) : 0;
  const window = { start, end: start + span };
  // A through band that is partly in view depends on lights that are not.
  const travel = Math.min(CORRIDOR_SECONDS, corridor.length / speed);
  const slices = run?.record.past.filter(({ end }) => end > start - travel) ?? [];

  const bandsOf = (passage: Passage, row: number): Band[] => {
    if (!run) return plannedBands(passage, { start: start - travel, end: window.end + travel });
    const { time, coming } = run.record;
    const signal = { ...passage.signal, offset: passage.signal.offset + coming[row].slip };
    const ahead =
      row === dragged
        ? plannedBands({ ...passage, signal }, { start: time, end: window.end + travel })
        : coming[row].bands;
    const bands: Band[] = [];
    for (const band of [...slices.flatMap((slice) => slice.bands[row]), ...ahead])
      addBand(bands, band.colour, band.start, band.end);
    return bands;
  };
  const rows = passages.map((passage, row) => ({
    metres: passage.metres,
    bands: bandsOf(passage, row),
    isOnDemand: passage.signal.actuated === true,
  }));
  return { window, now: run?.now, length: corridor.length, speed, isDownward, rows, slices };
}
