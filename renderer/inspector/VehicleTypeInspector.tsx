import { ArrowDownRight, RotateCcw, X } from 'lucide-react';
import {
  guessFit,
  resetVehicleType,
  setModel,
  setShape,
  totalWeight,
  type VehicleModel,
} from '../../app/edits/vehicle-types';
import {
  BUILT_IN_VEHICLES,
  isBuiltInVehicle,
  VEHICLE_SHAPES,
  type VehicleShape,
} from '../../app/scene/built-in-vehicles';
import { LIMITS } from '../../app/scene/limits';
import { isTrain } from '../../app/scene/trains';
import type { Point, VehicleType } from '../../app/scene/types';
import { edit } from '../document/document';
import { useModelStatus } from '../models/load';
import { VehiclePreview } from '../models/VehiclePreview';
import { Button } from '../ui/Button';
import { formatShare } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { CLASS_NAMES } from './AccessFields';
import { describeParts, describeRecords } from './fields/describe';
import { MIXED, shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import { ModelFile } from './ModelFile';
import { Section } from './Section';
import { Share } from './Share';

const SHAPE_NAMES = Object.fromEntries(VEHICLE_SHAPES.map((shape) => [shape, BUILT_IN_VEHICLES[shape].name]));
const NOSE_NAMES = { '+z': '+Z (glTF standard)', '-z': '−Z', '+x': '+X', '-x': '−X' };

export function VehicleTypeInspector({ pool, types }: { pool: VehicleType[]; types: VehicleType[] }) {
  const field = describeRecords('vehicleTypes', types);
  const reset = () => edit('Reset Vehicle Type', (scene) => field.update(scene, resetVehicleType));
  const peers = pool.filter((other) => types.some((type) => isTrain(type) === isTrain(other)));
  const areTrains = types.every(isTrain);
  const cars = field.number('cars', {
    label: 'Cars',
    hint: 'How many it is made of',
    bounds: LIMITS.trainCars,
    whole: true,
  });
  const metres = { unit: 'm', step: 0.05 };
  return (
    <>
      {types.length === 1 && (
        <div className="inspector-preview">
          <VehiclePreview type={types[0]} />
          {types[0].model && (
            <span className="preview-forward">
              Drives this way <ArrowDownRight size={14} aria-hidden />
            </span>
          )}
        </div>
      )}
      <BodySection types={types} />
      <Section title="Size">
        <Fields
          inColumns
          fields={[
            field.number('length', {
              label: 'Length',
              hint: areTrains ? 'Of each car' : 'The room that it takes in a queue',
              bounds: LIMITS.vehicleLength,
              ...metres,
            }),
            field.number('width', {
              label: 'Width',
              hint: 'From side to side',
              bounds: LIMITS.vehicleWidth,
              ...metres,
            }),
            field.number('height', {
              label: 'Height',
              hint: 'From the road to its roof',
              bounds: LIMITS.vehicleHeight,
              ...metres,
            }),
          ]}
        />
        {areTrains && <Fields fields={[cars]} />}
      </Section>
      <Section title="Driving">
        <Fields
          fields={[
            field.choice(
              'class',
              { label: 'Class', hint: 'Decides which lanes it may use. Trains keep to tracks.' },
              CLASS_NAMES,
            ),
            field.number('maxSpeed', {
              label: 'Top speed',
              hint: 'It never goes faster, whatever its spawner asks',
              bounds: LIMITS.speed,
              unit: 'speed',
            }),
            field.number('acceleration', {
              label: 'Acceleration',
              hint: 'How briskly it pulls away',
              bounds: LIMITS.acceleration,
              unit: 'm/s²',
              step: 0.1,
            }),
            {
              ...field.number('weight', {
                label: 'Weight',
                hint: 'How often it is picked from the whole car pool. At 0 only a mix can send it.',
                bounds: LIMITS.weight,
                step: 0.5,
              }),
              after: <Share of="the car pool">{formatShare(totalWeight(types), totalWeight(peers))}</Share>,
            },
          ]}
        />
        {types.some(({ id }) => isBuiltInVehicle(id)) && (
          <div className="inspector-actions">
            <Button icon={RotateCcw} tooltip="Give a built-in type back all its own values" onClick={reset}>
              Reset to Built-In
            </Button>
          </div>
        )}
      </Section>
    </>
  );
}

function BodySection({ types }: { types: VehicleType[] }) {
  const field = describeRecords('vehicleTypes', types);
  const file = shared(types, ({ model }) => model?.file);
  const status = useModelStatus(file === MIXED ? undefined : file);
  const size = status?.state === 'ready' ? status.size : undefined;
  const change = (label: string, recipe: (type: VehicleType) => void) =>
    edit(label, (scene) => field.update(scene, recipe));
  const chooseModel = (chosen: string, chosenSize: Point) =>
    change('Change Model', (type) => {
      // A model that has only moved keeps the fit that the designer gave it.
      if (type.model && status?.state === 'failed') setModel(type, { ...type.model, file: chosen }, chosenSize);
      else setModel(type, guessFit(chosen, chosenSize), chosenSize);
    });

  const shape: Field = {
    ...field.choice('shape', { label: 'Shape', hint: 'The built-in body that it is drawn with' }, SHAPE_NAMES),
    write: (scene, value) => field.update(scene, (type) => setShape(type, value as VehicleShape)),
  };
  const fitFields = (): Field[] => {
    const model = describeParts('vehicleTypes', types, (type) => type.model!);
    const refitting = (key: keyof VehicleModel, plain: Field): Field => ({
      ...plain,
      write: (scene, value) => field.update(scene, (type) => setModel(type, { ...type.model!, [key]: value }, size)),
    });
    return [
      refitting(
        'nose',
        model.choice(
          'nose',
          {
            label: 'Nose',
            hint: "The model's own axis that points forward. Change it if the vehicle drives backwards or sideways.",
          },
          NOSE_NAMES,
        ),
      ),
      refitting(
        'scale',
        model.number('scale', {
          label: 'Scale',
          hint: "Metres for each of the model's units. Its size follows.",
          bounds: LIMITS.modelScale,
          unit: '×',
          step: 0.01,
        }),
      ),
    ];
  };
  return (
    <Section title="Body">
      {file === undefined && <Fields fields={[shape]} />}
      <ModelFile file={file} onChoose={chooseModel}>
        {file !== undefined && (
          <IconButton
            icon={X}
            size={13}
            label="Remove the model"
            onClick={() => change('Remove Model', (type) => type.model && setShape(type, type.shape))}
          />
        )}
      </ModelFile>
      {typeof file === 'string' && <Fields fields={fitFields()} />}
    </Section>
  );
}
