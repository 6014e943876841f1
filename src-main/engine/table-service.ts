import type { Payload, Replies } from '../../src-shared/contract';
import { ProblemError, type ProblemCode } from '../../src-shared/problem';
import type { ExportSummary, Job, Progress, TableRead } from '../../src-shared/replies';
import type { ReadingOptions } from '../../src-shared/table/settings';
import { DEFAULT_DIGITS } from '../../src-shared/table/write-csv';
import { checkK, exportTable } from './export-table';
import { analyse, type Analysis } from './fit/analyse';
import { readTable } from './read/read-table';
import type { Origin, Table } from './table';
import { columnSummaries } from './views/column-summaries';
import { countHistograms } from './views/histograms';
import { cellPage, indexesIn, reducedPage } from './views/pages';
import { groupLabelOf, scorePoints } from './views/score-points';
import type { Work } from './work';
import { Pool } from './workers/pool';

/** Work of which only the newest run matters. Only a Job reports progress. */
type Lane = Job | 'points' | 'histograms';

const REPORT_EVERY_MS = 50;

/** Answers the window about one table. It lives on a thread of its own, and ends with it. */
export class TableService {
  private readonly pool = new Pool();
  private readonly running = new Map<Lane, AbortController>();
  /** The newest, and the one before it, which the window shows until it has the newest. */
  private analyses: { id: number; analysis: Analysis }[] = [];
  private table: Table | undefined;
  private binned: ReturnType<typeof countHistograms> | undefined;

  constructor(private readonly onProgress: (progress: Progress) => void) {}

  async readTable(id: number, origin: Origin, reading: ReadingOptions): Promise<TableRead> {
    const read = await readTable(origin, reading, this.start('read'));
    if ('problem' in read) return read;
    const { rows, notes } = (this.table = read.table);
    return {
      preview: read.preview,
      table: { id, rows, columns: columnSummaries(read.table), notes },
    };
  }

  cellPage(page: Payload<'cellPage'>): Replies['cellPage'] {
    return cellPage(this.openTable(), page);
  }

  async histograms({ columns }: Payload<'histograms'>): Promise<Replies['histograms']> {
    const table = this.openTable();
    const histogramOf = await (this.binned ??= countHistograms(table, this.start('histograms')));
    return indexesIn(columns, table.columns.length).map(histogramOf);
  }

  async analyse(
    id: number,
    { roles, preparation }: Payload<'analyse'>,
  ): Promise<Replies['analyse']> {
    const work = this.start('analyse');
    const request = { roles, preparation, wanted: { variance: 1 } };
    const analysis = await analyse(this.openTable(), request, work, this.analyses.at(-1)?.analysis);
    work.signal.throwIfAborted();
    this.analyses = [...this.analyses.slice(-1), { id, analysis }];
    const { selection, labels, model, notes } = analysis;
    const features = [...selection.columns];
    return {
      id,
      rowsUsed: model.rows,
      features,
      labels,
      groupLabel: groupLabelOf(analysis),
      spectrum: model.spectrum,
      notes,
    };
  }

  scorePoints(request: Payload<'scorePoints'>): Promise<Replies['scorePoints']> {
    const analysis = this.analysisWith(request.analysis);
    checkK(analysis, Math.max(request.x, request.y) + 1);
    if ((request.colourBy ?? 0) >= analysis.table.columns.length)
      throw new ProblemError('badRequest');
    return scorePoints(analysis, request, this.start('points'));
  }

  reducedPage(page: Payload<'reducedPage'>): Replies['reducedPage'] {
    const analysis = this.analysisWith(page.analysis);
    checkK(analysis, page.k);
    return reducedPage(analysis, page);
  }

  exportTable(
    { analysis, style, ...request }: Payload<'exportTable'>,
    path: string,
  ): Promise<ExportSummary> {
    const csv = { style, digits: DEFAULT_DIGITS, rawText: false };
    return exportTable(
      this.analysisWith(analysis),
      { ...request, csv },
      path,
      this.start('export'),
    );
  }

  stop(lane: Lane, reason: ProblemCode): void {
    this.running.get(lane)?.abort(new ProblemError(reason));
  }

  private start(lane: Lane): Work {
    this.stop(lane, 'superseded');
    const controller = new AbortController();
    this.running.set(lane, controller);
    let reportedAt = 0;
    const report: Work['report'] = (stage, share) => {
      if (lane === 'points' || lane === 'histograms' || controller.signal.aborted) return;
      if (share && Date.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = Date.now();
      this.onProgress({ job: lane, stage, share });
    };
    return { pool: this.pool, signal: controller.signal, report };
  }

  private openTable(): Table {
    if (!this.table) throw new ProblemError('superseded');
    return this.table;
  }

  private analysisWith(id: number): Analysis {
    const found = this.analyses.find((entry) => entry.id === id);
    if (!found) throw new ProblemError('superseded');
    return found.analysis;
  }
}
