// Synthetic read counts, a column for each sample. Some genes follow the drug, and some the batch.
import { chance, numbered, times } from './chance.mjs';

export function genesSamples() {
  const { between, normal } = chance(12);
  const sheet = times(12, (at) => ({
    sample: numbered('S', at, 2),
    treatment: at % 2 ? 'drug' : 'control',
    batch: at < 6 ? 'March' : 'June',
  }));
  const depths = sheet.map(() => between(0.6, 1.6));
  const genes = times(2000, (at) => {
    const level = normal(4, 2.2);
    const [drug, batch] = [0.15, 0.12].map((share) =>
      between() < share ? normal(0, 4 * share + 0.3) : 0,
    );
    const counts = sheet.map((row, j) => {
      const shift = (row.treatment === 'drug' ? drug : 0) + (row.batch === 'June' ? batch : 0);
      const expected = depths[j] * Math.exp(normal(level + shift, 0.12));
      return [row.sample, Math.max(0, Math.round(normal(expected, Math.sqrt(expected))))];
    });
    return { gene: numbered('G', at, 4), ...Object.fromEntries(counts) };
  });
  return { genes, 'genes-sheet': sheet };
}
