import { Fragment, type CSSProperties, type KeyboardEvent, type PointerEvent } from 'react';
import type { SignalSite } from '../../app/edits/signal-sites';
import { movePhase, updateSignals } from '../../app/edits/signals';
import { clampedTo, tidy } from '../../app/edits/storable';
import { LIMITS } from '../../app/scene/limits';
import type { Phase } from '../../app/scene/types';
import { phaseSeconds } from '../../app/signals/movements';
import { useGesture } from '../document/use-gesture';
import { STAGE_NAMES, STAGES, type Stage } from '../traffic/signal-report';
import { formatNumber } from '../ui/format';
import { deletePhase, phaseName, shiftPhase } from './actions';
import { STAGE_STEPS } from './signal-fields';
import { choosePhase } from './signal-state';
import type { TimelineDrag } from './use-timeline-drag';

const FINE_STEP = 0.1;
/** The edge of a stage with less of the timeline than this would hide the edge before it. */
const NARROW_SHARE = 0.008;
const DIRECTIONS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

interface PhaseProps {
  site: SignalSite;
  index: number;
  span: number;
  drag: TimelineDrag;
}

export function PhaseBar({ isChosen, ...props }: PhaseProps & { isChosen: boolean }) {
  const { site, index, drag } = props;
  const { phases } = site.signal;
  const reorder = (press: PointerEvent<HTMLElement>) =>
    drag(press, 'Move Phase', (signal, seconds) => {
      const place = placeAfter(phases, index, seconds);
      movePhase(signal, index, place);
      choosePhase(place);
    });
  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const direction = DIRECTIONS[event.key];
    if (event.defaultPrevented) return;
    if (event.key === 'Delete' || event.key === 'Backspace') deleteKeepingFocus(event.currentTarget);
    else if (!direction) return;
    else {
      if (event.altKey) shiftPhase(site, index, direction);
      event.currentTarget.parentElement!.children[index + direction]?.querySelector('button')!.focus();
    }
    event.preventDefault();
  };
  // With the focus lost, the next Delete would take the whole junction.
  const deleteKeepingFocus = (bar: HTMLElement) => {
    if (index === phases.length - 1) bar.previousElementSibling?.querySelector('button')!.focus();
    deletePhase([site], index);
  };
  return (
    <div
      className="phase-bar"
      data-chosen={isChosen}
      style={{ '--seconds': phaseSeconds(phases[index]) } as CSSProperties}
      onFocus={() => choosePhase(index)}
      onKeyDown={onKeyDown}
    >
      {STAGES.map((stage) => {
        const seconds = phases[index][stage];
        const shared = { 'data-stage': stage, className: 'stage', style: { flexGrow: seconds * 10 } };
        return (
          <Fragment key={stage}>
            {stage === 'green' ? (
              <button
                {...shared}
                aria-label={`Choose ${phaseName(index)}`}
                aria-pressed={isChosen}
                title="Click to show its movements, drag to reorder"
                onPointerDown={reorder}
              >
                <strong>
                  <span>Phase </span>
                  {index + 1}
                </strong>
                <span>
                  {site.signal.actuated && '≤ '}
                  {formatNumber(seconds, 1)} s
                </span>
              </button>
            ) : (
              <span
                {...shared}
                title={`${STAGE_NAMES[stage]} ${formatNumber(seconds, 1)} s`}
                onPointerDown={() => choosePhase(index)}
              >
                <span>{formatNumber(seconds, 1)}</span>
              </span>
            )}
            <StageEdge {...props} stage={stage} />
          </Fragment>
        );
      })}
    </div>
  );
}

/** A dragged phase changes places with each neighbour whose middle it passes. */
function placeAfter(phases: Phase[], index: number, seconds: number): number {
  const direction = Math.sign(seconds);
  let [place, left] = [index, Math.abs(seconds)];
  while (direction !== 0 && phases[place + direction] && left > phaseSeconds(phases[place + direction]) / 2) {
    place += direction;
    left -= phaseSeconds(phases[place]);
  }
  return place;
}

function StageEdge({ site, index, span, drag, stage }: PhaseProps & { stage: Stage }) {
  const gesture = useGesture();
  const seconds = site.signal.phases[index][stage];
  const name = `${phaseName(index)} ${STAGE_NAMES[stage]}`;
  const stepOf = (isFine: boolean) => (isFine ? FINE_STEP : STAGE_STEPS[stage]);
  const allowed = (value: number) => clampedTo(tidy(value), LIMITS[stage]);
  const retime = (press: PointerEvent<HTMLElement>) =>
    drag(press, `Change ${name}`, ({ phases }, by, isFine) => {
      phases[index][stage] = allowed(Math.round((seconds + by) / stepOf(isFine)) * stepOf(isFine));
    });
  const nudge = (event: KeyboardEvent) => {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    if (!event.repeat) gesture.hold();
    const value = allowed(seconds + direction * stepOf(event.altKey) * (event.shiftKey ? 10 : 1));
    gesture.change(`Change ${name}`, (scene) =>
      updateSignals(scene, [site], ({ phases }) => (phases[index][stage] = value)),
    );
  };
  return (
    <span className="stage-edge">
      <span
        role="slider"
        tabIndex={0}
        aria-label={`End of ${name}`}
        aria-valuemin={LIMITS[stage].min}
        aria-valuemax={LIMITS[stage].max}
        aria-valuenow={seconds}
        aria-valuetext={`${seconds} s`}
        data-label={`${STAGE_NAMES[stage]} ${formatNumber(seconds, 1)} s`}
        data-narrow={seconds / span < NARROW_SHARE ? stage : undefined}
        onPointerDown={retime}
        onKeyDown={nudge}
        onKeyUp={gesture.release}
        onBlur={gesture.release}
      />
    </span>
  );
}
