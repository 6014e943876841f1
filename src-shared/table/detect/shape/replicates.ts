import { grouped } from '#shared/numeric/grouped';
import { quantile } from '#shared/numeric/quantile';
import { wordsOf } from '#shared/table/detect/columns/column-detector';
import { columnOf, columnsDetector, likeness } from './shape-detector';

const FEATURE_KIND =
  /(?:^| )(?:(?:ens|entrez)?genes?(?:id|name|symbol)?|symbol|transcripts?|proteins?|peptides?|probes?(?:set)?|id ref|metabolites?|compounds?|lipids?|mirna|otu|asv|taxon|基因)(?: |$)/;
const ACCESSION =
  /^(?:ENS[A-Z]*[GTP]\d{6}|[NX][MRP]_\d|FBgn\d|AT\dG\d|ILMN_|cg\d{8}|\d+_(?:._)?at$)/;
/** The largest families of genes, and the best known. Any long list has some of them. */
const GENE_FAMILY =
  /^(?:SLC|ZNF|ZFP|RP[LS]|KRT|ABC[A-G]|CYP|TMEM|ATP|ADAM|ANKRD|CCDC|FAM|LINC|IL|BRCA)(?=[A-Z]?\d)|^(?:TP53|ACTB|GAPDH|EGFR|A1BG|A2M|AAAS|XKR4|SOX17|MRPL15)$/i;
const SAMPLE_NAME = /^(?:[SED]RR|GSM|s|sample|rep|patient|mouse)[ _.-]?\d|^TCGA-|\.bam$/i;
const FEWEST = { rows: 10, samples: 3, families: 3 };
const NAMES_SEEN = 1000;

/** Genes, proteins and the like in rows, beside columns that are named or behave as replicates. */
export const replicatesInColumns = columnsDetector((table) => {
  const { columns, values, profile, namer, samples } = table;
  if (namer === undefined || columns[namer].role !== 'label') return;
  if (samples.length < FEWEST.samples || profile.rows < Math.max(FEWEST.rows, samples.length))
    return;
  const [names] = table.textsOf([namer], NAMES_SEEN);
  const families = new Set(names.flatMap((name) => GENE_FAMILY.exec(name)?.[0] ?? []));
  const hasGenes =
    FEATURE_KIND.test(wordsOf(columns[namer].name)) ||
    families.size >= FEWEST.families ||
    names.slice(0, FEWEST.rows).every((name) => ACCESSION.test(name));
  const named = areReplicates(samples.map((at) => columns[at].name));
  if (!hasGenes && !named) return;
  // Samples share a scale, and the large genes must not decide alone.
  const sizes = samples.map((at) => quantile(columnOf(values, at).filter(Number.isFinite), 0.75));
  const shareScale = quantile(sizes, 0.9) <= 5 * quantile(sizes, 0.1);
  const alike = shareScale ? likeness(table, (x) => (x === 0 ? NaN : Math.asinh(x))) : 0;
  const [least, most] = [profile.numbers.min[samples[0]], profile.numbers.max[samples[0]]];
  const spansOrders = least >= 0 && most > 20 * least;
  const isPlain = hasGenes ? alike > (named ? 0.3 : 0.85) : alike > 0.95 && spansOrders;
  return isPlain && { code: 'replicatesInColumns', params: { column: columns[namer].name } };
});

/** Such as dry_1, dry_2, wet_1 and wet_2: several groups, each numbered from the start. */
function areReplicates(names: string[]): boolean {
  if (names.every((name) => SAMPLE_NAME.test(name))) return true;
  const stems = grouped(names, (name) => name.replace(/(?<!\d)0?\d(?=\D*$)/, '#'));
  const numbered = [...stems.values()].filter(({ length }) => length > 1);
  return numbered.length > 1 && numbered.flat().length > 0.8 * names.length;
}
