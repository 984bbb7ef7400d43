import { assign } from '../../app/edits/objects';
import { LIMITS } from '../../app/scene/limits';
import { edit } from '../document/document';
import { updateSettings } from './fields/describe';
import { Section } from './Section';
import './routing.css';

const setCredit = (typed: string) =>
  edit('Change Credit', (scene) =>
    updateSettings(scene, (settings) => assign(settings, 'credit', typed.trim() || undefined)),
  );

export function CreditSection({ credit = '' }: { credit: string | undefined }) {
  return (
    <Section title="Credit" aside="Exports repeat it">
      <textarea
        key={credit}
        className="text-field credit"
        aria-label="Credit"
        placeholder="Whose map this was made from"
        defaultValue={credit}
        maxLength={LIMITS.creditLength}
        spellCheck={false}
        onBlur={({ target }) => target.value !== credit && setCredit(target.value)}
        onKeyDown={(event) => {
          const { key, shiftKey, currentTarget, nativeEvent } = event;
          if (nativeEvent.isComposing || shiftKey || (key !== 'Enter' && key !== 'Escape')) return;
          event.preventDefault();
          if (key === 'Escape') currentTarget.value = credit;
          currentTarget.blur();
        }}
      />
    </Section>
  );
}
