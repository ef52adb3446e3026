import * as z from 'zod';
import { UserError } from '../../model/error';
import { refLabel } from '../../model/ref';
import type { Session } from '../../model/session';
import { controllerLogs } from '../../present/documents/controller-logs';
import { logDocument, logsOf } from '../../present/documents/log-document';
import type { LogPlace } from '../../present/subject';
import { siteName } from '../../present/view/finding';
import { firstOf, nextPage, PAGE, startOfLine, textPageOf } from '../answer';
import { PLACE, siteNamed, subjectOf, TARGET } from '../subject';
import { defineTool, OFFSET, type Call } from '../tool';

const INPUT = z.strictObject({
  target: TARGET.optional(),
  ...PLACE,
  log: z.string().max(4096).optional().describe('A "log" that an answer gave.'),
  line: z.int().min(1).optional().describe('The line to read around.'),
  offset: OFFSET,
});

/** The name is only ever compared with those of the logs that the session holds. It opens no file. */
function heldLog(session: Session, path: string, named: string | undefined): LogPlace {
  const sites = named ? [siteNamed(session, named)] : session.sites;
  const site = sites.find(({ source }) => logsOf(source.snapshot).some((log) => log.path === path));
  if (!site) throw new UserError(`${session.name} holds no log ${path}. Give a target, or a log that an answer named.`);
  return { path, site: site.id };
}

async function placesOf(
  { target, log, ...place }: z.output<typeof INPUT>,
  call: Call,
): Promise<[LogPlace, ...LogPlace[]]> {
  const { session } = call;
  if (!target) {
    if (log) return [heldLog(session, log, place.site)];
    throw new UserError('Give a target or a log.');
  }
  const { site, ref } = await subjectOf({ ...place, target }, call);
  const places = await controllerLogs(session, site, ref);
  const chosen = log ? places.find(({ path }) => path === log) : places[0];
  if (chosen) return [chosen, ...places.filter((other) => other !== chosen)];
  if (log) return [heldLog(session, log, site.source.name)];
  throw new UserError(`No log that could be read speaks of ${refLabel(ref)}.`);
}

export const getLog = defineTool({
  name: 'get_log',
  title: 'Get a log',
  description:
    "Gives what controllers logged about a target, around the last error; for a Pod, its own log. Or gives a log that a finding's evidence names.",
  input: INPUT,
  async answer(input, call) {
    const { session } = call;
    const [place, ...others] = await placesOf(input, call);
    const document = await logDocument(session.site(place.site).source, { ...place, line: input.line ?? place.line });
    // What led up to the telling entry comes with it.
    const lead = startOfLine(document.text, document.line) - PAGE / 2;
    const start = input.offset ?? (lead > 0 ? document.text.indexOf('\n', lead - 1) + 1 : 0);
    const { text, nextOffset } = textPageOf(document.text, start);
    const linesBefore = document.text.slice(0, start).split('\n').length - 1;
    const earlier = start > 0 ? `For earlier entries, repeat the call with offset ${Math.max(0, start - PAGE)}.` : '';
    return {
      data: {
        log: place.path,
        site: siteName(session, place.site),
        firstLine: document.sourceLines.slice(linesBefore).find(Boolean),
        text,
        otherLogs: firstOf(others.map(({ path, line }) => ({ log: path, line }))),
      },
      more: `${nextPage(nextOffset)}${earlier}`.trim() || undefined,
    };
  },
});
