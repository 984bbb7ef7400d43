// A fix describes an edit without making it. apply-fix.ts makes it.
import type { RecordOf } from '../edits/objects';
import type { PathEnd } from '../edits/paths';
import { findById } from '../scene/lookup';
import type { Point, Scene, SceneList } from '../scene/types';

export interface RecordRef<List extends SceneList = SceneList> {
  kind: List;
  id: string;
}

export type Change =
  /** A value that is undefined removes its field. */
  | { type: 'set'; target: RecordRef; values: object }
  | { type: 'delete'; target: RecordRef }
  | { type: 'add-spawner'; pathId: string }
  /** The host takes the place of the path's tip. */
  | { type: 'connect-path'; pathId: string; end: PathEnd; hostId: string }
  | { type: 'join-roads'; roadIds: [string, string]; at: Point }
  /** Onto the level, which whoever makes the fix must have. */
  | { type: 'drop'; targets: RecordRef[]; onlyUp: boolean }
  | { type: 'set-height'; pointId: string; y: number }
  | { type: 'set-citizens'; from: number; to: number };

export interface Fix {
  /** Says what it will do: its button's text, and the name of its undo step. */
  label: string;
  changes: Change[];
  /** The records that it was worked out from. It does nothing once any of them differs. */
  basis: { kind: SceneList; record: { id: string } }[];
}

export const fixOf = (scene: Scene, label: string, basis: RecordRef[], ...changes: Change[]): Fix => ({
  label,
  changes,
  basis: basis.map(({ kind, id }) => ({ kind, record: findById<{ id: string }>(scene[kind], id)! })),
});

export type Setting<List extends SceneList> = [RecordRef<List>, Partial<RecordOf<List>>];

export function settingFix<List extends SceneList>(scene: Scene, label: string, ...settings: Setting<List>[]): Fix {
  const changes = settings.map(([target, values]): Change => ({ type: 'set', target, values }));
  return fixOf(
    scene,
    label,
    settings.map(([target]) => target),
    ...changes,
  );
}

export const deletingFix = (scene: Scene, label: string, target: RecordRef): Fix =>
  fixOf(scene, label, [target], { type: 'delete', target });

export const refTo = <List extends SceneList>(kind: List, { id }: { id: string }): RecordRef<List> => ({ kind, id });
