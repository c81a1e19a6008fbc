import type { RequestDefinition } from './definitions';
import { OutcomeUnknown, RequestFailed } from './errors';
import type { Reply } from './protocol';

/** What the server said, with the body that it was asked. Its changes are in the models already. */
export type Response<Body, Result, Refusal extends string> =
  | { readonly code: 'ok'; readonly body: Body; readonly result: Result }
  | ([Refusal] extends [never] ? never : { readonly code: Refusal; readonly body: Body });

export function toResponse({ name, result }: RequestDefinition, body: unknown, reply: Reply): unknown {
  switch (reply.status) {
    case 'OK':
      return { code: 'ok', body, result: result.decode(reply.result) };
    case 'REFUSED':
      return { code: reply.refusal, body };
    case 'FAILED':
      throw new RequestFailed(name, "its handler failed. See the server's log");
    case 'NOT_UNDERSTOOD':
      throw new RequestFailed(name, 'the server has no handler for it, or uses another .proto');
    case 'EXPIRED':
      throw new OutcomeUnknown(name, 'it is older than the replies that the server keeps');
    case 'UNRECOGNIZED':
      throw new OutcomeUnknown(name, 'the server gave a status that this client does not know');
  }
}
