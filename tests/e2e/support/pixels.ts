import type { Locator, Page } from '@playwright/test';
import { blankPages } from './virtual-display';

type Colour = [red: number, green: number, blue: number];

/** How many of the viewport's pixels have about this hue, lit or shaded, and where their middle is in the window. */
export async function findColour(page: Page, colour: Colour) {
  if (blankPages.has(page)) throw new Error('A test that looks at the scene view needs the tag @pixels.');
  const clip = (await page.getByRole('application', { name: 'Scene view' }).boundingBox())!;
  const png = (await page.screenshot({ clip })).toString('base64');
  return page.evaluate(
    async ({ png, colour, clip }) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const brightest = Math.max(...colour);
      let [count, x, y] = [0, 0, 0];
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        const light = Math.max(data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]);
        if (light < 120) continue;
        if (colour.some((value, at) => Math.abs(data[pixel * 4 + at] / light - value / brightest) > 0.12)) continue;
        count++;
        x += pixel % image.width;
        y += Math.floor(pixel / image.width);
      }
      return { count, x: clip.x + x / count, y: clip.y + y / count };
    },
    { png, colour, clip },
  );
}

/** How many of a canvas's pixels are not clear. They are read from a copy, as reading moves a canvas off the GPU. */
export const paintedPixels = (canvas: Locator) =>
  canvas.evaluate((source: HTMLCanvasElement) => {
    const { width, height } = source;
    const copy = new OffscreenCanvas(width, height).getContext('2d')!;
    copy.drawImage(source, 0, 0);
    return copy.getImageData(0, 0, width, height).data.filter((value, at) => at % 4 === 3 && value > 0).length;
  });
