/** Spreads rows of 32-bit or 64-bit floats over the listed columns of wider rows of doubles. */
export function layTile(
  tile: usize,
  isSingle: bool,
  rows: usize,
  columns: usize,
  count: usize,
  values: usize,
  width: usize,
): void {
  const columnsEnd = columns + (count << 2);
  const end = values + ((rows * width) << 3);
  let from = tile;
  for (let row = values; row < end; row += width << 3) {
    if (isSingle)
      for (let at = columns; at < columnsEnd; at += 4, from += 4)
        store<f64>(row + (load<usize>(at) << 3), <f64>load<f32>(from));
    else
      for (let at = columns; at < columnsEnd; at += 4, from += 8)
        store<f64>(row + (load<usize>(at) << 3), load<f64>(from));
  }
}
