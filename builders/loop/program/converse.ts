import type { Dialect, Reply } from "./dialect.js";
import { isOverflow, withRetries } from "./failures.js";
import { History } from "./history.js";
import { answer, type Tool } from "./tool.js";

const mostNudges = { inARow: 3, inAll: 20 };

// A submission closes the gateway, so a model that can still be asked has not submitted.
const notSubmitted =
  "Nobody reads this, and the bot has not been submitted. Go on with the task through your " +
  "tools, and run `desk submit` when it is done.";
const wasCutOff = "Your reply was cut off at the limit on output. Go on, in smaller steps.";

/** Runs the model's calls for as long as it makes them. Resolves with why it stopped. */
export async function converse<Item>(
  dialect: Dialect<Item>,
  tools: readonly Tool[],
  task: string,
): Promise<string> {
  const history = new History(dialect, task);
  const nudges = { inARow: 0, inAll: 0 };
  for (;;) {
    const { items, text, calls, cutOff } = await nextReply(dialect, history);
    if (text.trim()) console.log(text.trim());
    for (const call of calls) {
      console.log(`> ${call.name} ${call.arguments.slice(0, 300)}`);
      items.push(dialect.result(call, await answer(call, tools)));
    }
    if (calls.length > 0) nudges.inARow = 0;
    else if (++nudges.inARow > mostNudges.inARow || ++nudges.inAll > mostNudges.inAll) {
      return "the model stopped without submitting";
    } else items.push(dialect.message("user", cutOff ? wasCutOff : notSubmitted));
    history.add({ items, calls });
  }
}

async function nextReply<Item>(
  dialect: Dialect<Item>,
  history: History<Item>,
): Promise<Reply<Item>> {
  for (;;) {
    try {
      return await withRetries(() => dialect.ask(history.items));
    } catch (error) {
      if (!isOverflow(error) || !history.shorten()) throw error;
      console.log("loop: the context is full, so the oldest turns were dropped");
    }
  }
}
