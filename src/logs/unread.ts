// What kubectl, the kubelet and collectors write where a log should have been.
import type { LogRecord } from '../model/log';

const IN_PLACE_OF_A_LOG = new RegExp(
  `^(?:${[
    /Error from server\b/,
    /Request log error: /,
    /Unable to connect to the server: |The connection to the server \S+ was refused/,
    /error: (?:You must be logged in|a container name must be specified|container \S+ is not valid for pod|error from server)/,
    /Defaulted container "/,
    /unable to retrieve container logs for /,
    /failed to (?:try resolving symlinks in path|open log file) "\/var\/log\/pods\//,
    /rpc error: code = \w+ desc = (?:an error occurred when try to find container|could not find container|Error: No such container)/,
    /(?:previous terminated )?container "[^"]+" in pod "[^"]+" (?:not found|is waiting to start|is not available|is terminated)/,
    /\{"kind":"Status","apiVersion":"v1",.*"status":"Failure"/,
  ]
    .map((pattern) => pattern.source)
    .join('|')})`,
  'i',
);

/** Such a log does not show that its program logged no error. */
export function isUnread(records: readonly LogRecord[]): boolean {
  return records.every(({ raw }) => IN_PLACE_OF_A_LOG.test(raw));
}
