// A leva plugin. Its own inputs know no units, no mixed values and no empty number.
import { createPlugin, useInputContext, type LevaInputProps } from 'leva/plugin';
import { createContext, use, useId } from 'react';
import { Tooltip } from '../../ui/Tooltip';
import { OverrideMark } from '../../variants/OverrideMark';
import { Checkbox, Choice, type Bound } from './controls';
import { fullLabel, type Field, type Shown, type Value } from './field';
import { NumberBox, Scrubber } from './NumberBox';

export interface RowValue {
  values: Shown[];
  /** Which box the designer has just set. */
  changed?: number;
}

export const FieldsContext = createContext<Field[]>([]);

export const fieldRow = createPlugin<{ value: RowValue }, RowValue, object>({
  component: FieldRow,
  // leva unwraps `value` before it gets here.
  normalize: (value) => ({ value: value as unknown as RowValue }),
});

function FieldRow() {
  const { path, value: row, onUpdate } = useInputContext<LevaInputProps<RowValue>>();
  const field = use(FieldsContext)[Number(path)];
  const id = useId();
  const { control } = field;
  const name = fullLabel(field);
  const bind = (part: number): Bound => ({
    value: row.values[part],
    onChange: (value: Value) => onUpdate({ values: row.values.with(part, value), changed: part }),
  });
  const scrubs = control.kind === 'number' && !control.parts;
  return (
    <div className="field">
      <OverrideMark field={field} />
      <Tooltip label={field.hint} side="left">
        <label className="field-label truncated" htmlFor={id}>
          {scrubs ? (
            <Scrubber control={control} {...bind(0)}>
              {field.label}
            </Scrubber>
          ) : (
            field.label
          )}
        </label>
      </Tooltip>
      <div className="field-control">
        {control.kind === 'toggle' && <Checkbox id={id} name={name} {...bind(0)} />}
        {control.kind === 'choice' && <Choice id={id} name={name} options={control.options} {...bind(0)} />}
        {control.kind === 'number' &&
          (control.parts ?? [undefined]).map((prefix, part) => (
            <NumberBox
              key={part}
              id={part === 0 ? id : `${id}-${part}`}
              name={prefix ? `${name} ${prefix}` : name}
              prefix={prefix}
              control={control}
              {...bind(part)}
            />
          ))}
        {field.after}
      </div>
    </div>
  );
}
