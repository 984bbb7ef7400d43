import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileName } from '../../app/edits/backdrops';
import type { Point } from '../../app/scene/types';
import { chooseModel } from '../commands/asset-commands';
import { useModelStatus } from '../models/load';
import { Button } from '../ui/Button';
import { MIXED } from './fields/field';
import { Readout } from './Section';

interface ModelFileProps {
  file: string | undefined | typeof MIXED;
  onChoose: (file: string, size: Point) => void;
  children?: ReactNode;
}

export function ModelFile({ file, onChoose, children }: ModelFileProps) {
  const path = file === MIXED ? undefined : file;
  const status = useModelStatus(path);
  const choose = async () => {
    const model = await chooseModel();
    if (model) onChoose(model.file, model.size);
  };
  return (
    <>
      <Readout label="Model file" hint="A glTF 2.0 or GLB file. The scene refers to it by a relative path.">
        <Button
          className="file-button"
          icon={FolderOpen}
          tooltip={path ?? 'Choose a glTF or GLB file'}
          onClick={choose}
        >
          <span className="truncated">{file === MIXED ? 'Mixed' : path ? fileName(path) : 'Choose…'}</span>
        </Button>
        {children}
      </Readout>
      {status?.state === 'loading' && <p className="inspector-note">Loading…</p>}
      {status?.state === 'failed' && (
        <p className="inspector-note failure" role="alert">
          {status.reason}
        </p>
      )}
    </>
  );
}
