import { Hourglass } from 'lucide-react';
import { useBusy } from '../simulation/client';

const WORDS = {
  checking: 'Checking the scene…',
  starting: 'Preparing the roads for traffic…',
  editing: 'Fitting traffic to your edit…',
};

/** Its style holds it back for a moment, and each quick answer starts that moment afresh, so quick work never shows. */
export function Busy() {
  const { task, quickRevision } = useBusy();
  if (!task) return null;
  return (
    <span key={quickRevision} className="status-figure status-busy">
      <Hourglass size={12} /> {WORDS[task]}
    </span>
  );
}
