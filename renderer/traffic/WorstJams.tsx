import { usePanelScene } from '../document/panel-scene';
import { useSelection } from '../document/selection';
import { iconOf, nameOf } from '../hierarchy/kinds';
import { formatCount, formatWait } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';
import { VirtualList } from '../ui/VirtualList';
import { showJam, useJams } from '../why/jams';

const heading = (
  <div className="list-row traffic-heading">
    <span className="traffic-name">Worst jams</span>
    <Tooltip label="Vehicles standing in its queues, on average over the last minute">
      <span className="jam-figure">Held up</span>
    </Tooltip>
    <Tooltip label="What a driver who joins its slowest queue can expect to lose">
      <span className="jam-figure">Wait</span>
    </Tooltip>
  </div>
);

/** The places that hold up the most vehicles, each with the queues that reach back from it. */
export function WorstJams() {
  const scene = usePanelScene();
  const jams = useJams();
  const selected = useSelection(({ objects }) => objects);
  if (!jams?.length) return null;
  return (
    <VirtualList label="Worst jams" items={jams} heading={heading}>
      {(jam) => {
        const [Icon, name] = [iconOf(scene, jam.place), nameOf(scene, jam.place)];
        return (
          <button
            className="list-row jam-row"
            title={name}
            aria-current={selected.some(({ id }) => id === jam.place.id)}
            // The ranking may change between press and release. With the focus, no other panel comes in front.
            onPointerDown={({ currentTarget }) => {
              currentTarget.focus();
              showJam(jam);
            }}
            onClick={({ detail }) => detail === 0 && showJam(jam)}
          >
            <Icon size={13} aria-hidden />
            <span className="traffic-name truncated">{name}</span>
            <span className="jam-figure">{formatCount(Math.max(1, jam.heldUp))}</span>
            <span className="jam-figure">{formatWait(jam.seconds)}</span>
          </button>
        );
      }}
    </VirtualList>
  );
}
