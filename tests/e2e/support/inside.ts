// Playwright cannot follow a page through a crash, so these reach it through Electron.
import type { Editor } from './editor';

/** Gives `undefined` while there is no page to ask. */
export const inPage = (editor: Editor, expression: string) =>
  editor.app.evaluate(({ BrowserWindow }, expression) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    return page.isCrashed() || page.isLoading() ? undefined : page.executeJavaScript(expression);
  }, expression);

/** A key press, as the keyboard would send it, on the element that `selector` finds. */
export async function pressOn(editor: Editor, selector: string, keyCode: string) {
  await inPage(editor, `document.querySelector(${JSON.stringify(selector)}).focus()`);
  await editor.app.evaluate(({ BrowserWindow }, keyCode) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    for (const type of ['keyDown', 'keyUp'] as const) page.sendInputEvent({ type, keyCode });
  }, keyCode);
}
