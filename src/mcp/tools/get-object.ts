import * as z from 'zod';
import { isFollowedGuest } from '../../model/guest';
import { objectDocument } from '../../present/documents/object-document';
import { lineOfField } from '../../present/documents/object-text';
import { siteName } from '../../present/view/finding';
import { nextPage, startOfLine, textPageOf } from '../answer';
import { idOf, PLACE, subjectOf, TARGET } from '../subject';
import { defineTool, OFFSET } from '../tool';

export const getObject = defineTool({
  name: 'get_object',
  title: 'Get an object',
  description:
    'Gives one object as YAML, with only the fields that a diagnosis can use. ' +
    'The data of Secrets and ConfigMaps, variables and arguments are left out.',
  input: z.strictObject({
    target: TARGET,
    ...PLACE,
    field: z.string().max(1000).optional().describe('Start at this field, such as status.conditions.'),
    offset: OFFSET,
  }),
  async answer({ field, offset, ...subject }, call) {
    const { session } = call;
    const { site, ref } = await subjectOf(subject, call);
    const { header, yaml = '' } = objectDocument(session, site, ref);
    const start = offset ?? (field ? startOfLine(yaml, lineOfField(yaml, field.split('.').filter(Boolean))) : 0);
    const { text, nextOffset } = textPageOf(yaml, start);
    const object = idOf(isFollowedGuest(site.id) ? { ...ref, guest: site.id } : ref);
    return {
      data: { object, site: siteName(session, site.id), origin: header.replace(/^# /, ''), yaml: text },
      more: nextPage(nextOffset).trim() || undefined,
    };
  },
});
