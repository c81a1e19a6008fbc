import { Cancelled, CSharp, type Scope, type Services, type Token } from 'puerstage';
import { HttpError, type HttpResponse } from './errors';
import { type HttpOptions, type HttpRequest, prepare } from './request';

/** Typings that were made without PuerTS lack the methods that carry bytes, and none tell of a null. */
type Call = Omit<CS.PuerStage.HttpCall, 'ReadText'> & {
  ReadText(): string | null;
  SetBytes(bytes: Uint8Array): void;
  ReadBytes(): ArrayBuffer | null;
};

const PASSING_STATUSES = [408, 429, 502, 503, 504];
const FIRST_PAUSE = 0.5;
const LONGEST_PAUSE = 30;

/** Sends requests. Each rejects with an {@link HttpError}, or is aborted and rejects with `Cancelled` as its scope ends. */
export class HttpClient {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Reads the answer as JSON, or as `undefined` if it is empty. `parse` checks it and gives it a type. */
  json<T = unknown>(
    url: string,
    scope: Scope,
    options: HttpOptions & { readonly parse?: (json: unknown) => T } = {},
  ): Promise<HttpResponse<T>> {
    const { parse = (json) => json as T } = options;
    return this.#send(url, scope, options, (call) => {
      const text = textOf(call);
      return parse(text === '' ? undefined : JSON.parse(text));
    });
  }

  /** Reads the answer as UTF-8. */
  text(url: string, scope: Scope, options: HttpOptions = {}): Promise<HttpResponse<string>> {
    return this.#send(url, scope, options, textOf);
  }

  /** Gives the answer as it came. */
  bytes(url: string, scope: Scope, options: HttpOptions = {}): Promise<HttpResponse<Uint8Array>> {
    return this.#send(url, scope, options, (call) => new Uint8Array(call.ReadBytes() ?? new ArrayBuffer(0)));
  }

  async #send<T>(
    url: string,
    owner: Scope,
    options: HttpOptions,
    read: (call: Call) => T,
  ): Promise<HttpResponse<T>> {
    const request = prepare(url, options);
    // Not a child of the owner's scope: while that is paused, a request goes on and may time out.
    const scope = this.#services.scope.child();
    scope.endWith(owner);
    try {
      return await scope.wait(this.#keepTrying(request, scope, read));
    } finally {
      scope.dispose();
    }
  }

  async #keepTrying<T>(
    request: HttpRequest,
    scope: Scope,
    read: (call: Call) => T,
  ): Promise<HttpResponse<T>> {
    for (let tries = 0; ; tries++) {
      const attempt = scope.child();
      try {
        return answerOf(await this.#exchange(request, attempt), request, read);
      } catch (thrown) {
        attempt.dispose();
        const pause =
          thrown instanceof HttpError && tries < request.retries ? pauseAfter(thrown, tries) : undefined;
        if (pause === undefined) throw thrown;
        await this.#services.clock.delay(pause, scope);
      }
    }
  }

  /** Resolves once the call is over, which can be read until `scope` ends. */
  async #exchange(request: HttpRequest, scope: Scope): Promise<Call> {
    const { method, url, headers, body, maxBytes, followsRedirects, timeout, title } = request;
    if (scope.isEnded) throw new Cancelled();
    const call = new CS.PuerStage.HttpCall(method, url, maxBytes, followsRedirects) as unknown as Call;
    scope.add(() => call.Dispose());
    for (const [name, value] of headers) call.SetHeader(name, value);
    if (typeof body === 'string') call.SetText(body);
    else if (body) call.SetBytes(body);
    const answered = this.#services.get(CSharp).operation(call.Send(), scope);
    const late = this.#services.clock.delay(timeout, scope).then(() => {
      throw new HttpError('timeout', `${title} had no answer within ${timeout} s.`);
    });
    await scope.wait(Promise.race([answered, late]));
    return call;
  }
}

function answerOf<T>(call: Call, { title, maxBytes }: HttpRequest, read: (call: Call) => T): HttpResponse<T> {
  if (call.IsTooLarge) throw new HttpError('size', `${title} was answered with more than ${maxBytes} bytes.`);
  const status = call.Status;
  if (status === 0) throw new HttpError('network', `${title} failed: ${call.Error}`);
  const head = { status, headers: headersOf(call) };
  const failure = (kind: 'status' | 'format', problem: string): HttpError =>
    new HttpError(kind, `${title} ${problem}`, { ...head, body: call.ReadText() ?? '' });
  if (status < 200 || status > 299) throw failure('status', `was answered with status ${status}.`);
  try {
    return { ...head, body: read(call) };
  } catch (thrown) {
    throw failure('format', `had an answer that cannot be used: ${String(thrown)}`);
  }
}

function textOf(call: Call): string {
  const text = call.ReadText();
  if (text === null) throw new Error('It is not UTF-8.');
  return text.replace(/^\uFEFF/, '');
}

function headersOf(call: Call): HttpResponse<never>['headers'] {
  const lines = call.Headers.split('\n').filter((line) => line !== '');
  return Object.fromEntries(
    lines.map((line) => [line.slice(0, line.indexOf(':')).toLowerCase(), line.slice(line.indexOf(':') + 1)]),
  );
}

/** The seconds to wait before another try, or `undefined` if one would not help. */
function pauseAfter({ kind, response }: HttpError, tries: number): number | undefined {
  const mayPass =
    kind === 'network' || kind === 'timeout' || PASSING_STATUSES.includes(response?.status ?? 0);
  const asked = Number(response?.headers['retry-after']) || 0;
  if (!mayPass || asked > LONGEST_PAUSE) return undefined;
  // At random, so that players who lost a server together do not all come back together.
  return Math.max(asked, Math.min(FIRST_PAUSE * 2 ** tries * (1 + Math.random()), LONGEST_PAUSE));
}

/** HTTP, over UnityWebRequest: `await get(Http).json(url, scope)`. */
export const Http: Token<HttpClient> = {
  name: 'puerstage/http',
  create: (services) => new HttpClient(services),
};
