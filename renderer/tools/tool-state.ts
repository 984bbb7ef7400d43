import { create } from 'zustand';

export type ToolId =
  | 'view'
  | 'move'
  | 'rotate'
  | 'scale'
  | 'road'
  | 'roundabout'
  | 'destinations'
  | 'path'
  | 'footpath'
  | 'spawner'
  | 'crossing'
  | 'complete-crossing'
  | 'terrain'
  | 'line'
  | 'stops'
  | 'hero'
  | 'hero-route'
  | 'place'
  | 'stamp'
  | 'block-signal'
  | 'corridor'
  | 'cue-target'
  | 'volume'
  | 'closure'
  | 'player'
  | 'lanes';

interface ToolState {
  active: ToolId;
  /** What a click will do now, for the status bar. */
  hint: string;
}

export const useTool = create<ToolState>(() => ({ active: 'move', hint: '' }));

export const setTool = (active: ToolId): void => useTool.setState({ active });

export const isCreateTool = (tool: ToolId): boolean => !['view', 'move', 'rotate', 'scale'].includes(tool);
