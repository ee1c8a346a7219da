/** The id of the section that is being read, or undefined above the first heading. */
export function currentSection(): string | undefined {
  const headings = [...document.querySelectorAll('.prose > h2[id]')];
  return headings.findLast((heading) => heading.getBoundingClientRect().top < innerHeight / 2)?.id;
}
