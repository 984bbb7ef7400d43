import { Search, Square } from 'lucide-react';
import { addBackdropCommand } from '../commands/asset-commands';
import type { Command } from '../commands/command';
import { CommandButton } from '../commands/CommandButton';
import { redoCommand, undoCommand } from '../commands/edit-commands';
import { pauseCommand, PLAY_SPEEDS, playCommand, speedName, stepCommand } from '../commands/play-commands';
import { paletteCommand } from '../palette/commands';
import { setSpeed, useSimulation } from '../simulation/client';
import { createToolCommands, transformToolCommands } from '../tools/commands';
import { Tooltip } from '../ui/Tooltip';
import { AmbientSlider, TrafficSlider } from './TrafficSlider';
import './toolbar.css';

const ROAD_TOOLS = ['tool.road', 'tool.roundabout', 'tool.lanes', 'tool.terrain'];

export function Toolbar() {
  const running = useSimulation(({ state }) => state !== 'stopped');
  return (
    <header className="toolbar" role="toolbar" aria-label="Main" data-running={running}>
      <div className="toolbar-side">
        <div className="toolbar-group" role="group" aria-label="Transform tools">
          {transformToolCommands.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </div>
        <ToolGroup
          label="Road tools"
          commands={ROAD_TOOLS.flatMap((id) => createToolCommands.filter((command) => command.id === id))}
        />
        <ToolGroup label="Path tools" commands={createToolCommands.filter(({ id }) => !ROAD_TOOLS.includes(id))} />
        <CommandButton command={addBackdropCommand} />
      </div>
      <div className="toolbar-group transport" role="group" aria-label="Playback">
        <CommandButton command={playCommand} icon={running ? Square : undefined} />
        <CommandButton command={pauseCommand} />
        <CommandButton command={stepCommand} />
      </div>
      <div className="toolbar-side">
        <SpeedSelect />
        <AmbientSlider />
        <TrafficSlider />
        <div className="toolbar-end">
          <CommandButton command={undoCommand} />
          <CommandButton command={redoCommand} />
          <CommandButton command={paletteCommand} icon={Search} />
        </div>
      </div>
    </header>
  );
}

function ToolGroup({ label, commands }: { label: string; commands: Command[] }) {
  return (
    <div className="toolbar-group create-tools" role="group" aria-label={label}>
      {commands.map((command) => (
        <CommandButton key={command.id} command={command} text={command.title} variant="quiet" />
      ))}
    </div>
  );
}

function SpeedSelect() {
  const speed = useSimulation((state) => state.speed);
  return (
    <Tooltip label="How fast simulated time runs">
      <select
        className="select"
        aria-label="Play speed"
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {PLAY_SPEEDS.map((option) => (
          <option key={option} value={option}>
            {speedName(option)}
          </option>
        ))}
      </select>
    </Tooltip>
  );
}
