/**
 * The browser does work on each frame for every canvas that it holds, even one that has not changed. This hides
 * those that are off the screen, until the page scrolls or the function that it returns is called.
 */
export function restCanvasesOffScreen(): () => void {
  const resting = [...document.querySelectorAll('.panel > canvas')].filter((canvas) => {
    const { top, bottom } = canvas.getBoundingClientRect();
    return bottom < 0 || top > innerHeight;
  });
  for (const canvas of resting) canvas.toggleAttribute('data-resting', true);
  const wake = (): void => {
    for (const canvas of resting) canvas.removeAttribute('data-resting');
    removeEventListener('scroll', wake, true);
  };
  addEventListener('scroll', wake, true);
  return wake;
}
