import { FEW_BALLS, type Moment } from '../model/moment.ts';
import type { Scene } from '../model/scene.ts';
import { paintMoving } from '../view/paint-moving.ts';
import type { Look } from './easel.ts';
import type { Errand, Reply } from './orders.ts';
import { packBalls } from './packing.ts';
import { createObeyer } from './simulation.ts';

const obey = createObeyer();
let scene: Scene;
let canvas: OffscreenCanvas | undefined;

function pictureOf(moment: Moment, { width, palette }: Look): ImageBitmap | undefined {
  if (canvas?.width !== width) canvas = new OffscreenCanvas(width, width);
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  paintMoving(context, { scene, moment, featured: [] }, palette);
  return canvas.transferToImageBitmap();
}

addEventListener('message', ({ data: [order, look] }: MessageEvent<Errand>) => {
  scene = order.from?.scene ?? scene;
  const { moment, stop } = obey(order);
  const isCrowdInPlay = order.go !== 'toImpact' && moment.balls.length > FEW_BALLS;
  const picture = look && isCrowdInPlay ? pictureOf(moment, look) : undefined;
  const reply: Reply = [{ moment: { ...moment, balls: [] }, stop }, packBalls(moment.balls), picture];
  postMessage(reply, { transfer: picture ? [picture] : [] });
});
postMessage('ready');
