import { ref } from 'vue';
import type { CsvStyle } from '#shared/table/settings';
import { scree } from './bridge';
import { valueOrReport } from './notices';

export const csvStyle = ref<CsvStyle>('plain');

export function chooseCsvStyle(style: CsvStyle) {
  csvStyle.value = style;
  void valueOrReport(scree.savePreferences({ csvStyle: style }));
}
