import { Package, TriangleAlert } from 'lucide-react';
import { memo, useEffect, type KeyboardEvent } from 'react';
import { PREFAB_LIMITS } from '../../app/prefabs/prefab';
import { sketchOf } from '../../app/prefabs/sketch';
import type { Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { CommandMenu } from '../commands/CommandMenu';
import { runCommand } from '../commands/run';
import { desktop } from '../desktop/desktop';
import { reportingFailure } from '../files/actions';
import { notify } from '../notices/notices';
import { useTool } from '../tools/tool-state';
import { EmptyState } from '../ui/EmptyState';
import { countOf } from '../ui/format';
import { NameField } from '../ui/NameField';
import { Tooltip } from '../ui/Tooltip';
import { commandsFor, openFolderCommand, savePrefabCommand } from './commands';
import { refreshLibrary, useLibrary, type Prefab } from './library';
import { pickUp, useStamp } from './stamp-state';
import { Thumbnail } from './Thumbnail';
import './prefabs.css';

const refresh = () => void reportingFailure('The prefabs cannot be listed', refreshLibrary);

export function PrefabsPanel() {
  const { prefabs, renaming } = useLibrary();
  const isStamping = useTool(({ active }) => active === 'stamp');
  const heldFile = useStamp(({ held }) => held?.file);
  // Files are put in the folder from outside, while another window is in front.
  useEffect(() => {
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, []);
  return (
    <div className="prefabs">
      <header>
        <CommandButton command={savePrefabCommand} text="Save Selection" tooltip="Save what is selected as a prefab" />
        <CommandButton command={openFolderCommand} />
      </header>
      {prefabs?.length === 0 ? (
        <EmptyState icon={Package} title="No prefabs yet">
          Select a junction, or anything else that you will want again, and press Save Selection. Then stamp it into any
          scene.
        </EmptyState>
      ) : (
        <ul aria-label="Saved prefabs">
          {prefabs?.map((prefab) => (
            <Row
              key={prefab.file}
              prefab={prefab}
              isHeld={isStamping && prefab.file === heldFile}
              isRenaming={prefab.file === renaming}
            />
          ))}
        </ul>
      )}
    </div>
  );
}

/** The first two kinds of thing that it has. */
function contentsOf(scene: Scene): string {
  const counts = {
    road: scene.roads,
    path: scene.paths,
    signal: sketchOf(scene).signals,
    building: scene.buildings,
    spawner: scene.spawners,
    stop: scene.stops,
    backdrop: scene.backdrops,
  };
  return Object.entries(counts)
    .flatMap(([noun, { length }]) => (length > 0 ? countOf(length, noun) : []))
    .slice(0, 2)
    .join(', ');
}

const Row = memo(function Row({
  prefab,
  isHeld,
  isRenaming,
}: {
  prefab: Prefab;
  isHeld: boolean;
  isRenaming: boolean;
}) {
  const { file, name, scene, fault } = prefab;
  const commands = commandsFor(prefab);
  const picture = (
    <span className="prefab-picture">{scene ? <Thumbnail prefab={scene} /> : <TriangleAlert size={18} />}</span>
  );
  if (isRenaming) {
    const rename = (typed: string) =>
      void reportingFailure(`“${name}” cannot be renamed`, async () => {
        await desktop.renamePrefab(file, typed).finally(refreshLibrary);
      });
    return (
      <li className="prefab renaming">
        {picture}
        <NameField
          autoFocus
          label="Prefab name"
          value={name}
          maxLength={PREFAB_LIMITS.nameLength}
          onRename={rename}
          onBlur={() => useLibrary.setState({ renaming: undefined })}
        />
      </li>
    );
  }
  // These keys would otherwise reach what is selected in the scene.
  const onKeyDown = (event: KeyboardEvent) => {
    const id = { F2: 'prefab.rename', Delete: 'prefab.delete', Backspace: 'prefab.delete' }[event.key];
    if (!id) return;
    event.preventDefault();
    void runCommand(commands.find((command) => command.id === id)!);
  };
  return (
    <CommandMenu groups={() => [commands]}>
      <li>
        <Tooltip label={scene ? `Stamp “${name}”` : 'Say why it cannot be read'} side="right">
          <button
            className="prefab"
            aria-label={name}
            aria-pressed={isHeld}
            onKeyDown={onKeyDown}
            onClick={() => (scene ? pickUp({ file, name, scene }) : notify('error', `“${name}” cannot be read`, fault))}
          >
            {picture}
            <strong className="truncated">{name}</strong>
            <small className="truncated">{scene ? contentsOf(scene) : 'Cannot be read'}</small>
          </button>
        </Tooltip>
        <div className="prefab-actions">
          {commands.map((command) => (
            <CommandButton key={command.id} command={command} />
          ))}
        </div>
      </li>
    </CommandMenu>
  );
});
