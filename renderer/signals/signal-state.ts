// Which signal is being edited, and which of its phases.
import { create } from 'zustand';
import { signalSite, type SignalSite } from '../../app/edits/signal-sites';
import { currentScene } from '../document/document';
import { useSelection } from '../document/selection';

interface SignalEditorState {
  /** May be past the last phase, after an undo; see `chosenPhase`. */
  phase: number;
  /** The movements are drawn on the road only while the editor can be seen. */
  isShown: boolean;
}

export const useSignalEditor = create<SignalEditorState>(() => ({ phase: 0, isShown: false }));

export const choosePhase = (phase: number): void => useSignalEditor.setState({ phase });

export const chosenPhase = ({ signal }: SignalSite, { phase } = useSignalEditor.getState()): number =>
  Math.min(phase, signal.phases.length - 1);

/** The signal of the one selected object, if it has one. */
export function selectedSite(scene = currentScene(), { objects } = useSelection.getState()): SignalSite | undefined {
  return objects.length === 1 ? signalSite(scene, objects[0]) : undefined;
}
