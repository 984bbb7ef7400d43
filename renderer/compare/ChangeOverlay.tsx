import { Legend } from '../viewport/overlays/Legend';
import { TURNS_WITHIN, useLaneMaterials } from '../viewport/overlays/lane-materials';
import { Ribbons } from '../viewport/overlays/Ribbons';
import { levelOf, type Scale } from '../viewport/overlays/scales';
import { formatChange } from '../ui/format';
import { useCompare, useIsChangeShown } from './compare-state';

const STOPS = [0, 1, 3, 10];
const UNIT = 'vehicles held up';
/** Blue against orange, which nearly everyone can tell apart. A larger change is darker and wider either way. */
const BETTER: Scale = { unit: UNIT, stops: STOPS, factor: 1, colours: ['#d6f1ff', '#7cc8ff', '#2f8cf5', '#1447d6'] };
const WORSE: Scale = { unit: UNIT, stops: STOPS, factor: 1, colours: ['#ffeccc', '#ffb454', '#f8701f', '#cf1f1f'] };
const levelOfChange = (size: number) => levelOf(WORSE, size);

export function ChangeOverlay() {
  const isShown = useIsChangeShown();
  return isShown ? <ChangeRibbons /> : null;
}

function ChangeRibbons() {
  // After an edit the lanes may no longer be where they were measured.
  const tiles = useCompare(({ comparison, progress, error }) =>
    progress === undefined && !error ? comparison?.tiles : undefined,
  );
  const [better, worse] = [useLaneMaterials(BETTER), useLaneMaterials(WORSE)];
  return tiles?.map(({ strips, values, isOfTurns, isBetter }, at) => (
    <Ribbons
      key={at}
      strips={strips}
      values={values}
      levelOf={levelOfChange}
      material={(isBetter ? better : worse)[isOfTurns ? 'turns' : 'lanes']}
      order={-2}
      within={isOfTurns ? TURNS_WITHIN : undefined}
    />
  ));
}

export function ChangeLegend() {
  const isShown = useIsChangeShown();
  const note = useCompare(({ comparison, progress, error }) => {
    if (error) return 'The comparison failed.';
    if (progress !== undefined) return 'Comparing…';
    return comparison?.tiles.length ? undefined : 'No place has clearly changed.';
  });
  if (!isShown) return null;
  const sizes = STOPS.slice(1);
  return (
    <Legend
      title="Change"
      unit={`in ${UNIT}`}
      hint="Blue is better than the baseline and orange is worse. A change within the noise is left bare"
      colours={[...BETTER.colours.slice(1).toReversed(), '#f2f2f2', ...WORSE.colours.slice(1)]}
      labels={[...sizes.map((size) => -size).toReversed(), 0, ...sizes].map((stop) => formatChange(stop, 0))}
      note={note}
    />
  );
}
