import { BLOCK_LENGTH, setBlockSignals, takesBlockSignal } from '../../app/edits/block-signals';
import { countTracks, isLevelCrossing } from '../../app/network/roads/tracks';
import type { Junction } from '../../app/network/roads/types';
import type { RoadNode, Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { blockSignalToolCommand, signalTrackCommand } from '../tools/rail/commands';
import { shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import { Section } from './Section';

interface RailNodeProps {
  scene: Scene;
  nodes: RoadNode[];
  only: Junction | undefined;
}

export function RailNodeSection({ scene, nodes, only }: RailNodeProps) {
  const joints = nodes.filter(({ id }) => takesBlockSignal(scene, id));
  const ids = joints.map(({ id }) => id);
  const [isCrossing, isSwitch] = [only && isLevelCrossing(only), only && countTracks(only) > 2];
  if (ids.length === 0 && !isSwitch) return null;
  const blockSignal = (): Field => ({
    label: 'Block signal',
    hint: 'Ends a block here, on every track. Only one train may be in a block.',
    control: { kind: 'toggle' },
    values: [shared(joints, ({ blockSignal = false }) => blockSignal)],
    write: (start, value) => setBlockSignals(start, ids, value === true),
  });
  return (
    <Section title={isCrossing ? 'Level crossing' : isSwitch ? 'Switch' : 'Railway'}>
      {isCrossing && <p className="inspector-note">Its barriers come down by themselves for each train.</p>}
      {isSwitch && <p className="inspector-note">A block signal stands on each track that comes in.</p>}
      {ids.length > 0 && <Fields fields={[blockSignal()]} />}
    </Section>
  );
}

export function BlockSignalsSection() {
  return (
    <Section title="Block signals" aside="One train to a block">
      <div className="inspector-actions">
        <CommandButton
          command={signalTrackCommand}
          text="Signal Evenly"
          tooltip={`Put a signal about every ${BLOCK_LENGTH} m, as far as the next signal or switch each way`}
        />
        <CommandButton command={blockSignalToolCommand} text="Place" tooltip="Click the track wherever one should be" />
      </div>
    </Section>
  );
}
