// The run's past as the editor knows it. Only the latest seek matters, so one is sent when the last has been answered.
import { create } from 'zustand';
import { clamp } from '../../app/maths/vectors';
import type { Frame } from '../../sim/protocol/frame';
import type { ToSimulation } from '../../sim/protocol/messages';
import type { Timeline } from '../../sim/protocol/timeline';

interface TimelineState extends Required<Omit<Timeline, 'seek'>> {
  /** The moment on show, or the one being sought. */
  time: number;
  isSeeking: boolean;
}

type Send = (message: ToSimulation) => void;

export const useTimeline = create<TimelineState>(() => ({
  start: 0,
  end: 0,
  time: 0,
  isSeeking: false,
  hasEditsAhead: false,
  happenings: { marks: [], jams: [] },
  former: null,
}));

let sent = { serial: 0, time: 0 };

export const clearTimeline = (): void => useTimeline.setState(useTimeline.getInitialState());

export function askToSeek(wanted: number, send: Send): void {
  const { start, end, isSeeking } = useTimeline.getState();
  const time = clamp(wanted, start, end);
  useTimeline.setState({ time, isSeeking: true });
  if (!isSeeking) sendSeek(time, send);
}

export function acceptTimeline({ timeline: { seek, ...span }, report }: Frame, send: Send): void {
  const { time, isSeeking } = useTimeline.getState();
  const isAnswered = seek === sent.serial;
  if (!isSeeking || (isAnswered && time === sent.time)) {
    return useTimeline.setState({ ...span, time: report.time, isSeeking: false });
  }
  useTimeline.setState(span);
  if (isAnswered) sendSeek(time, send);
}

function sendSeek(time: number, send: Send): void {
  sent = { serial: sent.serial + 1, time };
  send({ type: 'seek', ...sent });
}
