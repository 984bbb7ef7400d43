import { isImageFile } from '../../app/desktop/model-url';
import { firstScaleOf } from '../../app/edits/backdrops';
import { LIMITS } from '../../app/scene/limits';
import type { Backdrop } from '../../app/scene/types';
import { edit } from '../document/document';
import { useModelStatus } from '../models/load';
import { formatNumber } from '../ui/format';
import { describeRecords, HEADING } from './fields/describe';
import { shared } from './fields/field';
import { Fields } from './fields/Fields';
import { ModelFile } from './ModelFile';
import { Readout, Section } from './Section';

const SCALE = { label: 'Scale', hint: "Metres for each of the model's units", unit: '×', step: 0.1 };
const WIDTH = { label: 'Width', hint: 'How much ground the image covers, from left to right', unit: 'm', step: 1 };

export function BackdropInspector({ backdrops }: { backdrops: Backdrop[] }) {
  const field = describeRecords('backdrops', backdrops);
  const status = useModelStatus(backdrops.length === 1 ? backdrops[0].file : undefined);
  const setFile = (file: string) =>
    edit('Change Model', (scene) =>
      field.update(scene, (backdrop) => {
        if (isImageFile(file) !== isImageFile(backdrop.file)) backdrop.scale = firstScaleOf(file);
        backdrop.file = file;
      }),
    );
  const areImages = backdrops.every(({ file }) => isImageFile(file));
  return (
    <>
      <Section title="Level">
        <ModelFile file={shared(backdrops, ({ file }) => file)} onChoose={setFile} orImage />
        {status?.state === 'ready' && (
          <Readout label="Size" hint="Width, height and depth at its present scale">
            {[status.size.x, status.size.y, status.size.z]
              .map((side) => formatNumber(side * backdrops[0].scale, 1))
              .join(' × ')}{' '}
            m
          </Readout>
        )}
        <p className="inspector-note">Points that you draw land on its surface.</p>
      </Section>
      <Section title="Placement">
        <Fields
          fields={[
            field.position(({ position }) => position),
            field.number('heading', HEADING),
            field.number('scale', { ...(areImages ? WIDTH : SCALE), bounds: LIMITS.modelScale }),
          ]}
        />
      </Section>
    </>
  );
}
