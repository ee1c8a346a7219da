import { useEffect, useEffectEvent, type RefObject } from 'react';

/** After a hidden tab or a stall, one frame is worth no more than this many seconds. */
const LONGEST_FRAME = 0.1;

/** Calls `onFrame` with the seconds since the last frame, while `isRunning` and the element is on screen. */
export function useAnimation(
  element: RefObject<Element | null>,
  isRunning: boolean,
  onFrame: (seconds: number) => void,
): void {
  const frame = useEffectEvent(onFrame);
  useEffect(() => {
    if (!isRunning || !element.current) return;
    let request = 0;
    const tick = (now: number, before = now): void => {
      request = requestAnimationFrame((next) => tick(next, now));
      frame(Math.min((now - before) / 1000, LONGEST_FRAME));
    };
    const observer = new IntersectionObserver((entries) => {
      cancelAnimationFrame(request);
      if (entries.at(-1)?.isIntersecting) request = requestAnimationFrame(tick);
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(request);
    };
  }, [element, isRunning]);
}
