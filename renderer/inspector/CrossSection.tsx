// A slice of road, to scale across: seen from above with forward pointing up, and in section along its near edge.
import type { Lanes } from '../../app/edits/road-types';
import { RAIL } from '../../app/meshes/rail/track';
import { profileOf } from '../../app/network/roads/centre-line';
import type { RoadType, Settings } from '../../app/scene/types';
import { formatNumber } from '../ui/format';
import './roads.css';

const [WIDTH, HEIGHT] = [276, 122];
const [TOP, EDGE, BOTTOM, KERB] = [24, 88, 98, 3];
const MOST_PIXELS_PER_METRE = 20;
/** Narrower lanes have their offsets written on two levels. */
const LABEL_PIXELS = 38;

interface CrossSectionProps {
  type: RoadType;
  lanes: Lanes;
  side: Settings['drivingSide'];
}

export function CrossSection({ type, lanes, side }: CrossSectionProps) {
  const { forward, backward, laneWidth, median, medianOffset, halfWidth, sidewalk } = profileOf(type, lanes, side);
  const reach = halfWidth + sidewalk;
  const scale = Math.min(MOST_PIXELS_PER_METRE, (WIDTH - 8) / (2 * reach));
  const x = (offset: number) => WIDTH / 2 + offset * scale;
  const all = [...forward, ...backward].sort((a, b) => a - b);
  const written = (offset: number) => `${offset > 0 ? '+' : ''}${formatNumber(offset, 2).replace('-', '−')}`;
  const slab = (className: string, middle: number, width: number, rise = 0) =>
    width > 0 && (
      <g className={className}>
        <rect x={x(middle - width / 2)} y={TOP - rise} width={width * scale} height={BOTTOM - TOP + rise} />
        <rect
          className="cut"
          x={x(middle - width / 2)}
          y={EDGE - rise}
          width={width * scale}
          height={BOTTOM - EDGE + rise}
        />
      </g>
    );
  const line = (className: string, offset: number) => (
    <path key={offset} className={className} d={`M${x(offset)} ${TOP}V${EDGE}`} />
  );
  const barb = Math.min(5, (laneWidth * scale) / 4);
  const arrow = (offset: number) => {
    const way = forward.includes(offset) ? -1 : 1;
    const d = `M${x(offset)} ${(TOP + EDGE) / 2 - 12 * way}v${24 * way}m${-barb} ${-6 * way}l${barb} ${6 * way}l${barb} ${-6 * way}`;
    return <path key={offset} className="arrow" d={d} />;
  };
  const total = `${formatNumber(2 * reach, 2)} m`;
  return (
    <figure className="cross-section">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Cross-section, ${total} wide, with lanes at ${all.map(written).join(', ')} m`}
      >
        <path className="dimension" d={`M${x(-reach)} 6v8m0 -4H${WIDTH / 2 - 26}m52 0H${x(reach)}m0 -4v8`} />
        <text className="total" x={WIDTH / 2} y={14}>
          {total}
        </text>
        {slab(type.isRail ? 'ballast' : 'asphalt', 0, 2 * halfWidth)}
        {slab('sidewalk', -halfWidth - sidewalk / 2, sidewalk, KERB)}
        {slab('sidewalk', halfWidth + sidewalk / 2, sidewalk, KERB)}
        {slab('median', medianOffset, median, KERB)}
        {type.isRail && all.flatMap((offset) => [-1, 1].map((way) => line('edge-line', offset + way * RAIL.offset)))}
        {!type.isRail &&
          type.shoulder > 0 &&
          [-1, 1].map((way) => line('edge-line', way * (halfWidth - type.shoulder)))}
        {!type.isRail &&
          [forward, backward].flatMap((way) =>
            way.slice(1).map((offset, index) => line('lane-line', (offset + way[index]) / 2)),
          )}
        {!type.isRail && median === 0 && forward.length > 0 && backward.length > 0 && line('centre-line', medianOffset)}
        {all.map(arrow)}
        {all.map((offset, index) => {
          const drop = laneWidth * scale < LABEL_PIXELS && index % 2 === 1 ? 10 : 0;
          return (
            <g key={offset}>
              <path className="tick" d={`M${x(offset)} ${EDGE}V${BOTTOM + 3 + drop}`} />
              <text x={x(offset)} y={BOTTOM + 13 + drop} fontSize={Math.min(10, laneWidth * scale * 0.55)}>
                {written(offset)}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption>Each lane&apos;s offset from the centre line, in metres</figcaption>
    </figure>
  );
}
