// Takes the pictures in docs/images from the real window: `npm run screenshots`, or with some of their names.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Editor } from '../tests/e2e/support/editor';

/** What each file in screenshots/ exports. Its picture has its name. */
interface Picture {
  launch?: Parameters<typeof Editor.launch>[0];
  stage: (editor: Editor) => Promise<void>;
}

/** Or, for a picture that is not of the editor. */
interface OwnPicture {
  take: (path: string) => Promise<void>;
}

const all = readdirSync(new URL('screenshots', import.meta.url)).map((file) => basename(file, '.ts'));

for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const picture = (await import(`./screenshots/${name}.ts`)) as Picture | OwnPicture;
  const path = fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url));
  if ('take' in picture) {
    await picture.take(path);
    continue;
  }
  const editor = await Editor.launch(picture.launch);
  try {
    await picture.stage(editor);
    // Long enough for the camera to arrive and for notices to go.
    await editor.page.waitForTimeout(7000);
    await editor.page.screenshot({ path, quality: 88 });
  } finally {
    await editor.close();
  }
}
