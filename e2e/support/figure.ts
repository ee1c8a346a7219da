/** A figure whose first panel shows `bounds`, with y up, addressed in its own coordinates. */
export function figureOn(page, id, bounds) {
  const root = page.locator(`figure[data-figure="${id}"]`);
  const canvas = root.locator('canvas').first();
  const handle = (name) => root.locator(`[data-handle="${name}"]`);

  async function pixel(x, y) {
    const box = await canvas.boundingBox();
    const share = (value, [min, max]) => (value - min) / (max - min);
    return { x: box.x + box.width * share(x, bounds.x), y: box.y + box.height * (1 - share(y, bounds.y)) };
  }

  async function centerOf(name) {
    const { x, y, width, height } = await handle(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async function press(name, options) {
    const { x, y } = await centerOf(name);
    await page.mouse.move(x, y);
    await page.mouse.down(options);
  }

  async function moveTo(x, y) {
    const to = await pixel(x, y);
    await page.mouse.move(to.x, to.y, { steps: 4 });
  }

  return {
    root,
    canvas,
    handle,
    pixel,
    centerOf,
    press,
    moveTo,
    readout: (name) => root.locator(`[data-readout="${name}"]`),
    show: () => canvas.evaluate((element) => element.scrollIntoView({ block: 'center' })),
    picture: () => canvas.evaluate((element) => element.toDataURL()),
    async drag(name, x, y) {
      await press(name);
      await moveTo(x, y);
      await page.mouse.up();
    },
  };
}

/** Real touches, through Chromium's own input pipeline. Each call lists the fingers that are down. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
    async slide(from, to) {
      for (let step = 1; step <= 8; step++) {
        await send('touchMove', [
          { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 },
        ]);
      }
    },
  };
}
