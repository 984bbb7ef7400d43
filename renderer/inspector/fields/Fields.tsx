// The one adapter between field descriptions and leva. The scene is the truth: leva's store only mirrors it.
import { LevaPanel, useControls, useCreateStore } from 'leva';
import { useEffect, useLayoutEffect, useReducer, useRef } from 'react';
import { useGesture } from '../../document/use-gesture';
import { notify } from '../../notices/notices';
import { fullLabel, type Field } from './field';
import { FieldsContext, fieldRow, type RowValue } from './FieldRow';
import './fields.css';

const THEME = {
  colors: {
    elevation1: 'transparent',
    elevation2: 'transparent',
    elevation3: 'transparent',
    accent1: 'transparent',
    accent2: 'transparent',
    highlight2: 'var(--text-muted)',
    highlight3: 'var(--text)',
  },
  fonts: { mono: 'var(--font)', sans: 'var(--font)' },
  fontSizes: { root: '12px' },
  space: { md: '0px', sm: '0px', rowGap: '0px' },
  sizes: { rowHeight: '22px' },
};

interface FieldsProps {
  fields: Field[];
  /** Side by side with their labels above, instead of one to a line. */
  inColumns?: boolean;
}

export function Fields({ fields, inColumns }: FieldsProps) {
  // leva reads a schema once, so another set of rows needs another store.
  const rows = fields.map((field) => field.key ?? field.label).join('\n');
  return (
    <div className={inColumns ? 'fields in-columns' : 'fields'}>
      <LevaFields key={rows} fields={fields} />
    </div>
  );
}

function LevaFields({ fields }: FieldsProps) {
  const store = useCreateStore();
  const gesture = useGesture();
  const latest = useRef(fields);
  // A write may leave the scene as it was, and the store must then be put back too.
  const [, mirrorAgain] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    latest.current = fields;
  });

  const write = (field: Field, { values, changed }: RowValue) => {
    const value = values[changed!];
    if (typeof value === 'symbol') return;
    try {
      gesture.change(`Change ${fullLabel(field)}`, (scene) => field.write(scene, value, changed!));
    } catch (error) {
      gesture.release();
      notify('error', `${fullLabel(field)} was not changed`, (error as Error).message);
    }
    mirrorAgain();
  };
  const schema = () =>
    Object.fromEntries(
      fields.map(({ values }, index) => [
        index,
        fieldRow({
          value: { values },
          onEditStart: gesture.hold,
          onEditEnd: gesture.release,
          // This also fires on mount and for every mirrored value, and neither is an edit.
          onChange: (value: RowValue, _path, { fromPanel, initial }) =>
            fromPanel && !initial && write(latest.current[index], value),
        }),
      ]),
    );
  useControls(schema, { store });
  useEffect(() => {
    store.set(Object.fromEntries(fields.map(({ values }, index) => [index, { values }])), false);
  });

  return (
    <FieldsContext value={fields}>
      <LevaPanel store={store} theme={THEME} fill flat titleBar={false} hideCopyButton />
    </FieldsContext>
  );
}
