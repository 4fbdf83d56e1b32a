/** The token in a request's `Authorization` header, or "" if it has none. */
export function bearerToken(request: { headers: { authorization?: string | undefined } }): string {
  return /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
}
