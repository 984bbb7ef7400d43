import { useEffect, useMemo, useRef, useState } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { History } from '../../sim/protocol/readings';
import { COLOURS } from '../theme/colours';
import { formatWholeClock } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';
import { watchSize } from '../ui/watch-size';
import { plot, type Chart } from './series';

const SHORTEST_SPAN = 60;
const TIME_STEPS = [
  10,
  15,
  30,
  60,
  120,
  300,
  600,
  900,
  1800,
  ...[1, 2, 6, 12, 24, 96, 384].map((hours) => hours * 3600),
];
const AXIS = {
  stroke: COLOURS.textMuted,
  font: '10px "Inter Variable", sans-serif',
  grid: { stroke: '#ffffff10', width: 1 },
  ticks: { show: false },
  gap: 3,
};

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 2 });

function optionsFor({ series }: Chart, onPoint: (index: number | undefined) => void): UPlot.Options {
  return {
    width: 0,
    height: 0,
    padding: [6, 14, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, sync: { key: 'charts' } },
    scales: {
      x: { time: false, range: (_, min, max) => [min - 1, Math.max(max, min + SHORTEST_SPAN)] },
      y: { range: (_, _min, max) => [0, 1.1 * Math.max(max ?? 0, 1)] },
    },
    axes: [
      { ...AXIS, size: 18, space: 48, incrs: TIME_STEPS, values: (_, times) => times.map(formatWholeClock) },
      { ...AXIS, size: 34, space: 20, values: (_, values) => values.map((value) => compact.format(value)) },
    ],
    series: [
      {},
      ...series.map(({ colour }) => ({ stroke: colour, fill: `${colour}22`, width: 1.5, points: { show: false } })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
}

/** Its heading shows the latest value, or the one under the pointer. */
export function TimeChart({ chart, history }: { chart: Chart; history: History | undefined }) {
  const area = useRef<HTMLDivElement>(null);
  const drawn = useRef<UPlot>(undefined);
  const [pointed, setPointed] = useState<number>();
  const data = useMemo(() => plot(chart, history), [chart, history]);

  useEffect(() => {
    const own = (drawn.current = new UPlot(optionsFor(chart, setPointed), undefined, area.current!));
    const stopWatching = watchSize(area.current!, (size) => own.setSize(size));
    return () => {
      stopWatching();
      own.destroy();
    };
  }, [chart]);
  useEffect(() => drawn.current?.setData(data), [data]);

  const [times, ...lines] = data;
  const digits = { minimumFractionDigits: chart.decimals, maximumFractionDigits: chart.decimals };
  return (
    <figure className="time-chart" data-lines={chart.series.length} aria-label={`${chart.title} chart`}>
      <figcaption>
        <Tooltip label={chart.hint} side="top">
          <span className="muted truncated">{chart.title}</span>
        </Tooltip>
        {chart.series.map(({ label, colour }, at) => (
          <strong key={label} role="group" aria-label={label} style={{ color: colour }}>
            {chart.series.length > 1 && `${label} `}
            {lines[at].at(pointed ?? -1)?.toLocaleString('en-US', digits) ?? '–'}
          </strong>
        ))}
        <small className="muted">
          {chart.unit}
          {pointed !== undefined && pointed < times.length && ` at ${formatWholeClock(times[pointed])}`}
        </small>
      </figcaption>
      <div ref={area} />
    </figure>
  );
}
