import { create } from 'zustand';
import { applyFix } from '../../app/problems/apply-fix';
import type { Fix } from '../../app/problems/fix';
import type { Problem } from '../../app/problems/problem';
import { exists, refKey } from '../../app/scene/lookup';
import { currentScene } from '../document/document';
import { select, useSelection } from '../document/selection';
import { notify } from '../notices/notices';
import { commit } from '../tools/commit';
import { floorsOnShow } from '../viewport/backdrop/surface';
import { frameObjects, framePoint } from '../viewport/camera/camera-state';

/** `chosen` is the key of the problem that was last clicked, until something else is selected. */
export const useProblemView = create<{ chosen?: string; showsMarkers: boolean }>(() => ({ showsMarkers: true }));

/** Each check makes new objects, so a problem is known by what it says. */
export const keyOf = ({ message, objects }: Problem): string => `${objects.slice(0, 2).map(refKey).join()} ${message}`;

export function showProblem(problem: Problem): void {
  // The list arrives a moment after an edit, so it may still name what has just been deleted.
  const present = problem.objects.filter((ref) => exists(currentScene(), ref));
  select(present);
  if (problem.position) framePoint(problem.position);
  else frameObjects(present);
  useProblemView.setState({ chosen: keyOf(problem) });
}

export function makeFix(fix: Fix): void {
  const fixed = applyFix(currentScene(), fix, floorsOnShow());
  if (fixed === currentScene()) notify('info', 'Nothing was changed', 'The scene has changed since it was checked.');
  else commit(fix.label, fixed);
}

useSelection.subscribe(() => useProblemView.setState({ chosen: undefined }));
