import { succeeds } from './run.mjs';
import { canInstall, installSystemPackages } from './system-packages.mjs';

/** Debian's package serves only Debian's Python, which need not be the first on PATH. */
const PYTHONS = ['python3', 'python', '/usr/bin/python3'];

const find = () => PYTHONS.find((python) => succeeds([python, '-c', 'import openpyxl']));

/** A Python that has openpyxl, which is installed where that needs no password. */
export function pythonWithOpenpyxl() {
  const python = find();
  if (python || !canInstall()) return python;
  installSystemPackages('Reading workbooks back', ['python3-openpyxl']);
  return find();
}
