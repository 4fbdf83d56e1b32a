import { isBody } from "../tolerant.js";
import type { Body } from "../wire.js";
import { mapBodies, names } from "./fields.js";
import type { Removals } from "./removals.js";

export const linkNote = "[A linked file was removed: the model can read only what is sent inline.]";

/** Where one part holds more: a tool's result, or a document made of blocks. */
const partLists = ["content", "output", "images"];

/** Words and arguments, whose URLs nobody downloads, and lists that are sealed part by part. */
const notMedia = names(`
  text thinking citations annotations input args response tool partMetadata parts
  ${partLists.join(" ")}
`);

const alwaysALink = /(ur[il]s?|file_?id)$/i;
const inlineOrLink = /^(data|file_?data|image|video|audio)$/i;

/** What a provider would fetch for a part, under whatever name a vendor has given the field. */
export function linkIn(value: unknown, field = ""): string | undefined {
  if (typeof value === "string") {
    if (alwaysALink.test(field)) return value === "" || /^data:/i.test(value) ? undefined : value;
    // Base64 has no colon, so whatever has a scheme is a link.
    const isLink = inlineOrLink.test(field) && /^\s*(?!data:)[a-z][\w+.-]{1,20}:/i.test(value);
    return isLink ? value : undefined;
  }
  if (typeof value !== "object" || value === null) return undefined;
  const isPlainText = isBody(value) && field === "source" && value.type === "text";
  for (const [name, inner] of Object.entries(value)) {
    if (notMedia.has(name) || (isPlainText && name === "data")) continue;
    const link = linkIn(inner, Array.isArray(value) ? field : name);
    if (link !== undefined) return link;
  }
  return undefined;
}

/** The part itself, or a note in a part of `textType` if it points to something to download. */
export function sealPart(part: Body, textType: string, removals: Removals): Body {
  const link = linkIn(part);
  if (link === undefined) return sealParts(part, textType, removals);
  removals.add("url", link);
  return { type: textType, text: linkNote };
}

/** Seals every part that a message or another part holds. */
export function sealParts(holder: Body, textType: string, removals: Removals): Body {
  let sealed = holder;
  for (const list of partLists) {
    if (typeof holder[list] !== "object") continue;
    const parts = mapBodies(holder[list], (part) => sealPart(part, textType, removals));
    sealed = { ...sealed, [list]: parts };
  }
  if (!isBody(holder.source)) return sealed;
  return { ...sealed, source: sealParts(holder.source, textType, removals) };
}
