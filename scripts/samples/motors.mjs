// Synthetic readings of motors. How they are run makes most of the variance, and their faults little.
import { chance, numbered, times } from './chance.mjs';

const SENSORS = ['vibration', 'current', 'heat', 'sound'].flatMap((kind) =>
  times(6, (at) => `${kind}_${at + 1}`),
);
/** How strongly each cause shows: three ways of running, two signs of a fault, and two of age. */
const STRENGTHS = [3, 2.2, 1.6, 0.75, 0.58, 0.46, 0.36];
const FAULTS = Object.entries({
  none: [-1, -1],
  bearing: [1, -1],
  imbalance: [-1, 1],
  winding: [1, 1],
});

export function motorsSamples() {
  const { between, normal } = chance(15);
  const sensors = SENSORS.map((name, at) => ({
    name,
    level: between(40, 90),
    // Waves of different lengths, so that no cause looks like another.
    responses: STRENGTHS.map(
      (strength, j) => strength * Math.sin(((j + 1) * 2 * Math.PI * at) / SENSORS.length + j + 1),
    ),
  }));
  const motors = times(600, (at) => {
    const [fault, signs] = FAULTS[Math.floor(between(0, FAULTS.length))];
    const causes = [
      ...times(3, () => normal()),
      ...signs.map((sign) => normal(sign, 0.45)),
      normal(),
      normal(),
    ];
    const readings = sensors.map(({ name, level, responses }) => {
      const response = causes.reduce((sum, cause, j) => sum + cause * responses[j], 0);
      return [name, normal(level + response, 0.25).toFixed(2)];
    });
    return { motor: numbered('M', at, 3), fault, ...Object.fromEntries(readings) };
  });
  return { motors: motors.slice(0, 450), 'motors-test': motors.slice(450) };
}
