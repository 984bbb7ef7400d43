import { FileDialogs } from '../files/FileDialogs';
import { OptimiseCard } from '../optimise/OptimiseCard';
import { HelpDialogs } from '../palette/HelpDialogs';

export function Dialogs() {
  return (
    <>
      <OptimiseCard />
      <FileDialogs />
      <HelpDialogs />
    </>
  );
}
