import { createHash } from "node:crypto";
import type { Message } from "../message.js";
import { type Fields, fieldsOf, itemsOf } from "./fields.js";

const dataUrl = /^data:[^,]{0,100};base64,/;

function fingerprint(base64: string): string {
  const bytes = Buffer.from(base64, "base64");
  return `[${bytes.length} bytes, sha256 ${createHash("sha256").update(bytes).digest("hex")}]`;
}

function withoutBulk(this: Fields, key: string, value: unknown): unknown {
  if (key === "cache_control") return undefined;
  if (typeof value !== "string") return value;
  const prefix = value.match(dataUrl)?.[0];
  if (prefix) return prefix + fingerprint(value.slice(prefix.length));
  const isFile = this.type === "base64" || this.mimeType || this.mime_type || this.format;
  return key === "data" && isFile ? fingerprint(value) : value;
}

/** A part that is not text, such as an image, is kept as JSON with its bytes left out. */
function textOfPart(part: unknown): string {
  if (typeof part === "string") return part;
  const { text, refusal, encrypted_content } = fieldsOf(part);
  const words = text ?? refusal ?? encrypted_content;
  return typeof words === "string" ? words : JSON.stringify(part, withoutBulk);
}

export const textOf = (content: unknown): string => itemsOf(content).map(textOfPart).join("\n");

/** One message a part, so that a reminder added beside a part does not make that part new. */
export function said(role: unknown, content: unknown): Message[] {
  return itemsOf(content).map((part): Message => {
    const text = textOfPart(part);
    if (role === "assistant" || role === "model") return { role: "assistant", text, toolCalls: [] };
    return { role: role === "system" || role === "developer" ? "system" : "user", text };
  });
}

export function called(id: string, name: string, given: string): Message {
  return { role: "assistant", text: "", toolCalls: [{ id, name, arguments: given }] };
}
