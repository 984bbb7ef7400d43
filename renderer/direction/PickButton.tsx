import { Crosshair } from 'lucide-react';
import { IconButton } from '../ui/IconButton';
import { togglePicking, useIsPicking, type Slot } from './target-tool';

export function PickButton({ slot, label }: { slot: Slot; label: string }) {
  return (
    <IconButton
      icon={Crosshair}
      size={14}
      label={label}
      pressed={useIsPicking(slot)}
      onClick={() => togglePicking(slot)}
    />
  );
}
