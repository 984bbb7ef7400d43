import { Search, Square } from 'lucide-react';
import { addBackdropCommand } from '../commands/asset-commands';
import { CommandButton } from '../commands/CommandButton';
import { redoCommand, undoCommand } from '../commands/edit-commands';
import { pauseCommand, PLAY_SPEEDS, playCommand, speedName, stepCommand } from '../commands/play-commands';
import { DirectMenu } from '../direction/DirectMenu';
import { paletteCommand } from '../palette/commands';
import { setSpeed, useIsRunning, useSimulation } from '../simulation/client';
import { createToolCommands, transformToolCommands } from '../tools/commands';
import { Tooltip } from '../ui/Tooltip';
import { VariantSwitch } from '../variants/VariantSwitch';
import { AmbientSlider, TrafficSlider } from './TrafficSlider';
import './toolbar.css';

/** Each group's tools, with what each is for: most show only an icon. A spawner serves roads and paths alike. */
const TOOL_GROUPS: Record<string, Record<string, string>> = {
  'Road tools': {
    'tool.road': 'draw streets, whose junctions build themselves',
    'tool.roundabout': 'place one, or convert a junction',
    'tool.lanes': 'connect lanes and ban turns at a junction',
    'tool.terrain': 'raise and lower the ground',
  },
  'Path tools': {
    'tool.path': 'draw one lane for vehicles to follow over your own level',
    'tool.crossing': 'put traffic lights where paths cross',
    'tool.complete-crossing': 'place paths, lights and traffic, ready to play',
  },
  'Traffic tools': { 'tool.spawner': 'start vehicles on a road or a path, or people on a footpath' },
  'Town tools': {
    'tool.footpath': 'draw a way for people on foot',
    'tool.place': 'build homes, workplaces, shops and parks for citizens',
    'tool.line': 'click stops along roads for buses, or along tracks for trains',
  },
};

export function Toolbar() {
  const running = useIsRunning();
  return (
    <header className="toolbar" role="toolbar" aria-label="Main" data-running={running}>
      <div className="toolbar-side">
        <div className="toolbar-group" role="group" aria-label="Transform tools">
          {transformToolCommands.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </div>
        {Object.entries(TOOL_GROUPS).map(([label, purposes]) => (
          <ToolGroup key={label} label={label} purposes={purposes} />
        ))}
        <CommandButton command={addBackdropCommand} />
      </div>
      <div className="toolbar-group transport" role="group" aria-label="Playback">
        <CommandButton command={playCommand} icon={running ? Square : undefined} />
        <CommandButton command={pauseCommand} />
        <CommandButton command={stepCommand} />
      </div>
      <div className="toolbar-side">
        <DirectMenu />
        <SpeedSelect />
        <VariantSwitch />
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

function ToolGroup({ label, purposes }: { label: string; purposes: Record<string, string> }) {
  const commands = createToolCommands.filter(({ id }) => id in purposes);
  return (
    <div className="toolbar-group create-tools" role="group" aria-label={label}>
      {commands.map((command) => (
        <CommandButton
          key={command.id}
          command={command}
          text={command.title}
          tooltip={`${command.title}: ${purposes[command.id]}`}
          variant="quiet"
        />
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
