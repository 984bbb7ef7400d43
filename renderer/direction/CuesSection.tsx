import { involves, verbsFor } from '../../app/edits/cues';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { ObjectLinks } from '../inspector/ObjectLink';
import { Section } from '../inspector/Section';
import { addCueCommand } from './commands';

/** The cues that watch or work the selection, if it is of a kind that they can. */
export function CuesSection({ scene, objects }: { scene: Scene; objects: ObjectRef[] }) {
  const [first] = objects;
  if (first.kind !== 'volumes' && verbsFor(scene, first).length === 0) return null;
  const cues = scene.cues.filter((cue) => objects.some(({ id }) => involves(cue, id)));
  const purpose = first.kind === 'volumes' ? 'fires when this is entered' : 'works this';
  return (
    <Section title="Cues">
      <ObjectLinks kind="cues" records={cues} />
      <div className="inspector-actions">
        <CommandButton command={addCueCommand} text="Make a Cue" tooltip={`Make a cue that ${purpose}`} />
      </div>
    </Section>
  );
}
