import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import type { Problem } from '../../app/problems/problem';
import { exists } from '../../app/scene/lookup';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { useSimulation } from '../simulation/client';
import { EmptyState } from '../ui/EmptyState';
import { VirtualList } from '../ui/VirtualList';
import { frameObjects, framePoint } from '../viewport/camera/camera-state';

function show({ objects, position }: Problem): void {
  // The list arrives a moment after an edit, so it may still name what has just been deleted.
  const present = objects.filter((ref) => exists(currentScene(), ref));
  select(present);
  if (position) framePoint(position);
  else frameObjects(present);
}

export function ProblemsPanel() {
  const problems = useSimulation((state) => state.problems);
  const errorsFirst = useMemo(
    () => problems.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
    [problems],
  );
  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        The scene is checked after every edit. Press Play to see its traffic.
      </EmptyState>
    );
  }
  return (
    <VirtualList label="Problems" items={errorsFirst}>
      {(problem) => (
        <button className="list-row" title={problem.message} onClick={() => show(problem)}>
          {problem.severity === 'error' ? (
            <CircleAlert size={14} color="var(--danger)" aria-label="Error" />
          ) : (
            <TriangleAlert size={14} color="var(--warning)" aria-label="Warning" />
          )}
          <span className="truncated">{problem.message}</span>
        </button>
      )}
    </VirtualList>
  );
}
