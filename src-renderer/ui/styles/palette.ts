import { LIGHT_PALETTE } from '#shared/charts/palette';

const variables = Object.entries(LIGHT_PALETTE).map(([name, colour]) => `--${name}: ${colour};`);
const sheet = new CSSStyleSheet();
// :where() has no weight, so that any theme overrides these.
sheet.replaceSync(`:where(:root) { ${variables.join(' ')} }`);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
