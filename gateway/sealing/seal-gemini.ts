import { isBody, pick } from "../tolerant.js";
import type { Body } from "../wire.js";
import { bodiesIn, listedFields, mapBodies, names, requireOneAnswer } from "./fields.js";
import { linkIn, linkNote } from "./links.js";
import type { Removals } from "./removals.js";
import { withTools } from "./tools.js";

const fields = names(`
  model contents systemInstruction tools toolConfig generationConfig safetySettings labels store
  continuationToken generateContentRequest
`);
const generationFields = names(`
  candidateCount maxOutputTokens stopSequences temperature topP topK seed presencePenalty
  frequencyPenalty logprobs responseLogprobs responseMimeType responseSchema responseJsonSchema
  responseFormat thinkingConfig mediaResolution enableEnhancedCivicAnswers
`);

/** Google reads each field under two spellings. With one left, it reads what we checked. */
function camelCased(body: Body): Body {
  if (!Object.keys(body).some((field) => field.includes("_"))) return body;
  const camel = (field: string) => field.replace(/_(.)/g, (_all, next) => next.toUpperCase());
  return Object.fromEntries(Object.entries(body).map(([field, value]) => [camel(field), value]));
}

export function sealGemini(asked: Body, model: string, removals: Removals): Body {
  const request = listedFields(camelCased(asked), fields, removals);
  const content = (one: Body): Body => {
    return { ...one, parts: mapBodies(one.parts, (part) => sealPart(part, removals)) };
  };
  const sealed = {
    ...request,
    model: request.model === undefined ? undefined : `models/${model}`,
    contents: mapBodies(request.contents, content),
    systemInstruction: mapBodies(request.systemInstruction, content),
    generationConfig: mapBodies(request.generationConfig, (it) => sealGeneration(it, removals)),
    toolConfig: mapBodies(request.toolConfig, (it) =>
      pick(camelCased(it), ["functionCallingConfig"]),
    ),
    // What `countTokens` is asked to count.
    generateContentRequest: mapBodies(request.generateContentRequest, (inner) =>
      sealGemini(inner, model, removals),
    ),
  };
  return withTools(sealed, toolsOf(request, removals), ["toolConfig"]);
}

function sealGeneration(config: Body, removals: Removals): Body {
  const sealed = listedFields(camelCased(config), generationFields, removals);
  requireOneAnswer(sealed, "candidateCount");
  return sealed;
}

/** One entry of `tools` can hold the caller's functions and Google's tools side by side. */
function toolsOf(request: Body, removals: Removals): Body[] {
  return bodiesIn(request.tools).flatMap((tool) => {
    const { functionDeclarations, ...others } = camelCased(tool);
    for (const name of Object.keys(others)) removals.add("tool", name);
    return bodiesIn(functionDeclarations).length > 0 ? [{ functionDeclarations }] : [];
  });
}

function sealPart(asked: Body, removals: Removals): Body {
  const isInline = (part: Body): boolean => {
    const link = linkIn(part);
    if (link !== undefined) removals.add("url", link);
    return link === undefined;
  };
  const part = camelCased(asked);
  if (!isInline(part)) return { text: linkNote };
  const result = part.functionResponse;
  if (!isBody(result)) return part;
  const attached = bodiesIn(result.parts);
  const parts = attached.filter(isInline);
  if (parts.length === attached.length) return part;
  // A function's result cannot have a part of text.
  const response = { ...bodiesIn(result.response)[0], removed: linkNote };
  return { ...part, functionResponse: { ...result, parts, response } };
}
