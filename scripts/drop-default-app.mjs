// electron-builder takes Electron's welcome app out of a runtime that it downloads, but not out of one that it is given.
import { rmSync } from 'node:fs';
import { join } from 'node:path';

export default ({ appOutDir }) => rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true });
