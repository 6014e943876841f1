// Synthetic near-infrared spectra of flour: four constituents' bands, under scatter and noise.
import { chance, numbered, times } from './chance.mjs';

const WAVELENGTHS = times(141, (at) => 1100 + 10 * at);

/** Each band's centre and width in nm, and its height for one percent. */
const BANDS = {
  protein: [
    [1510, 35, 0.006],
    [2055, 30, 0.011],
    [2180, 35, 0.012],
  ],
  water: [
    [1450, 45, 0.01],
    [1940, 45, 0.022],
  ],
  oil: [
    [1725, 25, 0.014],
    [2310, 25, 0.024],
  ],
  starch: [
    [1200, 50, 0.001],
    [1560, 120, 0.003],
    [2100, 70, 0.004],
    [2480, 140, 0.006],
  ],
  adulterant: [
    [1470, 20, 0.012],
    [2000, 20, 0.014],
  ],
};
const ADULTERATED = 8;

/** @type {(bands: number[][], nm: number) => number} */
const absorbance = (bands, nm) =>
  bands.reduce(
    (sum, [centre, width, height]) => sum + height * Math.exp(-(((nm - centre) / width) ** 2)),
    0,
  );

export function spectraSamples() {
  const { normal } = chance(11);
  /** @param {number} adulterant In percent. */
  function flour(adulterant) {
    const [protein, water, oil] = [normal(12, 1.3), normal(13, 1.4), normal(2.5, 0.6)];
    const starch = 100 - protein - water - oil - adulterant;
    const [gain, offset] = [normal(1, 0.1), normal(0.25, 0.05)];
    const spectrum = WAVELENGTHS.map((nm) => {
      const pure =
        protein * absorbance(BANDS.protein, nm) +
        water * absorbance(BANDS.water, nm) +
        oil * absorbance(BANDS.oil, nm) +
        starch * absorbance(BANDS.starch, nm) +
        adulterant * absorbance(BANDS.adulterant, nm);
      return [`${nm} nm`, normal(offset + gain * pure, 0.0005).toFixed(5)];
    });
    return { protein: normal(protein, 0.2).toFixed(1), spectrum: Object.fromEntries(spectrum) };
  }
  return {
    flour: times(80, (at) => {
      const { protein, spectrum } = flour(0);
      return { sample: numbered('F', at, 2), protein, ...spectrum };
    }),
    'flour-new': times(12, (at) => ({
      sample: numbered('N', at, 2),
      ...flour(at === ADULTERATED ? 3 : 0).spectrum,
    })),
  };
}
