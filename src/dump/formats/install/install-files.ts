// Finds the files of installs among all others, in any order, and keeps an install directory's secrets out.
import { parseJson } from '../../../logs/pairs';
import { eachLine } from '../../../logs/read';
import { at } from '../../../model/field';
import { UNNAMED } from '../../../model/printed';
import { decodeText } from '../../../text/input';
import { wholeOf, type DumpFile } from '../../file';
import type { Limits } from '../../limits';
import { Part } from '../../part';
import { isInstallLog, readInstallLog, type InstallLog } from './install-log';
import { addInstall, type InstallFiles } from './install-object';
import { LogBundle } from './log-bundle';

const LOG = /(?:^|\/)\.openshift_install[^/]*\.log$/;
const ALWAYS_SECRET =
  /(?:^|\/)(?:\.openshift_install_state\.json|kubeadmin-password|[^/]+\.(?:ign|tfstate|tfvars\.json))$/;
/** Credentials, and manifests that have not been applied and so would look like objects with no status. */
const OF_DIRECTORY =
  /^(?:(?:auth|tls|manifests|openshift|cluster-api|cluster-manifests|mirror|terraform|\.clusterapi_output)\/|(?:install-config|agent-config|metadata\.json|[^/]*pull[-_.]?secret)[^/]*$)/i;
const OF_BUNDLE =
  /^(?:rendered-assets|unit-status|serial|clusterapi|bootstrap|control-plane)\/|^(?:gather\.log|failed-units\.txt)$/;
const IN_BUNDLE =
  /(?:^|\/)(?:bootstrap|control-plane\/(?<host>[^/]+))\/(?<folder>services|journals|containers)\/(?<stem>[^/]+)\.(?<ending>json|log|inspect|log\.gz)$/;
const RESOURCE = /(?:^|\/)resources\/[^/]+$/;

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

function* foldersAbove(path: string): Generator<string> {
  yield '';
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) yield path.slice(0, end + 1);
}

export class Installs {
  private readonly logs = new Map<string, InstallLog>();
  /** By folder, with its slash. */
  private readonly bundles = new Map<string, LogBundle>();
  private readonly directories = new Set<string>();
  /** Files in a folder `resources` that hold no object. */
  private readonly emptyLists = new Map<string, 'no items' | 'no answer'>();

  constructor(private readonly limits: Limits) {}

  /**
   * Nothing if the file is not an install's. Otherwise what is left of its text for other readers.
   * `isLoose` is true of a file that no collector's layout explains.
   */
  async take(file: DumpFile, start: string, isLoose: boolean): Promise<string | undefined> {
    const { path } = file;
    if (ALWAYS_SECRET.test(path)) return '';
    const place = IN_BUNDLE.exec(path);
    if (
      place?.groups &&
      (place.groups.ending !== 'json' || /^\s*\[\s*\{[^}]*"(?:phase|timestamp|errorLine)"/.test(start))
    ) {
      await this.takeFromBundle(file, path.slice(0, place.index + Number(place[0].startsWith('/'))), place.groups);
      return '';
    }
    if (this.isLeftOut(path)) return '';
    if (RESOURCE.test(path)) this.noteResource(path, start);
    const isOwnLog = LOG.test(path);
    if (isOwnLog) this.directories.add(folderOf(path));
    if (!isOwnLog && !(isLoose && isInstallLog(start))) return undefined;
    const log = readInstallLog(decodeText(await wholeOf(file, this.limits)));
    if (log.runs.length > 0) this.logs.set(path, log);
    else if (!isOwnLog)
      throw new Error(
        "it is the installer's output, but shows no stage of an install. Give all of .openshift_install.log",
      );
    return isOwnLog ? '' : log.rest;
  }

  /** Call once every file has been seen: in an archive, a secret may come before the log that shows what its folder is. */
  settle(parts: Part[]): void {
    if (this.logs.size + this.bundles.size + this.directories.size === 0) return;
    const isUnanswered = (path: string): boolean =>
      this.emptyLists.get(path) === 'no answer' && this.bundles.has(folderOf(folderOf(path).slice(0, -1)));
    const kept = parts.filter(
      ({ path, role }) => role === 'capture' || !(this.isLeftOut(path, true) || isUnanswered(path)),
    );
    parts.length = 0;
    for (const part of kept) parts.push(part);
    for (const [root, bundle] of this.bundles)
      if (this.emptyLists.get(`${root}resources/nodes.json`) === 'no items') bundle.nodeCount = 0;
    const hasClusterVersion = kept.some(({ objects }) => objects.some(({ kind }) => kind === 'ClusterVersion'));
    const names = new Map<string, number>();
    for (const { path, log, bundle } of this.paired()) {
      const name = log?.name ?? bundle?.name ?? UNNAMED;
      const count = (names.get(name) ?? 0) + 1;
      names.set(name, count);
      const part = new Part(path, undefined);
      part.hold((site) =>
        addInstall(site, { name: count > 1 ? `${name}-${count}` : name, path, log, bundle }, hasClusterVersion),
      );
      parts.push(part);
    }
  }

  /** A log gets the newest bundle in its directory. An only log gets any. */
  private paired(): Omit<InstallFiles, 'name'>[] {
    const installs = [...this.logs].map(([path, log]): Omit<InstallFiles, 'name'> => ({ path, log }));
    const byFolder = new Map(installs.map((install) => [folderOf(install.path), install]));
    const only = installs.length === 1 ? installs[0] : undefined;
    for (const [root, bundle] of this.bundles) {
      const owner = byFolder.get([...foldersAbove(root)].findLast((folder) => byFolder.has(folder)) ?? '\0') ?? only;
      if (!owner) installs.push({ path: root.slice(0, -1) || '.', bundle });
      else if ((bundle.endTime ?? 0) >= (owner.bundle?.endTime ?? 0)) owner.bundle = bundle;
    }
    return installs;
  }

  /** With `keepsDamage`, the files that were read from a bundle stay, for the gaps that they may be. */
  private isLeftOut(path: string, keepsDamage = false): boolean {
    if (this.directories.size + this.bundles.size === 0 || (keepsDamage && IN_BUNDLE.test(path))) return false;
    return [...foldersAbove(path)].some((folder) => {
      const inside = path.slice(folder.length);
      return (
        (this.directories.has(folder) && OF_DIRECTORY.test(inside)) ||
        (this.bundles.has(folder) && OF_BUNDLE.test(inside))
      );
    });
  }

  /** The gather script leaves an empty file for each list that the API server did not answer. */
  private noteResource(path: string, start: string): void {
    const items = start.length < 1000 ? at(parseJson(start), 'items') : undefined;
    if (start.trim() === '') this.emptyLists.set(path, 'no answer');
    else if (Array.isArray(items) && items.length === 0) this.emptyLists.set(path, 'no items');
  }

  private async takeFromBundle(file: DumpFile, root: string, place: Partial<Record<string, string>>): Promise<void> {
    const { host, folder, stem = '', ending } = place;
    const bundle = this.bundles.get(root) ?? new LogBundle();
    this.bundles.set(root, bundle);
    const whole = async (): Promise<string> => decodeText(await wholeOf(file, this.limits));
    if (ending === 'inspect') return bundle.addInspection(stem, host, await whole());
    if (ending === 'json') {
      if (!bundle.addRecords(file.path, stem, await whole()))
        throw new Error('its service records are damaged or cut short');
      return;
    }
    const reader =
      folder === 'journals' ? bundle.journal(file.path, stem, host) : bundle.containerLog(file.path, stem, host);
    if (!reader) return;
    let line = 0;
    try {
      await eachLine(file.chunks(), (text) => reader.add(text, ++line), this.limits.lineLength);
    } finally {
      reader.end();
    }
  }
}
