import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { FLAGS, isPlaced, NAME_LENGTH, renameObject } from '../../app/edits/objects';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { allFlagged, toggleFlag } from '../commands/edit-commands';
import { edit } from '../document/document';
import { FlagButton } from '../hierarchy/FlagButton';
import { iconOf, KINDS, nameOf } from '../hierarchy/kinds';
import { countOf } from '../ui/format';
import { NameField } from '../ui/NameField';

interface HeaderProps {
  icon: LucideIcon;
  title: ReactNode;
  subtitle: string;
  children?: ReactNode;
}

export function InspectorHeader({ icon: Icon, title, subtitle, children }: HeaderProps) {
  return (
    <header className="inspector-header">
      <span className="inspector-icon">
        <Icon size={17} />
      </span>
      <div>
        <h2 className="truncated">{title}</h2>
        <p className="truncated">{subtitle}</p>
      </div>
      {children}
    </header>
  );
}

/** For objects that are all of one kind. */
export function ObjectHeader({ scene, objects }: { scene: Scene; objects: ObjectRef[] }) {
  const [first] = objects;
  const kindName = KINDS[first.kind].name;
  const name = nameOf(scene, first);
  const rename = (typed: string) => edit('Rename', (before) => renameObject(before, first, typed));
  const single =
    first.kind === 'waypoints' ? (
      name
    ) : (
      <NameField label="Name" value={name} maxLength={NAME_LENGTH} onRename={rename} />
    );
  return (
    <InspectorHeader
      icon={objects.length === 1 ? iconOf(scene, first) : KINDS[first.kind].icon}
      title={objects.length === 1 ? single : countOf(objects.length, kindName)}
      subtitle={objects.length === 1 ? `${kindName} · ${first.id}` : 'A change applies to them all'}
    >
      {isPlaced(first) &&
        FLAGS.map((flag) => (
          <FlagButton key={flag} flag={flag} on={allFlagged(objects, flag)} onClick={() => toggleFlag(objects, flag)} />
        ))}
    </InspectorHeader>
  );
}
