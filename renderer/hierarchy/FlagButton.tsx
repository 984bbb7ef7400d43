import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { Flag } from '../../app/edits/objects';
import { FLAG_VERBS } from '../commands/edit-commands';
import { IconButton } from '../ui/IconButton';

const LOOKS = {
  hidden: { on: EyeOff, off: Eye, shortcut: 'KeyH' },
  locked: { on: Lock, off: LockOpen, shortcut: 'KeyL' },
};

export function FlagButton({ flag, on, ...rest }: { flag: Flag; on?: boolean } & ComponentProps<'button'>) {
  const looks = LOOKS[flag];
  return (
    <IconButton
      {...rest}
      icon={on ? looks.on : looks.off}
      size={13}
      label={FLAG_VERBS[flag][on ? 'off' : 'on']}
      shortcut={looks.shortcut}
      data-on={on || undefined}
    />
  );
}
