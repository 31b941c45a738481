const PATIENCE = 15_000;

export class ApiError extends Error {
  /**
   * @param {string} code The server's code, or "offline" if it did not answer.
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

let token = "";

/** This browser's token, the same at every table. */
export const myToken = () => token;

export async function signIn() {
  token ||= (await api("GET", "/key")).token;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body] A file goes as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function api(method, path, body, patience = PATIENCE) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  let response;
  let answer;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers,
      cache: "no-store", // or a request waits behind an earlier one that hangs
      body: isJson ? JSON.stringify(body) : body,
      signal: AbortSignal.timeout(patience),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError("offline", "The server cannot be reached. Check that it is still running.");
  }
  if (!response.ok) throw new ApiError(answer.code, answer.detail);
  return answer;
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);
