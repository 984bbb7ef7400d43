import { CommandButton } from '../commands/CommandButton';
import { isEnabled } from '../commands/run';
import { roadCommands } from '../tools/road-commands';
import { Section } from './Section';

/** Those of the Road menu's commands that apply to the selection. */
export function RoadActions() {
  const commands = roadCommands.filter(isEnabled);
  if (commands.length === 0) return null;
  return (
    <Section title="Actions">
      <div className="inspector-actions">
        {commands.map((command) => (
          <CommandButton key={command.id} command={command} text={command.title} />
        ))}
      </div>
    </Section>
  );
}
