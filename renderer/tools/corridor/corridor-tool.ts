// Picks the corridor that the Green Wave panel shows: one road or path, or signals one after another.
import { signalSite } from '../../../app/edits/signal-sites';
import { objectsUnder } from '../../../app/picking/pick-object';
import type { ObjectRef, Scene } from '../../../app/scene/types';
import { corridorLines, findCorridor, type Corridor } from '../../../app/signals/corridor';
import { currentScene } from '../../document/document';
import { pickCorridor } from '../../green-wave/wave-state';
import { countOf } from '../../ui/format';
import type { Pointer, Tool } from '../tool';
import { setTool } from '../tool-state';
import { hintOf, mentionOf } from '../wording';

interface Choice {
  target: ObjectRef;
  isSignal: boolean;
  picked: ObjectRef[];
  corridor: Corridor | undefined;
}

export function corridorTool(): Tool {
  let signals: ObjectRef[] = [];
  let last: { scene: Scene; signals: ObjectRef[]; choice: Choice } | undefined;

  function choiceAt(pointer: Pointer): Choice | undefined {
    const scene = currentScene();
    const under = objectsUnder(scene, pointer);
    const signal = under.find((ref) => signalSite(scene, ref));
    const target = signal ?? under.find(({ kind }) => signals.length === 0 && (kind === 'roads' || kind === 'paths'));
    if (!target || signals.some(({ id }) => id === target.id)) return undefined;
    if (last?.scene === scene && last.signals === signals && last.choice.target.id === target.id) return last.choice;
    const picked = [...signals, target];
    const choice = { target, isSignal: signal !== undefined, picked, corridor: findCorridor(scene, picked) };
    return (last = { scene, signals, choice }).choice;
  }

  const isFirstSignal = ({ isSignal }: Choice) => isSignal && signals.length === 0;

  return {
    hover(pointer) {
      const choice = pointer && choiceAt(pointer);
      const hint = hintOf(
        signals.length === 0 ? 'Click a road or a path, or the first signal' : 'Click a signal further on',
        signals.length > 1 ? 'Enter ends' : 'Esc cancels',
      );
      const guides = signals
        .flatMap((ref) => signalSite(currentScene(), ref) ?? [])
        .map(({ outline }) => [...outline, ...outline.slice(0, 1)]);
      if (!choice) return { hint, cursor: 'crosshair', ghost: { guides } };
      const { target, isSignal, corridor } = choice;
      const feedback = { hint, cursor: 'pointer', hovered: isSignal ? target : undefined, ghost: { guides } } as const;
      if (isFirstSignal(choice)) return { ...feedback, readout: `From ${mentionOf(currentScene(), target)}` };
      if (!corridor)
        return { ...feedback, refusal: isSignal ? 'No way leads here' : 'Fewer than two signals this way' };
      const ghost = { guides, lanes: [corridorLines(corridor).flat()] };
      return { ...feedback, ghost, readout: countOf(corridor.signals.length, 'signal') };
    },
    click(pointer) {
      const choice = choiceAt(pointer);
      if (!choice || !(choice.corridor || isFirstSignal(choice))) return;
      if (choice.corridor) pickCorridor(choice.picked);
      if (choice.isSignal) signals = choice.picked;
      else setTool('move');
    },
    doubleClick: () => signals.length > 1 && setTool('move'),
    key(key) {
      if (key === 'Enter') setTool('move');
      return key === 'Enter';
    },
  };
}
