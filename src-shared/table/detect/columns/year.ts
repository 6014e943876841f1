import { eachColumn, type ColumnFacts } from './column-detector';

const YEAR_NAME = /(?:^| )(?:year|yr|jahr|année|año)$|^年份?$/;

export const spansYears = ({ min, max }: ColumnFacts) => min >= 1900 && max <= 2100;

export const year = eachColumn(
  'year',
  (column) => column.isWhole && (spansYears(column) || YEAR_NAME.test(column.nameWords)),
);
