import { openSession } from '../../../src/app/open';
import type { Report } from '../../../src/model/report';

export async function openText(text: string, now?: number) {
  const session = await openSession({ type: 'dump', paths: ['pasted'], text }, { now });
  await session.settled;
  return session;
}

export async function reportOn(text: string, now?: number) {
  return (await openText(text, now)).report();
}

export function causeOf({ findings }: Report) {
  const first = findings.find(({ severity }) => severity !== 'info');
  return first && `${first.cause.kind}/${first.cause.name}`;
}

/** Lays rows out as kubectl does. */
export function table(...rows: string[][]) {
  const widths = rows[0]!.map((_, index) => Math.max(...rows.map((row) => (row[index] ?? '').length)) + 3);
  return `${rows
    .map((row) =>
      row
        .map((cell, index) => cell.padEnd(widths[index]!))
        .join('')
        .trimEnd(),
    )
    .join('\n')}\n`;
}
