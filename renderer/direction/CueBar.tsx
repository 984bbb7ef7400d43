import { Clapperboard } from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { displayName, findById } from '../../app/scene/lookup';
import type { Cue, Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/document';
import { ObjectLink } from '../inspector/ObjectLink';
import { useIsRunning, useSimulation } from '../simulation/client';
import { isCreateTool, useTool } from '../tools/tool-state';
import { fireCommand } from './commands';
import { cueSentence } from './words';

/** The palette has the rest. */
const MOST_BUTTONS = 6;

/** Over the viewport during Play: what the player has yet to set off, and a button for each named cue. */
export function CueBar() {
  const hasCues = useDocument(({ scene }) => scene.cues.length > 0);
  const isRunning = useIsRunning();
  // A tool's options take the same corner.
  const isCreating = useTool(({ active }) => isCreateTool(active));
  return hasCues && isRunning && !isCreating && <Bar />;
}

function Bar() {
  const scene = useDocument((document) => document.scene);
  const firedIds = useSimulation(useShallow(({ report }) => [...(report?.cues?.firedAt.keys() ?? [])]));
  const cues = scene.cues.filter(({ hidden }) => !hidden);
  const named = cues.filter(({ when }) => when.on === 'name').slice(0, MOST_BUTTONS);
  const awaited = cues.flatMap((cue) => (firedIds.includes(cue.id) ? [] : (entryFor(scene, cue) ?? []))).at(0);
  if (!awaited && named.length === 0) return null;
  return (
    <div className="tool-options cue-bar" role="group" aria-label="Cues">
      <Clapperboard size={15} />
      {awaited && (
        <p role="note">
          Drag <ObjectLink object={{ kind: 'players', id: awaited.player }} /> into
          <ObjectLink object={{ kind: 'volumes', id: awaited.volume }} />
        </p>
      )}
      {named.map((cue) => (
        <CommandButton
          key={cue.id}
          command={fireCommand(cue)}
          text={displayName(cue)}
          tooltip={cueSentence(scene, cue)}
        />
      ))}
    </div>
  );
}

function entryFor({ players }: Scene, { when }: Cue): { player: string; volume: string } | undefined {
  if (when.on !== 'enter' || when.who !== 'player') return undefined;
  const player = when.from ? findById(players, when.from) : players.at(0);
  return player && { player: player.id, volume: when.volume };
}
