import { CircleCheck } from 'lucide-react';
import { useSimulation } from '../simulation/client';
import { EmptyState } from '../ui/EmptyState';
import { VirtualList } from '../ui/VirtualList';
import { keyOf, showProblem, useProblemView } from './actions';
import { FixButton, SeverityIcon } from './parts';

export function ProblemsPanel() {
  const problems = useSimulation((state) => state.problems);
  const chosen = useProblemView((view) => view.chosen);
  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        The scene is checked after every edit. Press Play to see its traffic.
      </EmptyState>
    );
  }
  return (
    <VirtualList label="Problems" items={problems}>
      {(problem) => (
        <div className="problem-row" aria-current={keyOf(problem) === chosen}>
          <button className="list-row" title={problem.message} onClick={() => showProblem(problem)}>
            <SeverityIcon severity={problem.severity} />
            <span className="truncated">{problem.message}</span>
          </button>
          <FixButton fix={problem.fix} />
        </div>
      )}
    </VirtualList>
  );
}
