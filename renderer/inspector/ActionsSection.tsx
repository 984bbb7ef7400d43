import type { Command } from '../commands/command';
import { CommandButton } from '../commands/CommandButton';
import { isEnabled } from '../commands/run';
import { Section } from './Section';

/** Those of a menu's commands that apply to the selection. */
export function ActionsSection({ commands }: { commands: Command[] }) {
  const usable = commands.filter(isEnabled);
  if (usable.length === 0) return null;
  return (
    <Section title="Actions">
      <div className="inspector-actions">
        {usable.map((command) => (
          <CommandButton key={command.id} command={command} text={command.title} />
        ))}
      </div>
    </Section>
  );
}
