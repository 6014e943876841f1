// Synthetic indicators of living conditions, which follow a town's wealth and its health.
import { chance } from './chance.mjs';

const NAMES = ['Ash', 'Birch', 'Elm', 'Fern', 'Hazel', 'Oak', 'Reed', 'Thorn'].flatMap((start) =>
  ['bridge', 'combe', 'field', 'haven', 'wick'].map((end) => start + end),
);

export function townsSample() {
  const { normal } = chance(14);
  return NAMES.map((town) => {
    const wealth = normal();
    const health = normal(0.4 * wealth, 0.9);
    return {
      town,
      income: Math.round(normal(34000 + 5000 * wealth, 1800)),
      graduates: normal(32 + 7 * wealth, 3).toFixed(1),
      unemployment: normal(6.5 - 1.4 * wealth, 0.7).toFixed(1),
      life_expectancy: normal(80 + 1.8 * health, 0.7).toFixed(1),
      green_space: normal(24 + 6 * health, 3).toFixed(1),
      air_pollution: normal(14 - 3 * health, 1.5).toFixed(1),
    };
  });
}
