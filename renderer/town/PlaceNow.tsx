import type { Use } from '../../app/scene/types';
import { useSimulation } from '../simulation/client';
import { Figure } from '../ui/Figure';
import { formatCount } from '../ui/format';

const TAKEN: Partial<Record<Use, [label: string, hint: string]>> = {
  home: ['Residents', 'Those who live here'],
  work: ['Jobs taken', 'Those who work here'],
};

/** Who is in the selected places, during Play. There is no `use` if theirs differ. */
export function PlaceNow({ use }: { use: Use | undefined }) {
  const places = useSimulation(({ report }) => report?.town?.places);
  if (!places) return null;
  const { present, taken, capacity, turnedAway } = places;
  const settled = use && TAKEN[use];
  const [label, hint] = settled ?? ['Taken', 'Room that is taken, also by visitors who are on their way'];
  return (
    <div className="figures">
      <Figure label="Here now" hint="Those who are inside" value={present} />
      <Figure label={label} hint={hint} value={taken} unit={`of ${formatCount(capacity)}`} />
      {!settled && (
        <Figure
          label="Turned away"
          hint="Unmet demand: visitors who found it full and went elsewhere, since Play began"
          value={turnedAway}
          warning={turnedAway > 0}
        />
      )}
    </div>
  );
}
