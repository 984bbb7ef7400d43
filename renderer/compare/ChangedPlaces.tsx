import { formatChange } from '../ui/format';
import { VirtualList } from '../ui/VirtualList';
import { framePoint } from '../viewport/camera/camera-state';
import { useCompare } from './compare-state';

export function ChangedPlaces() {
  const places = useCompare(({ comparison }) => comparison?.places);
  const wasEdited = useCompare((state) => state.wasEdited);
  let note: string | undefined;
  if (!places) note = 'Measuring the baseline. You can edit meanwhile.';
  else if (!wasEdited) note = 'This is the baseline. Edit the scene to see what changes.';
  else if (places.length === 0) note = 'No place has changed by more than the noise.';
  if (!places || note) return <p className="compare-places muted">{note}</p>;
  return (
    <div className="compare-places">
      <header>
        <span>Where</span> <span>Vehicles held up</span>
      </header>
      <VirtualList label="Changed places" items={places}>
        {({ name, only, change, position }) => (
          <button
            className="list-row"
            title={name}
            data-verdict={change < 0 ? 'better' : 'worse'}
            onClick={() => framePoint(position)}
          >
            <span className="truncated">{name}</span>
            {only && <small className="muted">{only}</small>}
            <strong>{formatChange(change, 1)}</strong>
          </button>
        )}
      </VirtualList>
    </div>
  );
}
