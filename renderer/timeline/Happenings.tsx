import { OctagonX, Pencil, TriangleAlert, Zap } from 'lucide-react';
import { JAM_SAMPLE_SECONDS, type Mark } from '../../sim/protocol/timeline';
import { useTimeline } from '../simulation/timeline';
import { formatClock } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';
import { framePoint } from '../viewport/camera/camera-state';
import { percentOf, shareOf, type Axis } from './axis';
import { showMoment } from './commands';

/** `lead` is how many seconds earlier a click goes, to see it happen. */
const KINDS = {
  jam: { icon: TriangleAlert, name: 'A jam began', lead: 0 },
  removal: { icon: OctagonX, name: 'A vehicle was removed', lead: 3 },
  edit: { icon: Pencil, name: 'Edit', lead: 0 },
  cue: { icon: Zap, name: 'A cue fired', lead: 0 },
};
/** Of marks of a kind that would cover one another, the first is shown. */
const PLACES = 80;

export function Happenings(axis: Axis) {
  const { marks, jams } = useTimeline(({ happenings }) => happenings);
  const shown = new Map(
    marks.toReversed().map((mark) => [mark.kind + Math.round(PLACES * shareOf(axis, mark.time)), mark]),
  );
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
      {[...shown].reverse().map(([place, mark]) => (
        <MarkButton key={place} mark={mark} left={percentOf(axis, mark.time)} />
      ))}
    </>
  );
}

function MarkButton({ mark: { kind, time, label, position }, left }: { mark: Mark; left: string }) {
  const { icon: Icon, name, lead } = KINDS[kind];
  const words = `${label ?? name} at ${formatClock(time)}`;
  function show(): void {
    showMoment(time - lead);
    if (position) framePoint(position);
  }
  return (
    <Tooltip label={words} side="top">
      <button className="time-mark" data-kind={kind} style={{ left }} aria-label={words} onClick={show}>
        <Icon size={11} strokeWidth={2.5} />
      </button>
    </Tooltip>
  );
}
