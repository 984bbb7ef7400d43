import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/document';
import { useTool } from '../tools/tool-state';
import { figure } from '../tools/wording';
import { turnCommands } from './commands';
import { useStamp } from './stamp-state';

export function StampOptions() {
  const isActive = useTool(({ active }) => active === 'stamp');
  const { held, heading } = useStamp();
  const side = useDocument(({ scene }) => scene.settings.drivingSide);
  if (!isActive || !held) return null;
  return (
    <div className="tool-options stamp-options" role="toolbar" aria-label="Stamp options">
      <strong className="truncated">{held.name}</strong>
      <div role="group" aria-label="Turn">
        <CommandButton command={turnCommands[0]} />
        <output aria-label="Heading">{figure(heading, 0)}°</output>
        <CommandButton command={turnCommands[1]} />
      </div>
      {held.scene.settings.drivingSide !== side && <span className="muted">Mirrored to drive on the {side}</span>}
    </div>
  );
}
