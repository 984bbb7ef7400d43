import { Button } from '../ui/Button';
import { useBakeChoices } from './baking';

export function ExportWay() {
  const isBaked = useBakeChoices(({ isChosen }) => isChosen);
  return (
    <div className="segmented" role="group" aria-label="Kind of export">
      {[false, true].map((isChosen) => (
        <Button
          key={`${isChosen}`}
          aria-pressed={isChosen === isBaked}
          onClick={() => useBakeChoices.setState({ isChosen })}
        >
          {isChosen ? 'Baked animation' : 'Data'}
        </Button>
      ))}
    </div>
  );
}
