import { canMoveInto, filedAt, moveToFolder } from '../../app/edits/folders';
import { isPlaced } from '../../app/edits/objects';
import { contentsOf, foldersAround } from '../../app/scene/folders';
import { displayName } from '../../app/scene/lookup';
import type { Folder, ObjectRef, Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { KINDS } from '../hierarchy/kinds';
import { shared, type Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { Section } from '../inspector/Section';
import { countOf } from '../ui/format';
import { selectContentsCommand, ungroupCommand } from './commands';

export function FolderInspector({ scene, folders }: { scene: Scene; folders: Folder[] }) {
  const counts = new Map<ObjectRef['kind'], number>();
  for (const { kind } of folders.flatMap(({ id }) => contentsOf(scene, id)))
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return (
    <Section title="Contents">
      <p className="inspector-note">
        {[...counts].map(([kind, count]) => countOf(count, KINDS[kind].name)).join(', ') ||
          'Empty. Drag rows of the Hierarchy onto it.'}
      </p>
      <div className="inspector-actions">
        <CommandButton command={selectContentsCommand} text="Select Contents" tooltip="Select all that is inside" />
        <CommandButton command={ungroupCommand} text="Ungroup" tooltip="Remove the folder and keep what is in it" />
      </div>
    </Section>
  );
}

/** Left out until the scene has a folder to choose. */
export function HomeSection({ scene, objects }: { scene: Scene; objects: ObjectRef[] }) {
  const chosenFolders = objects.filter(({ kind }) => kind === 'folders');
  const homes = scene.folders.filter(({ id }) => chosenFolders.length === 0 || canMoveInto(scene, chosenFolders, id));
  if (homes.length === 0 || !objects.every(isPlaced)) return null;
  const pathTo = (folder: Folder) =>
    [folder, ...foldersAround(scene.folders, folder)].map(displayName).reverse().join(' › ');
  const home: Field = {
    label: 'In folder',
    hint: 'It is moved, hidden and locked with its folder',
    control: {
      kind: 'choice',
      options: { '': 'None', ...Object.fromEntries(homes.map((folder) => [folder.id, pathTo(folder)])) },
    },
    values: [shared(objects, (ref) => filedAt(scene, ref)?.folder ?? '')],
    write: (start, value) => moveToFolder(start, objects, String(value) || undefined),
  };
  return (
    <Section title="Folder">
      <Fields fields={[home]} />
    </Section>
  );
}
