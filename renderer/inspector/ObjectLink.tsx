import type { ReactNode } from 'react';
import type { ObjectRef } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { select } from '../document/selection';
import { iconOf, nameOf } from '../hierarchy/kinds';
import { Button } from '../ui/Button';

export function ObjectLink({ object }: { object: ObjectRef }) {
  const name = useDocument(({ scene }) => nameOf(scene, object));
  const icon = useDocument(({ scene }) => iconOf(scene, object));
  return (
    <Button
      className="object-link"
      variant="quiet"
      icon={icon}
      tooltip={`Select ${name}`}
      onClick={() => select([object])}
    >
      <span className="truncated">{name}</span>
    </Button>
  );
}

/** With none, it shows its children. */
export function ObjectLinks({
  kind,
  records,
  children,
}: {
  kind: ObjectRef['kind'];
  records: { id: string }[];
  children?: ReactNode;
}) {
  return (
    <div className="link-list">
      {records.length > 0 ? records.map(({ id }) => <ObjectLink key={id} object={{ kind, id }} />) : children}
    </div>
  );
}
