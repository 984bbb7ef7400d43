import { Components, useDrag } from 'leva/plugin';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { notify } from '../../notices/notices';
import { usePreferences } from '../../preferences/preferences';
import { MIXED_TEXT, type Bound, type ControlProps } from './controls';
import { MIXED, type NumberControl } from './field';
import { numberScale } from './number-text';

const PIXELS_PER_STEP = 4;

const stepSize = ({ step = 1 }: NumberControl, { shiftKey, altKey }: { shiftKey: boolean; altKey: boolean }) =>
  step * (shiftKey ? 10 : altKey ? 0.1 : 1);

const useScale = (control: NumberControl) =>
  numberScale(
    control,
    usePreferences(({ speedUnit }) => speedUnit),
  );

export function NumberBox({
  id,
  name,
  prefix,
  control,
  value,
  onChange,
}: ControlProps & { prefix?: string; control: NumberControl }) {
  const { unit, expects, toScreen, toScene, toText, parse } = useScale(control);
  const shown = typeof value === 'number' ? toScreen(value) : undefined;
  const [typed, showTyped] = useState<string>();
  // leva commits on every blur. Only typed text may be written, or a visit would round the value.
  const pending = useRef<string>(undefined);
  const setTyped = (text: string | undefined) => showTyped((pending.current = text));

  const commit = () => {
    const text = pending.current?.trim();
    if (text === undefined) return;
    setTyped(undefined);
    if (text === '') return control.whenEmpty && onChange(undefined);
    const number = parse(text);
    if (Number.isFinite(number)) onChange(toScene(number));
    else notify('info', `${name} was not changed`, `“${text}” is not ${expects}.`);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (direction && value !== MIXED) {
      event.preventDefault();
      const from = pending.current === undefined ? (shown ?? 0) : parse(pending.current);
      setTyped(undefined);
      if (Number.isFinite(from)) onChange(toScene(from + direction * stepSize(control, event)));
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      event.preventDefault();
      if (event.key === 'Escape') setTyped(undefined);
      event.currentTarget.blur();
    }
  };

  return (
    <label className="number-box" onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}>
      {prefix && (
        <Scrubber control={control} value={value} onChange={onChange} part={prefix}>
          {prefix}
        </Scrubber>
      )}
      <Components.String
        id={id}
        aria-label={name}
        displayValue={typed ?? (shown === undefined ? '' : toText(shown))}
        placeholder={value === MIXED ? MIXED_TEXT : control.whenEmpty}
        onChange={setTyped}
        onUpdate={commit}
        onKeyDown={onKeyDown}
      />
      {unit && <span className="number-unit">{unit}</span>}
    </label>
  );
}

/** Text that changes its number when it is dragged sideways. */
export function Scrubber({
  control,
  value,
  onChange,
  part,
  children,
}: Bound & { control: NumberControl; part?: string; children: ReactNode }) {
  const { toScreen, toScene } = useScale(control);
  const dragged = useRef(false);
  const bind = useDrag(({ first, last, movement: [pixels], memo, shiftKey, altKey }) => {
    if (first) dragged.current = false;
    if (value === MIXED) return;
    const start: number = memo ?? (typeof value === 'number' ? toScreen(value) : 0);
    const steps = Math.trunc(pixels / PIXELS_PER_STEP);
    dragged.current ||= steps !== 0;
    if (dragged.current && !last) onChange(toScene(start + steps * stepSize(control, { shiftKey, altKey })));
    return start;
  });
  return (
    <span
      className="scrubber"
      data-part={part}
      {...bind()}
      onClick={(event) => dragged.current && event.preventDefault()}
    >
      {children}
    </span>
  );
}
