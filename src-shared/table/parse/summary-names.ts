// What people call the rows that sum up the others.

const SUMMARY =
  /^(?:(?:grand|overall|column|weighted|sample|general|arithmetic|geometric) )?(?:totals?|totale|totaal|sum|summe|somme|(?:ins)?gesamt|mean|average|avg|mittelwert|moyenne|promedio|median|minimum|maximum|variance|st(?:andar)?d?\.? ?dev(?:\.|iation)?|итого|合计|总计|合計|平均值?)$/i;
const STATISTIC =
  /^(?:r?sd|cv|count|missing|valid n|range|iqr|skewness|kurtosis|st(?:andar)?d\.? ?err(?:\.|or)?|coefficient of variation|p[- ]?values?|lo[dq]|(?:method )?detection limits?|limit of (?:detection|quantification)|标准差|最[大小]值)$/i;
/** Max may be a person, SD a state and N nitrogen. */
const SHORT_STATISTIC = /^(?:min|max|sd|std|sem?|var|cv|n|q[13]|p|f)\.?$/i;
/** Statistical offices list these among their members. */
export const WHOLE =
  /^(?:World|WORLD|European Union\b.*|Euro area\b.*|OECD(?:(?: -)? (?:[Tt]otal|[Aa]verage|members))?|All countries|全国|世界)$|(?:^|,)(?:EU-2[78]|EU27_20\d\d)$/;

/** Without what may go with the name: "Mean ± SD", "CV (%)", "Total:". */
const bare = (name: string) =>
  name
    .trim()
    .replace(/\s*(?:(?:±|\+\/-).*|\((?:%|SD|SEM?|n ?= ?\d+)\)|%|:)$/i, '')
    .replace(/^% ?/, '');

/** A `summary` is plainly no sample. The others are less and less sure to be none. */
export function summaryKind(name: string): 'summary' | 'whole' | 'statistic' | 'short' | undefined {
  const text = bare(name);
  if (SUMMARY.test(text)) return 'summary';
  if (WHOLE.test(text)) return 'whole';
  if (SHORT_STATISTIC.test(text) && text === name.trim().replace(/:$/, '')) return 'short';
  return STATISTIC.test(text) || SHORT_STATISTIC.test(text) ? 'statistic' : undefined;
}
