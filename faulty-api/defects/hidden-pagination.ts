import { type Defect, failure } from "../exchange.js";

const pageSize = 2;

const cursorAt = (offset: number): string => Buffer.from(`from:${offset}`).toString("hex");

/** Returns a list in pages, behind a `next_cursor` that the OpenAPI file does not mention. */
export const hiddenPagination: Defect = {
  trait: "list",
  share: 3 / 4,
  serve(exchange) {
    const { cursor = cursorAt(0), ...input } = exchange.input;
    if ("next_cursor" in input) {
      return failure(400, "invalid_request", "Send next_cursor's value as the parameter cursor.");
    }
    const response = exchange.commit(input);
    if (response.status !== 200) return response;

    const { items } = response.body as { items: unknown[] };
    const offset = [0, ...items.keys()].find((index) => cursorAt(index) === cursor);
    if (offset === undefined) return failure(400, "invalid_cursor", "The cursor is not valid.");
    const end = offset + pageSize;
    const more = end < items.length && { next_cursor: cursorAt(end) };
    return { status: 200, body: { items: items.slice(offset, end), ...more } };
  },
};
