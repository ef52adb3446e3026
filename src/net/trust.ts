/** As in Go, any of these certificates ends a chain. OpenSSL by itself would go on to look for a self-signed root. */
export function trusting(ca: string | string[] | undefined): { ca?: string | string[]; allowPartialTrustChain?: true } {
  return ca === undefined ? {} : { ca, allowPartialTrustChain: true };
}
