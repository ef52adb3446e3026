// An install has no object on any server. Refloat makes one of the installer's files, and the installer pack reads it.

export const INSTALL_TYPE = { apiVersion: 'installer.refloat/v1', kind: 'Install' } as const;

export type InstallStage = 'validation' | 'infrastructure' | 'api' | 'bootstrap' | 'operators' | 'destroy';

/** All but the first two are a command's success. */
export type InstallOutcome = 'running' | 'failed' | 'prepared' | 'bootstrapped' | 'installed' | 'destroyed';

/**
 * From the most telling: why the release image cannot be pulled, a failed service of the bootstrap host, any other
 * error, the last answer to a poll, and the words with which the installer gave up waiting.
 */
export const ERROR_ROLES = ['release-image', 'service', 'error', 'poll', 'timeout'] as const;
export type ErrorRole = (typeof ERROR_ROLES)[number];
