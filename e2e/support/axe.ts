import axeCore from 'axe-core';

export async function violationsOn(page, onlyRules, within = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axeCore.source};undefined`);
  const rules = onlyRules ? { runOnly: onlyRules } : { rules: { 'target-size': { enabled: true } } };
  return page.evaluate(
    async ([context, options]) => {
      const { violations } = await window.axe.run(context, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    },
    [within, { ...rules, resultTypes: ['violations'] }],
  );
}
