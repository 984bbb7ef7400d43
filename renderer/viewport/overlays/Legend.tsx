import { Tooltip } from '../../ui/Tooltip';

interface LegendProps {
  title: string;
  unit: string;
  hint: string;
  colours: string[];
  /** One under each colour. */
  labels: string[];
  note: string | undefined;
}

export function Legend({ title, unit, hint, colours, labels, note }: LegendProps) {
  return (
    <Tooltip label={hint} side="right">
      <figure className="overlay-legend" aria-label={`${title} legend`}>
        <figcaption>
          <strong>{title}</strong> <span className="muted">{unit}</span>
        </figcaption>
        <i style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
        <ol>
          {labels.map((label) => (
            <li key={label}>{label}</li>
          ))}
        </ol>
        {note && <p role="note">{note}</p>}
      </figure>
    </Tooltip>
  );
}
