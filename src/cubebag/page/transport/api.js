/**
 * This is the one way to the service. Nothing else in the page knows of HTTP or of sockets'
 * addresses.
 */
import { root } from "../navigation/address.js";

const REQUEST_TIMEOUT = 15_000;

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

/** @type {LocalService | null} On the site, the service is in this browser. */
export let local = null;

/** @param {LocalService} service */
export function useLocalService(service) {
  local = service;
}

/** @param {string} key This browser's token, the same at every table. */
export function useToken(key) {
  token = key;
}

/** @type {typeof send} Send a request, and first ask for the passphrase if that is needed. */
export async function api(route, request, timeout) {
  try {
    return await send(route, request, timeout);
  } catch (error) {
    if (!hasCode(error, "passphrase_needed")) throw error;
    if (!(await (await import("../afar/passphrase.js")).askForPassphrase())) throw error;
    return send(route, request, timeout);
  }
}

/**
 * Send a request as it is.
 * @template {keyof Calls} R
 * @param {R} route
 * @param {Calls[R]["request"]} request What goes in the path, and the query or the body.
 * @param {number | AbortSignal} timeout How long to wait, or a signal for when to stop waiting.
 * @returns {Promise<Calls[R]["answer"]>}
 */
export async function send(route, request, timeout = REQUEST_TIMEOUT) {
  if (local) return /** @type {Promise<never>} */ (local.call(route, request));
  const rest = /** @type {Record<string, unknown>} */ ({ ...request });
  const [method, path] = route.split(" ");
  const filled = path.replace(/{(\w+)}/g, (_, name) => {
    const value = encodeURIComponent(`${rest[name]}`);
    delete rest[name];
    return value;
  });
  const given = Object.entries(rest).map(([name, value]) => [name, `${value}`]);
  const query = method === "GET" && given.length ? `?${new URLSearchParams(given)}` : "";
  const json = method === "GET" ? null : JSON.stringify(rest);
  let response;
  let answer;
  try {
    response = await fetch(`${root}api${filled}${query}`, {
      method,
      // The token is not sent as Authorization, which a proxy may need for its own password.
      headers: { "Cubebag-Token": token, "Content-Type": "application/json" },
      // With the cache on, a request would wait behind an earlier one that hangs.
      cache: "no-store",
      body: rest.file instanceof Blob ? rest.file : json,
      signal: typeof timeout === "number" ? AbortSignal.timeout(timeout) : timeout,
    });
    const isFile = response.ok && /\.(csv|xlsx)$/.test(path);
    answer = response.status === 204 ? null : await (isFile ? response.blob() : response.json());
  } catch {
    throw new ApiError("offline", "cubebag cannot be reached. Check that it is still running.");
  }
  if (!response.ok) throw new ApiError(answer.code, answer.detail);
  return answer;
}

/** @param {string} id A table's. */
export function openSocket(id) {
  const socket = new WebSocket(`${root.href.replace("http", "ws")}api/tables/${id}/live`);
  socket.onopen = () => socket.send(JSON.stringify({ token, looking: !document.hidden }));
  return socket;
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);
