import { MIXED, type ChoiceControl, type Shown, type Value } from './field';

export interface Bound {
  value: Shown;
  onChange: (value: Value) => void;
}

export interface ControlProps extends Bound {
  /** For a label to point at. */
  id?: string;
  /** Its accessible name. */
  name: string;
}

export const MIXED_TEXT = 'Mixed';

export function Checkbox({ id, name, value, onChange }: ControlProps) {
  return (
    <input
      id={id}
      type="checkbox"
      aria-label={name}
      checked={value === true}
      ref={(box) => {
        if (box) box.indeterminate = value === MIXED;
      }}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

export function Choice({ id, name, value, onChange, options }: ControlProps & Pick<ChoiceControl, 'options'>) {
  return (
    <select
      id={id}
      className="select"
      aria-label={name}
      value={value === MIXED ? '' : String(value)}
      onChange={({ target }) => onChange(target.value)}
    >
      {value === MIXED && (
        <option value="" disabled>
          {MIXED_TEXT}
        </option>
      )}
      {Object.entries(options).map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
