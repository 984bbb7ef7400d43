import { driveOntoRoad, openExample, until } from '../../tests/delivery/example-page';

export async function take(path: string): Promise<void> {
  // Software drawing is slow, so the car is driven in a small window.
  const { page, close } = await openExample('', { width: 320, height: 180 });
  try {
    await until(page, 'window.watched?.player');
    await driveOntoRoad(page);
    await page.evaluate('watched.traffic.advance(14)');
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.screenshot({ path, timeout: 120_000 });
  } finally {
    await close();
  }
}
