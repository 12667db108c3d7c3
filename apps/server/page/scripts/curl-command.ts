/** One word for a POSIX shell. Between single quotes, only a single quote means anything. */
const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The command that posts a JSON body. It names the token's variable, and is never given the token. */
export function curlCommand(url: string, body: string, needsToken: boolean): string {
  return [
    `curl ${quote(url)}`,
    ...(needsToken ? ['-H "Authorization: Bearer $ATTIME_TOKEN"'] : []),
    `-H 'Content-Type: application/json' -d ${quote(body)}`,
  ].join(" \\\n  ");
}
