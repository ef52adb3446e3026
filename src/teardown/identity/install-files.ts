// These files hold the pull secret, and parsers quote what they stumble on. So no message here has a parser's words.
import { FAILSAFE_SCHEMA, loadAll, mergeTag, nullCoreTag, YAMLException } from 'js-yaml';
import { messageOf, UserError } from '../../model/error';
import { at, isFields } from '../../model/field';
import { blankTerminalLines } from '../../text/input';
import type { InstallFile } from './installed';

const ADVICE = 'It may be cut short. Restore it';
// Numbers stay text: an id may be all digits.
const SCHEMA = FAILSAFE_SCHEMA.withTags(mergeTag, nullCoreTag);

export function parseJsonFile(path: string, text: string): InstallFile {
  const json = blankTerminalLines(text);
  try {
    const content: unknown = JSON.parse(json);
    return { path, content };
  } catch (error) {
    if (json.trim() === '') throw new UserError(`${path} is empty. Restore it.`);
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${json.slice(0, Number(position)).split('\n').length}` : '';
    throw new UserError(`${path} is not valid JSON${where}. ${ADVICE}.`);
  }
}

export function parseInstallConfig(path: string, text: string): InstallFile {
  try {
    const documents = loadAll(blankTerminalLines(text), { schema: SCHEMA, json: true });
    return { path, content: documents.find(isFields) };
  } catch (error) {
    const where = error instanceof YAMLException && error.mark ? ` at line ${error.mark.line + 1}` : '';
    throw new UserError(`${path} is not valid YAML${where}. ${ADVICE}, or move it away.`);
  }
}

/** The installer consumes install-config.yaml, and keeps a copy in its state file. */
export function parseStateFile(path: string, text: string): InstallFile | undefined {
  const content = at(parseJsonFile(path, text).content, '*installconfig.InstallConfig', 'config');
  return content === undefined ? undefined : { path, content };
}
