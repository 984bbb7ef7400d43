import { OctagonX, Pencil, TriangleAlert, Zap } from 'lucide-react';
import { useCallback, useState } from 'react';
import { findById } from '../../app/scene/lookup';
import { JAM_SAMPLE_SECONDS, type Mark } from '../../sim/protocol/timeline';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { useTimeline } from '../simulation/timeline';
import { formatClock } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';
import { watchSize } from '../ui/watch-size';
import { framePoint } from '../viewport/camera/camera-state';
import { arrange, type Arranged } from './arrange';
import { shareOf, type Axis } from './axis';
import { showMoment } from './commands';
import { usePlannedCues } from './planned-cues';

/** `lead` is how many seconds earlier a click goes, to see it happen. */
const MARK_KINDS = {
  jam: { icon: TriangleAlert, name: 'A jam began', lead: 0 },
  removal: { icon: OctagonX, name: 'A vehicle was removed', lead: 3 },
  edit: { icon: Pencil, name: 'Edit', lead: 0 },
  cue: { icon: Zap, name: 'A cue fired', lead: 0 },
  planned: { icon: Zap, name: 'A cue will fire', lead: 0 },
};

type Shown = Omit<Mark, 'kind'> & { kind: keyof typeof MARK_KINDS };

export function Happenings(axis: Axis) {
  const { marks, jams } = useTimeline(({ happenings }) => happenings);
  const planned = usePlannedCues().map(({ id, name, time }): Shown => ({
    kind: 'planned',
    time,
    label: name,
    cueId: id,
  }));
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLElement) => watchSize(element, (size) => setWidth(size.width)), []);
  // A cue that is due beyond the axis waits at its end.
  const shown = arrange([...marks, ...planned], (time) => width * Math.min(1, shareOf(axis, time)));
  const most = Math.max(1, ...jams.map(({ vehicles }) => vehicles));
  const bars = jams.map(({ time, vehicles }) => `M${time} ${most}v${-vehicles}h${-JAM_SAMPLE_SECONDS}v${vehicles}z`);
  return (
    <>
      <svg
        className="time-jams"
        viewBox={`${axis.from} 0 ${axis.to - axis.from} ${most}`}
        preserveAspectRatio="none"
        aria-hidden
      >
        <path d={bars.join('')} />
      </svg>
      <span ref={measure} className="time-marks">
        {width > 0 && shown.map((each) => <MarkButton key={each.mark.kind + each.mark.time} {...each} />)}
      </span>
    </>
  );
}

function MarkButton({ mark: { kind, time, label, position, cueId }, x, more }: Arranged<Shown>) {
  const { icon: Icon, name, lead } = MARK_KINDS[kind];
  const words = `${label ?? name} at ${formatClock(time)}${more > 0 ? `, and ${more} more` : ''}`;
  function show(): void {
    if (cueId && findById(currentScene().cues, cueId)) select([{ kind: 'cues', id: cueId }]);
    if (kind !== 'planned') showMoment(time - lead);
    if (position) framePoint(position);
  }
  return (
    <Tooltip label={words} side="top">
      <button className="time-mark" data-kind={kind} style={{ left: x }} aria-label={words} onClick={show}>
        <Icon size={11} strokeWidth={2.5} />
      </button>
    </Tooltip>
  );
}
