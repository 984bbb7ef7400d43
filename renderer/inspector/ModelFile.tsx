import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { isImageFile } from '../../app/desktop/model-url';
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
  /** Whether a top-down image will do too. */
  orImage?: boolean;
  children?: ReactNode;
}

export function ModelFile({ file, onChoose, orImage = false, children }: ModelFileProps) {
  const path = file === MIXED ? undefined : file;
  const status = useModelStatus(path);
  const kinds = orImage ? 'glTF, GLB, PNG or JPEG' : 'glTF or GLB';
  const fault =
    status?.state === 'failed'
      ? status.reason
      : status?.state === 'ready' && status.stale && `${status.stale} The last good version stays on show.`;
  const choose = async () => {
    const model = await chooseModel(orImage);
    if (model) onChoose(model.file, model.size);
  };
  return (
    <>
      <Readout
        label={path && isImageFile(path) ? 'Image file' : 'Model file'}
        hint={`A ${kinds} file. The scene refers to it by a relative path, and reloads it when it changes.`}
      >
        <Button className="file-button" icon={FolderOpen} tooltip={path ?? `Choose a ${kinds} file`} onClick={choose}>
          <span className="truncated">{file === MIXED ? 'Mixed' : path ? fileName(path) : 'Choose…'}</span>
        </Button>
        {children}
      </Readout>
      {status?.state === 'loading' && <p className="inspector-note">Loading…</p>}
      {fault && (
        <p className="inspector-note failure" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
