import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { propertiesOf, removeProperty, renameProperty, setProperty } from '../../app/edits/properties';
import { addTo } from '../../app/maths/lists';
import { idMakerAvoiding } from '../../app/scene/ids';
import { LIMITS } from '../../app/scene/limits';
import type { ObjectRef, Property, Scene } from '../../app/scene/types';
import { currentScene, edit } from '../document/document';
import { Checkbox, MIXED_TEXT } from '../inspector/fields/controls';
import { MIXED } from '../inspector/fields/field';
import { Section } from '../inspector/Section';
import { notify } from '../notices/notices';
import { IconButton } from '../ui/IconButton';
import { NameField } from '../ui/NameField';
import './order.css';

type Value = Property['value'];

const TYPES = { string: 'Text', number: 'Number', boolean: 'Yes/No' };

function change(label: string, changed: (scene: Scene) => Scene): void {
  try {
    const scene = changed(currentScene());
    edit(label, () => scene);
  } catch (error) {
    notify('error', 'The property was not changed', (error as Error).message);
  }
}

function numberFrom(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new Error(`“${text}” is not a number such as 2.5.`);
  return Number(text) + 0;
}

function converted(value: Value, type: string): Value {
  if (type === 'string') return String(value);
  if (type === 'boolean') return value === 'true' || Boolean(Number(value));
  return Number.isFinite(Number(value)) ? Number(value) + 0 : 0;
}

export function PropertiesSection({ scene, objects }: { scene: Scene; objects: ObjectRef[] }) {
  const [added, setAdded] = useState<string>();
  const values = new Map<string, Value[]>();
  for (const { key, value } of objects.flatMap((ref) => propertiesOf(scene, ref))) addTo(values, key, value);
  const add = () => {
    const key = idMakerAvoiding(new Set(values.keys()))('key');
    change('Add Property', (start) => setProperty(start, objects, key, ''));
    setAdded(key);
  };
  return (
    <Section title="Properties" aside={<IconButton icon={Plus} size={13} label="Add a property" onClick={add} />}>
      {[...values].slice(0, 2 * LIMITS.properties).map(([key, held], place) => (
        // By place, so that renaming one does not take the focus from its value.
        <PropertyRow key={place} name={key} held={held} objects={objects} isNew={key === added} />
      ))}
    </Section>
  );
}

interface RowProps {
  name: string;
  /** By those of the objects that have it. */
  held: Value[];
  objects: ObjectRef[];
  isNew: boolean;
}

function PropertyRow({ name, held, objects, isNew }: RowProps) {
  const [first] = held;
  const value = held.length === objects.length && held.every((other) => other === first) ? first : MIXED;
  const set = (make: () => Value) => change('Change Property', (start) => setProperty(start, objects, name, make()));
  const retype = (type: string) =>
    change('Change Property', (start) => {
      const holders = new Map<Value, ObjectRef[]>();
      for (const ref of objects) {
        const own = propertiesOf(start, ref).find(({ key }) => key === name)?.value;
        if (own !== undefined) addTo(holders, own, ref);
      }
      return [...holders].reduce((next, [own, refs]) => setProperty(next, refs, name, converted(own, type)), start);
    });
  return (
    <div className="property">
      <NameField
        label={`Key of ${name}`}
        value={name}
        autoFocus={isNew}
        maxLength={LIMITS.propertyKey}
        onRename={(key) => change('Rename Property', (start) => renameProperty(start, objects, name, key))}
      />
      {typeof first === 'boolean' ? (
        <Checkbox name={`Value of ${name}`} value={value} onChange={(on) => set(() => on === true)} />
      ) : (
        <NameField
          label={`Value of ${name}`}
          value={value === MIXED ? '' : String(value)}
          placeholder={value === MIXED ? MIXED_TEXT : 'Value'}
          maxLength={LIMITS.propertyText}
          onRename={(text) => set(() => (typeof first === 'number' ? numberFrom(text) : text))}
        />
      )}
      <select
        className="select"
        aria-label={`Type of ${name}`}
        value={typeof first}
        onChange={({ target }) => retype(target.value)}
      >
        {Object.entries(TYPES).map(([type, words]) => (
          <option key={type} value={type}>
            {words}
          </option>
        ))}
      </select>
      <IconButton
        icon={X}
        size={13}
        label={`Remove ${name}`}
        onClick={() => change('Remove Property', (start) => removeProperty(start, objects, name))}
      />
    </div>
  );
}
