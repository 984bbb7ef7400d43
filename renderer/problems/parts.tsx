import { CircleAlert, TriangleAlert, Wrench } from 'lucide-react';
import type { Problem } from '../../app/problems/problem';
import { Button } from '../ui/Button';
import { makeFix } from './actions';
import './problems.css';

export function SeverityIcon({ severity }: Pick<Problem, 'severity'>) {
  return severity === 'error' ? (
    <CircleAlert size={14} color="var(--danger)" aria-label="Error" />
  ) : (
    <TriangleAlert size={14} color="var(--warning)" aria-label="Warning" />
  );
}

export function FixButton({ fix }: Pick<Problem, 'fix'>) {
  if (!fix) return null;
  return (
    // The second half of a double click would land on the next problem's fix.
    <Button
      className="problem-fix"
      icon={Wrench}
      tooltip="Make this fix, as one undo step"
      onClick={({ detail }) => detail < 2 && makeFix(fix)}
    >
      {fix.label}
    </Button>
  );
}
