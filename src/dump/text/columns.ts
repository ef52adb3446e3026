// Cuts the rows of a table into cells. Cells may be empty or hold spaces, so their places under the header decide.

export type Cells = ReadonlyMap<string, string>;

export interface Column {
  name: string;
  start: number;
}

/** Names are parted by two spaces or more. */
export function columnsOf(header: string): Column[] {
  return [...header.matchAll(/\S+(?: \S+)*/g)].map(({ 0: name, index: start }) => ({ name, start }));
}

/** Nothing if the row does not line up with the header. */
export function alignedCells(row: string, columns: readonly Column[]): Cells | undefined {
  const cells: [string, string][] = [];
  for (const [index, { name, start }] of columns.entries()) {
    if (start >= row.length) break;
    const end = columns[index + 1]?.start;
    const cell = row.slice(start, end).trimEnd();
    const isAstray = end !== undefined && ((index > 0 && cell.startsWith(' ')) || (row[end - 1] ?? ' ') !== ' ');
    if (isAstray) return undefined;
    cells.push([name, cell]);
  }
  return new Map(cells);
}

/** For a row with its own widths, as `--watch` prints them. The last cell takes what is left. */
export function spacedCells(row: string, columns: readonly Column[]): Cells | undefined {
  const found = columnsOf(row);
  if (found.length < columns.length) return undefined;
  return new Map(
    columns.map(({ name }, index) => [
      name,
      index === columns.length - 1 ? row.slice(found[index]?.start) : (found[index]?.name ?? ''),
    ]),
  );
}
