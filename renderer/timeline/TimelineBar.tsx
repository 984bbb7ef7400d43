import { useShallow } from 'zustand/react/shallow';
import { STEP_SECONDS } from '../../sim/protocol/frame';
import { CommandButton } from '../commands/CommandButton';
import { useIsRunning } from '../simulation/client';
import { useTimeline } from '../simulation/timeline';
import { formatClock, formatWholeClock } from '../ui/format';
import { axisOf, percentOf, type Axis } from './axis';
import { presentCommand, rewindCommand, showMoment } from './commands';
import { Happenings } from './Happenings';
import { usePlannedCues } from './planned-cues';
import './timeline-bar.css';

/** To reach a cue further off than this, the axis would leave too little room for the past. */
const LOOK_AHEAD_SECONDS = 300;

export function TimelineBar() {
  const isRunning = useIsRunning();
  const hasPlans = usePlannedCues().length > 0;
  return (
    <div className="time-bar" role="group" aria-label="Timeline">
      <CommandButton command={rewindCommand} />
      {isRunning || hasPlans ? (
        <Track isRunning={isRunning} />
      ) : (
        <p className="time-empty truncated">Press Play, then drag here to rewind the traffic</p>
      )}
      <CommandButton command={presentCommand} />
      <PastNote />
    </div>
  );
}

function Track({ isRunning }: { isRunning: boolean }) {
  const planned = usePlannedCues().map(({ time }) => time);
  const axis = useTimeline(
    useShallow(({ start, end }) => {
      const inReach = planned.filter((time) => !isRunning || time < end + LOOK_AHEAD_SECONDS);
      return axisOf(start, Math.max(end, ...inReach));
    }),
  );
  return (
    <>
      <time className="time-end">{formatWholeClock(axis.from)}</time>
      <div className="time-track">
        {isRunning && <Scrubber {...axis} />}
        <Happenings {...axis} />
      </div>
      <time className="time-end">{formatWholeClock(axis.to)}</time>
    </>
  );
}

function Scrubber(axis: Axis) {
  const { start, end, time, isSeeking } = useTimeline();
  const between = (from: number, to: number) => ({
    left: percentOf(axis, from),
    right: `calc(100% - ${percentOf(axis, to)})`,
  });
  return (
    <>
      <div className="time-span" style={between(start, end)} />
      <div className="time-span" data-played style={between(start, time)} />
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={formatClock(time)}
        aria-busy={isSeeking}
        title="Drag to rewind"
        min={axis.from}
        max={axis.to}
        step={STEP_SECONDS}
        value={time}
        onChange={({ target }) => showMoment(target.valueAsNumber)}
      />
    </>
  );
}

function PastNote() {
  const behind = useTimeline(({ time, end }) => time < end && formatClock(end - time));
  const { hasEditsAhead, hasFormer } = useTimeline(
    useShallow(({ hasEditsAhead, former }) => ({ hasEditsAhead, hasFormer: former !== null })),
  );
  if (!behind) return null;
  return (
    <p className="time-note" role="note">
      <strong>{behind} back.</strong>{' '}
      {hasEditsAhead ? 'Your later edits return as it plays.' : 'It will play as before.'}{' '}
      {hasFormer && <span className="time-former">Violet lanes are as they were then. </span>}
      Edit anything to go another way from here.
    </p>
  );
}
