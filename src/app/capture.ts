import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { CAPTURE_FILE, captureText } from '../dump/capture';
import { messageOf, UserError } from '../model/error';
import { keeperFor } from '../packs';
import type { Session } from '../model/session';

export interface CaptureResult {
  version: 1;
  path: string;
  objects: number;
  logs: number;
}

/** Whatever else lay in the folder would be read back with the capture, and change its answer. */
export async function checkCaptureFolder(folder: string): Promise<void> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new UserError(
      `Cannot save the dump in ${folder}: ${error.code === 'ENOTDIR' ? 'it is a file' : error.message}.`,
    );
  });
  if (names.length > 0) throw new UserError(`${folder} is not empty. Give a new or an empty folder.`);
}

function ownFolders({ origin }: Session): string[] {
  const given = origin.type === 'dump' ? origin.paths : (origin.kubeconfig ?? []);
  return [homedir(), ...given.flatMap((path) => [path, dirname(path), resolve(path), dirname(resolve(path))])];
}

/** Saves what the diagnosis read, as far as it may leave Refloat. */
export async function saveCapture(session: Session, folder: string): Promise<CaptureResult> {
  await session.settled;
  await checkCaptureFolder(folder);
  const sites = session.sites.map((site) => ({ id: site.id, source: site.source, clock: site.clock() }));
  const snapshots = sites.map(({ source }) => source.snapshot);
  const objects = snapshots.flatMap((snapshot) => snapshot.kinds().flatMap((kind) => snapshot.list(kind))).length;
  const logs = snapshots.flatMap((snapshot) => snapshot.logs()).length;
  const keepFields = keeperFor(session.packs);
  const text = captureText(sites, { keepFields, ownFolders: ownFolders(session) });
  const path = join(folder, CAPTURE_FILE);
  const partial = `${path}.partial`;
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(partial, text, { mode: 0o600 });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new UserError(`Cannot save the dump in ${folder}: ${messageOf(error)}.`);
  }
  return { version: 1, path, objects, logs };
}
