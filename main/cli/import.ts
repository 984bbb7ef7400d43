import type { ImportOptions, ImportReport } from '../../app/import/street-map';
import { importMapFile } from '../files/map-file';
import { checkSceneOutput, errorIn, saveScene } from './files';
import { progressBar } from './progress';
import { print } from './terminal';

type Options = Pick<ImportOptions, 'drivingSide'> & { output: string };

export async function importTo(file: string, { output, drivingSide }: Options): Promise<void> {
  checkSceneOutput(output, file);
  const bar = progressBar('{bar} {percentage}% {stage}');
  bar.start(1000, 0, { stage: '' });
  const { scene, report } = await importMapFile(file, {
    drivingSide,
    onProgress: (stage, share) => bar.update(Math.round(1000 * share), { stage }),
  })
    .catch((error) => Promise.reject(errorIn(file, error)))
    .finally(() => bar.stop());
  await saveScene(output, scene);
  print(summary(report, scene.settings.credit));
}

function summary(report: ImportReport, credit: string | undefined): string {
  const width = String(report.leftOut.at(0)?.count).length;
  return [
    `Roads         ${report.roads}`,
    `Lanes         ${report.laneKm.toFixed(1)} km`,
    `Junctions     ${report.junctions}`,
    `Signals       ${report.signals}`,
    `Buildings     ${report.buildings}`,
    `Driving side  ${report.drivingSide}`,
    ...(credit ? [`Credit        ${credit}`] : []),
    report.leftOut.length > 0 ? 'Left out' : 'Nothing was left out.',
    ...report.leftOut.map(({ what, count }) => `  ${String(count).padStart(width)}  ${what}`),
  ].join('\n');
}
