import { formatCount } from './format';
import { Tooltip } from './Tooltip';

interface FigureProps {
  label: string;
  hint: string;
  /** A number is a count. Undefined until there is something to show. */
  value: string | number | undefined;
  unit?: string;
  warning?: boolean;
}

/** One live number under its name. */
export function Figure({ label, hint, value, unit, warning }: FigureProps) {
  return (
    <Tooltip label={hint}>
      <div className="figure" role="group" aria-label={label} data-warning={warning}>
        <span>{label}</span>
        <strong>
          {typeof value === 'number' ? formatCount(value) : (value ?? '–')}
          {value !== undefined && unit && <small> {unit}</small>}
        </strong>
      </div>
    </Tooltip>
  );
}
