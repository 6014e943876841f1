import { FONT_FAMILY, LIGHT_PALETTE, mix } from '#shared/charts/palette';
import { PAGE_WIDTH } from './parts';

const { surface, ink, muted, accent, gridline, 'control-line': rule } = LIGHT_PALETTE;
const warning = LIGHT_PALETTE['pin-2'];
const wash = (colour: string, share = 0.07) => mix(surface, colour, share);

/** Sizes are in rem, so that the screen shows the printed page, only larger. */
export const styleSheet = (font: string): string => `
@page { size: A4; margin: 16mm 16mm 18mm; }
* { box-sizing: border-box; margin: 0; }
html { font-size: 12px; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
body { color: ${ink}; font: 1rem/1.5 ${FONT_FAMILY}; overflow-wrap: break-word; text-rendering: geometricPrecision; }
@media screen {
  html { font-size: 15px; background: ${wash(muted)}; }
  main { max-width: ${PAGE_WIDTH / 12 + 8}rem; margin: 2rem auto; padding: 4rem; background: ${surface};
    border: 1px solid ${gridline}; border-radius: 0.8rem; }
}
@media screen and (max-width: 720px) {
  html { font-size: 13px; }
  main { margin: 0; padding: 1.2rem; border: 0; }
  .whole { overflow-x: auto; }
}

.kind { color: ${accent}; font-weight: 600; letter-spacing: 0.07em; text-transform: uppercase; }
h1 { margin: 0.1rem 0 1rem; font-size: 2.3rem; line-height: 1.2; letter-spacing: -0.02em; }
.headline { font-size: 1.35rem; font-weight: 600; }
.explanation { color: ${muted}; font-size: 1.1rem; }
.tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0.8rem; margin-top: 1.4rem; }
.tiles div { padding: 0.7rem 1rem; border-radius: 0.6rem; background: ${wash(accent)}; }
.tiles dd { font-size: 1.7rem; font-weight: 600; line-height: 1.25; }
dt { color: ${muted}; }

section { margin-top: 2.2rem; orphans: 1; widows: 1; }
p { orphans: 2; widows: 2; }
h2 { margin-bottom: 0.9rem; padding-bottom: 0.35rem; border-bottom: 1.5px solid ${ink}; font-size: 1.45rem; font-weight: 650; }
h3 { margin: 1.4rem 0 0.3rem; font-size: 1.15rem; font-weight: 600; break-after: avoid; }
.tie, section > p { margin-top: 0.6rem; }
.together, figure, li { break-inside: avoid; }
/* Chromium splits a table in spite of break-inside, but never an inline block. */
.whole { display: inline-block; width: 100%; vertical-align: top; }
.facts { display: grid; grid-template-columns: fit-content(14rem) minmax(0, 1fr); gap: 0.35rem 1.6rem; }
ul { padding-left: 1.2rem; }
li { margin: 0.25rem 0; }
li::marker { color: ${muted}; }
.warning strong { margin-right: 0.2rem; padding: 0.05rem 0.45rem; border-radius: 0.3rem; color: ${warning};
  background: ${wash(warning, 0.1)}; font-size: 0.9rem; font-weight: 600; }
.methods { padding-left: 1.1rem; border-left: 3px solid ${accent}; line-height: 1.6; }
.caption { margin-top: 0.45rem; color: ${muted}; font-size: 0.9rem; }
.instead, pre { margin-top: 0.7rem; padding: 0.8rem 1rem; border-radius: 0.6rem; background: ${wash(muted)}; }
pre { overflow-x: auto; }
code { font: 0.92rem/1.5 ui-monospace, 'SF Mono', Consolas, 'DejaVu Sans Mono', monospace; }

figure { margin-top: 0.6rem; }
figcaption.caption { margin-top: 0; }
svg { display: block; width: 100%; height: auto; margin-left: -1rem; }
.charts { display: flex; flex-wrap: wrap; }
.charts figure { width: 100%; margin: 0; }
.halves figure { width: 50%; }
.quarters figure { width: 25%; }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.17rem 0.6rem; border-bottom: 1px solid ${gridline}; text-align: left; vertical-align: baseline; }
th { border-color: ${rule}; color: ${muted}; font-weight: 500; vertical-align: bottom; }
th:first-child, td:first-child { padding-left: 0; }
th:not([class]), td:not([class]), .lead { overflow-wrap: anywhere; }
th small { display: block; font-size: 0.75rem; letter-spacing: 0.06em; text-transform: uppercase; }
strong { font-weight: 600; }
.lead { min-width: 9rem; }
.brief { white-space: nowrap; }
.number { font-variant-numeric: tabular-nums; text-align: right; width: 9.5rem; }
.chosen { background: ${wash(accent)}; font-weight: 600; }
th.chosen { color: ${accent}; font-weight: 600; }
.aside { display: inline-block; min-width: 3.8rem; color: ${muted}; font-size: 0.85rem; font-weight: 400; }
td.remark { color: ${muted}; font-size: 0.9rem; }
.printed { font-size: 0.85rem; line-height: 1.35; }
.printed th { color: ${ink}; font-weight: 600; }
.printed .label { min-width: 5.5rem; overflow-wrap: anywhere; }
.printed th.value { font-size: 0.78rem; overflow-wrap: anywhere; }
.printed td.value { font-variant-numeric: tabular-nums; white-space: nowrap; }
.dropped { color: ${muted}; }

@font-face { font-family: 'Inter Variable'; font-weight: 100 900; src: url(data:font/woff2;base64,${font}); }
`;
