import type { ComparedMeasure, Difference, Verdict } from '../../sim/protocol/compare';
import { formatChange, formatCount } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';
import { useCompare } from './compare-state';

const MEASURES: Record<ComparedMeasure, { label: string; unit: string; decimals: number; hint: string }> = {
  meanDelay: { label: 'Delay', unit: 's', decimals: 1, hint: 'The seconds that a vehicle loses against an empty road' },
  throughput: { label: 'Throughput', unit: 'veh/h', decimals: 0, hint: 'Vehicles that arrive in an hour' },
  longestQueue: {
    label: 'Longest queue',
    unit: 'veh',
    decimals: 1,
    hint: 'The most vehicles standing in one lane, with those waiting to spawn on it',
  },
  removed: { label: 'Removed', unit: 'veh', decimals: 1, hint: 'Vehicles taken off the road in a run' },
};

const VERDICTS: Record<Verdict, { words: string; hint: string }> = {
  better: { words: 'Better', hint: 'The gain is more than luck would give' },
  worse: { words: 'Worse', hint: 'The loss is more than luck would give' },
  noise: { words: 'Within the noise', hint: 'Luck alone could give this difference. More seeds may settle it' },
  same: { words: 'No change', hint: 'Both scenes gave the same figure' },
};

export function Differences() {
  const measures = useCompare(({ comparison }) => comparison?.measures);
  const wasEdited = useCompare((state) => state.wasEdited);
  const hasRemovals = measures && measures.removed.before + measures.removed.after > 0;
  const names = (Object.keys(MEASURES) as ComparedMeasure[]).filter((name) => name !== 'removed' || hasRemovals);
  return (
    <table className="compare-table" aria-label="Comparison">
      <thead>
        <tr>
          <td />
          <th scope="col">Baseline</th>
          <th scope="col">Now</th>
          <Tooltip label="The mean change, and how far the true one may lie from it (99% confidence)">
            <th scope="col">Change</th>
          </Tooltip>
          <td colSpan={2} />
        </tr>
      </thead>
      <tbody>
        {names.map((name) => (
          <Row key={name} name={name} difference={measures?.[name]} wasEdited={wasEdited} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ name, difference, wasEdited }: { name: ComparedMeasure; difference?: Difference; wasEdited: boolean }) {
  const { label, unit, decimals, hint } = MEASURES[name];
  const spell = (value?: number) =>
    value === undefined ? '–' : decimals ? value.toFixed(decimals) : formatCount(value);
  const shown = wasEdited ? difference : undefined;
  return (
    <tr data-verdict={shown?.verdict}>
      <Tooltip label={hint}>
        <th scope="row">
          {label} <small>{unit}</small>
        </th>
      </Tooltip>
      <td>{spell(difference?.before)}</td>
      <td>{spell(shown?.after)}</td>
      <td>
        {shown ? <strong>{formatChange(shown.after - shown.before, decimals)}</strong> : '–'}
        {shown && <small> ± {spell(shown.margin)}</small>}
      </td>
      <td className="compare-spread">{shown && <Spread {...shown} />}</td>
      <td className="compare-verdict">
        {shown && (
          <Tooltip label={VERDICTS[shown.verdict].hint}>
            <span>{VERDICTS[shown.verdict].words}</span>
          </Tooltip>
        )}
      </td>
    </tr>
  );
}

/** A dot for each seed's change and a band for the margin, about a line at no change. */
function Spread({ before, after, changes, margin, verdict }: Difference) {
  const change = after - before;
  const reach = verdict === 'same' ? Infinity : Math.max(Math.abs(change) + margin, ...changes.map(Math.abs));
  const xOf = (value: number) => (30 * value) / reach;
  return (
    <Tooltip label="A dot for each seed's change. The line marks no change">
      <svg viewBox="-34 -8 68 16" width={68} height={16} role="img" aria-label="Change by seed">
        <rect x={xOf(change - margin)} y={-5} width={xOf(2 * margin)} height={10} rx={2} />
        <line y1={-8} y2={8} />
        {changes.map((value, seed) => (
          <circle key={seed} cx={xOf(value)} cy={3 * (seed % 3) - 3} r={1.5} />
        ))}
      </svg>
    </Tooltip>
  );
}
