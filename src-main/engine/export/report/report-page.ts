// A bundle of its own, so that only a report pays for loading the font and the drawing code.
import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import type { Language } from '#shared/messages/language';
import { speak } from '#shared/messages/speak';
import type { ReportFacts } from '#shared/report/facts';
import { reportHtml } from '#shared/report/report-html';

export function reportPage(facts: ReportFacts, language: Language): string {
  speak(() => language);
  return reportHtml(facts, font);
}
