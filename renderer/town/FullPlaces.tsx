import { DoorClosed } from 'lucide-react';
import { findById } from '../../app/scene/lookup';
import { useDocument } from '../document/document';
import { useSimulation } from '../simulation/client';
import { Label } from '../viewport/labels/Label';

/** Marks the places that are turning visitors away. */
export function FullPlaces() {
  // Each report brings a new list, which is seldom a different one.
  const list = useSimulation(({ report }) => JSON.stringify(report?.town?.city.fullPlaceIds ?? []));
  const buildings = useDocument(({ scene }) => scene.buildings);
  const places = (JSON.parse(list) as string[]).flatMap((id) => findById(buildings, id) ?? []);
  return places
    .filter(({ hidden }) => !hidden)
    .map(({ id, position, height }) => (
      <Label key={id} at={() => position} above={height + 2} stacks data-full role="note">
        <DoorClosed size={12} strokeWidth={2.5} aria-hidden /> Full
      </Label>
    ));
}
