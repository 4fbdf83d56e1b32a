import { isBody } from "../tolerant.js";
import type { Body } from "../wire.js";
import { bodiesIn } from "./fields.js";
import type { Removals } from "./removals.js";

/** The tools of a list that the caller runs itself. */
export function callersTools(
  declared: unknown,
  isCallers: (tool: Body) => boolean,
  removals: Removals,
): Body[] {
  const tools = bodiesIn(declared);
  const providers = tools.filter((tool) => !isCallers(tool));
  for (const { type } of providers) removals.add("tool", type);
  const lostSearch = providers.some(({ type }) => `${type}`.startsWith("tool_search"));
  return tools.filter(isCallers).map((tool) => callableDirectly(tool, lostSearch));
}

/** A tool may be set to be called only from hosted code, or found only by a hosted search. */
function callableDirectly(tool: Body, lostSearch: boolean): Body {
  const { allowed_callers: _callers, ...direct } = tool;
  if (!lostSearch) return direct;
  const { defer_loading: _deferred, ...loaded } = direct;
  if (!Array.isArray(loaded.tools)) return loaded;
  return { ...loaded, tools: bodiesIn(loaded.tools).map((inner) => callableDirectly(inner, true)) };
}

/** Puts the tools that are left into a request. Providers turn down an empty list. */
export function withTools(request: Body, tools: Body[], needTools: readonly string[]): Body {
  if (tools.length > 0) return { ...request, tools };
  if (request.tools === undefined) return request;
  const gone = ["tools", ...needTools];
  return Object.fromEntries(Object.entries(request).filter(([field]) => !gone.includes(field)));
}

/** Leaves the choice to the model if `tool_choice` insists on a tool that has gone. */
export function withPossibleChoice(request: Body, isLeft: (choice: Body) => boolean): Body {
  const { tool_choice: choice, ...free } = request;
  if (!isBody(choice)) return request;
  if (choice.type !== "allowed_tools") return isLeft(choice) ? request : free;
  // Chat completions nests the list, and Responses does not.
  const nested = isBody(choice.allowed_tools) ? choice.allowed_tools : undefined;
  const tools = bodiesIn((nested ?? choice).tools).filter(isLeft);
  if (tools.length === 0) return free;
  const narrowed = nested ? { allowed_tools: { ...nested, tools } } : { tools };
  return { ...free, tool_choice: { ...choice, ...narrowed } };
}
