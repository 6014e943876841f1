import { scree } from './bridge';
import { language } from './language';
import { valueOrReport } from './notices';
import { section, type Section, type View } from './view';

export type Screen = View | 'start' | 'apply';

const PLACES: Record<Exclude<Screen, 'explore'> | Section, string> = {
  start: 'tutorial',
  data: 'reading-data',
  prepare: 'analysing#prepare-the-data',
  reduce: 'analysing#choose-k',
  compare: 'analysing#compare-values-of-k',
  meaning: 'analysing#see-what-the-components-mean',
  table: 'saving-and-sharing#print-a-table-of-loadings',
  features: 'analysing#see-what-the-components-mean',
  rows: 'analysing#plot-and-select-the-rows',
  ranking: 'analysing#rank-the-rows',
  labels: 'analysing#relate-them-to-labels',
  outliers: 'analysing#find-outliers',
  apply: 'saving-and-sharing#apply-a-result-to-new-rows',
};

/** The manual is in English, so a beginner who reads Chinese starts at the short guide. */
export function showManual(screen: Screen): void {
  const place =
    screen === 'start' && language.value === 'zh-Hans'
      ? 'guide-zh-Hans'
      : PLACES[screen === 'explore' ? section.value : screen];
  void valueOrReport(scree.showManual({ place }));
}
