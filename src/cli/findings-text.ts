import type { Report } from '../model/report';
import type { Session } from '../model/session';
import { sentenceParts } from '../present/pasted-commands';
import type { NewsLine } from '../present/view/news';
import { reportView, type Overview } from '../present/view/report';
import { briefFinding, fullFinding, rankingText, waitingText } from './finding-text';
import { styled, type Style } from './terminal';
import { WIDTH, wrapped } from './text-rows';

const MOST_WAITING = 20;
const MOST_NEWS = 10;
export const VERDICT_STYLE = { trouble: 'bold', unknown: 'yellow', healthy: 'green' } as const;

export interface TextOptions {
  /** The chain, all evidence, every gap, and what was not checked. */
  verbose?: boolean;
  /** Why each cause won. */
  explain?: boolean;
}

export function paragraph(text: string | undefined, ...styles: Style[]): string[] {
  return wrapped(text ?? '', WIDTH).map((row) => styled(row, ...styles));
}

export function staleText({ stale }: Overview): string[] {
  return stale ? [...paragraph(`${stale.text} ${stale.reason}`, 'yellow'), ''] : [];
}

export function gapText(message: string, more = ''): string[] {
  const { words, command } = sentenceParts(message);
  const room = WIDTH - 4;
  const rows = command
    ? [...wrapped(words, room), styled(command, 'cyan'), ...wrapped(more, room)]
    : wrapped(`${words} ${more}`, room);
  return rows.map((row, index) => `${index === 0 ? styled('GAP', 'magenta') : '   '} ${row}`);
}

export function newsText(news: readonly NewsLine[], verbose = false): string[] {
  return [...new Set(news.map(({ type }) => type))].flatMap((type) => {
    const all = news.filter((line) => line.type === type).map(({ text }) => text);
    const isCut = !verbose && all.length > MOST_NEWS;
    const texts = isCut ? [...all.slice(0, MOST_NEWS), `…and ${all.length - MOST_NEWS} more; -v lists all.`] : all;
    const label = styled(type.toUpperCase(), type === 'cleared' ? 'green' : type === 'silenced' ? 'dim' : 'yellow');
    const rows = texts.flatMap((text) =>
      wrapped(text, WIDTH - type.length - 1).map(
        (row, index) => `${index === 0 ? label : ' '.repeat(type.length)} ${row}`,
      ),
    );
    return [...rows, ''];
  });
}

/** The gaps, the notes, and one line that sums the report up. */
export function closingText(view: Overview, { verbose }: TextOptions = {}): string[] {
  const gaps = view.gaps.flatMap((fold) =>
    verbose ? fold.gaps.flatMap(({ message }) => gapText(message)) : gapText(fold.text, fold.more),
  );
  const advice = view.isTimeGuessed ? ' Give --now if you know when the files were taken.' : '';
  return [
    ...newsText(view.news, verbose),
    ...gaps,
    ...(gaps.length > 0 ? [''] : []),
    ...paragraph(view.otherTroubleNote, 'dim'),
    ...paragraph(view.timeNote && view.timeNote + advice, 'dim'),
    ...paragraph(view.changeNote),
    ...paragraph(view.preflight?.note, 'dim'),
    ...paragraph(
      `${view.headline}.${view.preflight ? '' : ` ${view.source} has ${view.tally}.`}`,
      VERDICT_STYLE[view.verdict],
    ),
  ];
}

export function findingsText(session: Session, report: Report, options: TextOptions = {}): string[] {
  const { verbose = false, explain = false } = options;
  const view = reportView(session, report);
  const textOf = (isNotice: boolean): string[] =>
    view.findings
      .filter(({ severity }) => (severity === 'info') === isNotice)
      .flatMap((finding) => [
        ...(verbose ? fullFinding(finding) : briefFinding(finding)),
        ...(explain ? rankingText(finding, verbose) : []),
        '',
      ]);
  const waiting = verbose ? view.waiting : view.waiting.slice(0, MOST_WAITING);
  const unshown = view.waiting.length - waiting.length;
  return [
    ...staleText(view),
    ...textOf(false),
    ...waiting.flatMap((item) => [...waitingText(item, verbose), '']),
    ...(unshown > 0 ? [`…and ${unshown} more waiting; -v lists all.`, ''] : []),
    ...textOf(true),
    ...closingText(view, options),
  ];
}
