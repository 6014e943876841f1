// What a column's name says about it.

/** Splits `customerID`, `Sample_No` and `row.names` into lower-case words. */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d#\xc0-\uffff]+/g, ' ')
    .trim();
}

const THINGS =
  'row|sample|case|record|subject|patient|customer|client|user|account|order|invoice|item|product|employee|student|respondent|participant|serial|obs|observation|sr|sl|s';
const IDENTIFIER = new RegExp(
  '(?:^| )(?:id|uid|uuid|guid|identifier)$|^id |' +
    `^(?:${THINGS}) ?(?:id|no|nr|num|number|code number|#)$|` +
    '^(?:#|index|idx|key|row|row ?names?|nr|unnamed 0(?: \\d)?)$|(?:编号|序号)$',
);

export function isIdentifierName(name: string): boolean {
  // "NO" and "no" may be nitric oxide.
  return /^(?:No\.?|no\.|N°|№)$/.test(name) || IDENTIFIER.test(wordsOf(name));
}

export function isDateName(name: string): boolean {
  return /(?:^| )(?:date|datum|datetime|timestamp|fecha)(?: |$)|日期/.test(wordsOf(name));
}

export function isPeriodName(name: string): boolean {
  return /^(?:day|week|month|period)$/.test(wordsOf(name));
}

export function isYearName(name: string): boolean {
  return /(?:^| )(?:year|yr|jahr|année|año)$|^年份?$/.test(wordsOf(name));
}

export function isClassName(name: string): boolean {
  return /(?:^| )(?:class|label|target|group|type|category|cluster|quality|outcome|species|origin|sex|gender|code|zip|zipcode|postcode|plz|fips)$/.test(
    wordsOf(name),
  );
}
