import { exists } from '../../app/scene/lookup';
import type { ObjectRef } from '../../app/scene/types';
import type { CarrierReport } from '../../sim/protocol/transit';
import { useDocument } from '../document/document';
import { ObjectLink } from './ObjectLink';
import { Readout, Section } from './Section';

/** Of a running bus or train. */
export function CarrierSection({
  carrier: { lineId, stopId, isHalted, aboard, capacity },
}: {
  carrier: CarrierReport;
}) {
  const scene = useDocument((document) => document.scene);
  const link = (object: ObjectRef) => (exists(scene, object) ? <ObjectLink object={object} /> : 'Deleted');
  return (
    <Section title="In service">
      <Readout label="Line" hint="The line that it runs on">
        {link({ kind: 'lines', id: lineId })}
      </Readout>
      <Readout label={isHalted ? 'At' : 'Next stop'} hint="Where it is calling">
        {stopId === undefined ? 'None: it is leaving' : link({ kind: 'stops', id: stopId })}
      </Readout>
      <Readout label="Passengers" hint="Those aboard, and how many it holds">
        {aboard} of {capacity}
      </Readout>
    </Section>
  );
}
