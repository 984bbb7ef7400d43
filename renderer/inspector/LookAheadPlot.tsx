import { formatCount } from '../ui/format';

const [WIDTH, HEIGHT, TOP, FLOOR] = [276, 96, 14, 82];
/** Narrower bars have no room for every figure. */
const LABELLED_WIDTH = 24;

/** What each signal ahead costs if it is red, as bars. */
export function LookAheadPlot({ table }: { table: number[] }) {
  if (table.length === 0) return <p className="inspector-note">Drivers do not look at the signals ahead.</p>;
  const most = Math.max(1, ...table);
  const pitch = WIDTH / table.length;
  const labelEvery = Math.ceil(Math.max(LABELLED_WIDTH, 5.5 * formatCount(most).length) / pitch);
  return (
    <figure className="look-ahead-plot">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Cost of each red ahead: ${table.map(Math.round).join(', ')}`}
      >
        {table.map((points, ahead) => {
          const [middle, height] = [(ahead + 0.5) * pitch, ((FLOOR - TOP) * points) / most];
          return (
            <g key={ahead}>
              <rect x={middle - 0.38 * pitch} y={FLOOR - height} width={0.76 * pitch} height={height} rx={1.5} />
              {ahead % labelEvery === 0 && (
                <text className="points" x={middle} y={FLOOR - height - 3}>
                  {formatCount(points)}
                </text>
              )}
              <text x={middle} y={HEIGHT - 3}>
                {ahead}
              </text>
            </g>
          );
        })}
        <path d={`M0 ${FLOOR + 0.5}H${WIDTH}`} />
      </svg>
      <figcaption>The i-th signal ahead costs p0 + p1·i + p2·i² if red</figcaption>
    </figure>
  );
}
