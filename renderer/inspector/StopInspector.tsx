import type { Scene, Stop } from '../../app/scene/types';
import type { StopFigures } from '../../sim/protocol/transit';
import { useReadings } from '../simulation/readings';
import { Figure } from '../ui/Figure';
import { describeRecords } from './fields/describe';
import { Fields } from './fields/Fields';
import { ObjectLink } from './ObjectLink';
import { RidersNote } from './RidersNote';
import { Section } from './Section';
import './transit.css';

export function StopInspector({ scene, stops }: { scene: Scene; stops: Stop[] }) {
  const field = describeRecords('stops', stops);
  const all = useReadings(({ transit }) => transit?.stops);
  const total = (key: keyof StopFigures) => all && stops.reduce((sum, { id }) => sum + (all.get(id)?.[key] ?? 0), 0);
  const ids = new Set(stops.map(({ id }) => id));
  const lines = scene.lines.filter((line) => line.stops.some((id) => ids.has(id)));
  return (
    <>
      <Section title="Transform">
        <Fields fields={[field.position(({ position }) => position)]} />
      </Section>
      <Section title="Passengers">
        <div className="figures">
          <Figure label="Waiting" hint="For any line, either way" value={total('waiting')} />
          <Figure label="Boarded" hint="Those who have got on here since Play" value={total('boarded')} />
        </div>
        <RidersNote scene={scene} />
      </Section>
      <Section title="Lines">
        {lines.map(({ id, colour, headway }) => (
          <div key={id} className="field-control arm-line">
            <span className="line-swatch" style={{ background: colour }} />
            <ObjectLink object={{ kind: 'lines', id }} />
            <small className="muted">Every {headway} s</small>
          </div>
        ))}
        {lines.length === 0 && (
          <p className="inspector-note">Nothing calls here. Press B and click it to begin a line.</p>
        )}
      </Section>
    </>
  );
}
