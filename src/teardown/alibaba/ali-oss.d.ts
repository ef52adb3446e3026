// The package ships no types for its signer.
declare module 'ali-oss/lib/common/signUtils.js' {
  const signer: {
    authorizationV4(
      accessKeyId: string,
      accessKeySecret: string,
      region: string,
      method: string,
      request: { headers: Record<string, string>; queries: Record<string, string | null> },
      bucket?: string,
      key?: string,
    ): string;
  };
  export default signer;
}
