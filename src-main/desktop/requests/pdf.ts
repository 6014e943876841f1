import { BrowserWindow, session, type PrintToPDFOptions } from 'electron';
import { LIGHT_PALETTE } from '#shared/charts/palette';
import { SEALED } from '#main/desktop/platform/hardening';
import { PAGE_URL } from '#main/desktop/platform/page';

const FOOTER = `<div style="width: 100%; margin: 0 7.6% 3mm; display: flex; gap: 8mm;
  justify-content: space-between; white-space: nowrap; font: 8px sans-serif; color: ${LIGHT_PALETTE.muted}">
  <span class="title" style="overflow: hidden; text-overflow: ellipsis"></span>
  <span><span class="pageNumber"></span> / <span class="totalPages"></span></span></div>`;

const NUMBERED_A4: PrintToPDFOptions = {
  pageSize: 'A4',
  displayHeaderFooter: true,
  headerTemplate: '<span></span>',
  footerTemplate: FOOTER,
};

let lastPrinting: Promise<unknown> = Promise.resolve();

/** One page is printed at a time, since all are served from one address. */
export function pdfOf(html: string, options = NUMBERED_A4): Promise<Uint8Array> {
  const printed = lastPrinting.then(() => print(html, options));
  lastPrinting = printed.catch(() => {});
  return printed;
}

/**
 * Prints a page in a hidden window that runs no script. Its session lives in memory, is hardened
 * like any other, and can load nothing but this page.
 */
async function print(html: string, options: PrintToPDFOptions): Promise<Uint8Array> {
  const printing = session.fromPartition('printing', { cache: false });
  const scheme = PAGE_URL.protocol.slice(0, -1);
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  printing.protocol.handle(scheme, () => new Response(html, { headers }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...SEALED, session: printing, javascript: false, devTools: false },
  });
  try {
    await window.loadURL(PAGE_URL.href);
    return await window.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      ...options,
    });
  } finally {
    window.destroy();
    printing.protocol.unhandle(scheme);
  }
}
