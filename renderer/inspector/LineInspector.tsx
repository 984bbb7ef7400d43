import { X } from 'lucide-react';
import { LINE_COLOURS, removeCall } from '../../app/edits/transit';
import { LIMITS } from '../../app/scene/limits';
import { displayName, findById } from '../../app/scene/lookup';
import { isTrain } from '../../app/scene/trains';
import type { Line, Scene } from '../../app/scene/types';
import { capacityOfLine, vehicleOf } from '../../app/transit/runs';
import type { LineFigures } from '../../sim/protocol/transit';
import { CommandButton } from '../commands/CommandButton';
import { edit } from '../document/document';
import { useReadings } from '../simulation/readings';
import { addStopsCommand } from '../tools/transit/commands';
import { Figure } from '../ui/Figure';
import { countOf } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { describeRecords } from './fields/describe';
import { namesOf } from './fields/field';
import { Fields } from './fields/Fields';
import { ObjectLink } from './ObjectLink';
import { RidersNote } from './RidersNote';
import { Readout, Section } from './Section';
import './transit.css';

const PATTERNS: Record<Line['runs'], string> = { 'both-ways': 'Out and back', loop: 'Loop', 'one-way': 'One way' };

export function LineInspector({ scene, lines }: { scene: Scene; lines: Line[] }) {
  const field = describeRecords('lines', lines);
  const types = scene.vehicleTypes.filter((type) =>
    lines.some((line) => isTrain(vehicleOf(scene, line)) === isTrain(type)),
  );
  const usual = new Set(lines.map((line) => capacityOfLine(scene, { ...line, capacity: undefined })));
  const paint = (colour: string) =>
    edit('Change Colour', (start) => field.update(start, (line) => (line.colour = colour)));
  return (
    <>
      <Section title="Service">
        <Fields
          fields={[
            field.number('headway', {
              label: 'Headway',
              hint: 'The time from one vehicle to the next',
              bounds: LIMITS.headway,
              unit: 's',
              step: 5,
            }),
            field.number('dwell', {
              label: 'Dwell',
              hint: 'The least time at each stop. A crowd takes longer.',
              bounds: LIMITS.dwell,
              unit: 's',
            }),
            field.number('capacity', {
              label: 'Capacity',
              hint: 'Passengers in each vehicle. The rest wait for the next.',
              bounds: LIMITS.passengers,
              whole: true,
              unit: 'people',
              whenEmpty: usual.size === 1 ? `${[...usual]}, by its length` : 'By its length',
            }),
            field.choice('runs', { label: 'Runs', hint: 'What its vehicles do at the last stop' }, PATTERNS),
            ...(lines.every(({ runs }) => runs === 'loop')
              ? []
              : [
                  field.flag('through', {
                    label: 'Through',
                    hint: 'Vehicles come from where the road or track begins and leave where it ends. Off, they appear and vanish at the end stops.',
                  }),
                ]),
            field.choice('vehicle', { label: 'Vehicle', hint: 'A type from the car pool' }, namesOf(types)),
          ]}
        />
        <Readout label="Colour" hint="Of its vehicles, shelters and route">
          {LINE_COLOURS.map((colour, place) => (
            <button
              key={colour}
              className="line-swatch"
              style={{ background: colour }}
              aria-label={`Colour ${place + 1}`}
              aria-pressed={lines.every((line) => line.colour === colour)}
              onClick={() => paint(colour)}
            />
          ))}
        </Readout>
        <ServiceFigures lines={lines} />
        <RidersNote scene={scene} />
      </Section>
      {lines.length === 1 && <CallsSection scene={scene} line={lines[0]} />}
    </>
  );
}

/** Several lines are added together. */
function ServiceFigures({ lines }: { lines: Line[] }) {
  const all = useReadings(({ transit }) => transit?.lines);
  const total = (key: keyof LineFigures) => all && lines.reduce((sum, { id }) => sum + (all.get(id)?.[key] ?? 0), 0);
  const [aboard, room, waiting] = [total('aboard') ?? 0, total('room'), total('waiting')];
  return (
    <div className="figures">
      <Figure label="Vehicles" hint="In service now. Press Play to run the line." value={total('vehicles')} />
      <Figure
        label="Load"
        hint="The share of their room that is taken"
        value={room ? Math.round((100 * aboard) / room) : undefined}
        unit="%"
      />
      <Figure
        label="Waiting"
        hint="Passengers at its stops"
        value={waiting}
        warning={(waiting ?? 0) > (room ?? 0) - aboard}
      />
      <Figure label="Carried" hint="Rides completed since Play" value={total('carried')} />
    </div>
  );
}

function CallsSection({ scene, line }: { scene: Scene; line: Line }) {
  const stops = useReadings(({ transit }) => transit?.stops);
  return (
    <Section title="Stops" aside={countOf(line.stops.length, 'stop')}>
      {line.stops.map((id, place) => (
        <div key={`${place} ${id}`} className="field-control arm-line">
          <ObjectLink object={{ kind: 'stops', id }} />
          <small className="muted">{stops?.get(id)?.waiting ? `${stops.get(id)!.waiting} waiting` : ''}</small>
          <IconButton
            icon={X}
            size={13}
            label={`Remove ${displayName(findById(scene.stops, id)!)} from the line`}
            onClick={() => edit('Remove Stop', (start) => removeCall(start, line.id, place))}
          />
        </div>
      ))}
      <div className="inspector-actions">
        <CommandButton command={addStopsCommand} text="Add Stops" tooltip="Click more stops in the Scene panel" />
      </div>
    </Section>
  );
}
