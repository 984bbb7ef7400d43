import type { ComponentProps } from 'react';

interface NameFieldProps extends Pick<ComponentProps<'input'>, 'autoFocus' | 'maxLength' | 'placeholder'> {
  label: string;
  value: string;
  onRename: (name: string) => void;
  onBlur?: () => void;
  /** After Enter or Esc. */
  onDone?: () => void;
}

/** Enter or leaving commits what was typed, and Esc drops it. */
export function NameField({ label, value, onRename, onBlur, onDone, ...rest }: NameFieldProps) {
  return (
    <input
      {...rest}
      key={value}
      className="text-field"
      aria-label={label}
      defaultValue={value}
      spellCheck={false}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => {
        const typed = target.value;
        target.value = value;
        if (typed !== value) onRename(typed);
        onBlur?.();
      }}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (nativeEvent.isComposing || (key !== 'Enter' && key !== 'Escape')) return;
        nativeEvent.preventDefault();
        if (key === 'Escape') currentTarget.value = value;
        currentTarget.blur();
        onDone?.();
      }}
    />
  );
}
