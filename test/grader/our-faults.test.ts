import { expect, it } from "vitest";
import { gradingOf } from "../../desk/services.js";
import { createGateway } from "../../gateway/gateway.js";
import { gradeBot } from "../../grader/grade-bot.js";
import { scriptOf } from "../../grader/play.js";
import { processSandbox } from "../../sandbox/process-sandbox.js";
import { textFile } from "../../sandbox/tree.js";
import { drawRetail, rightBotWith } from "../support/engagement.js";

const engagement = await drawRetail("1", { cases: 12 });
const files = Object.entries(await rightBotWith(engagement, ""));
const bot = {
  status: "copied",
  tree: files.map(([path, text]) => textFile(path, text)),
  leftOut: [],
};

/** Grades a right bot, but each of the first `failures` boxes ends when a turn is about to be sent. */
function gradeWithFailingBoxes(failures) {
  const real = processSandbox();
  let started = 0;
  async function start(options) {
    const box = await real.start(options);
    const doomed = ++started <= failures;
    let connected = 0;
    async function connect(port) {
      if (doomed && connected > 0) await box[Symbol.asyncDispose]();
      const connection = await box.connect(port);
      if (connection) connected++;
      return connection;
    }
    return { ...box, connect };
  }
  const services = { sandbox: { ...real, start }, gateway: createGateway([]), seats: {} };
  const scripts = engagement.cases.map((kase) => scriptOf(engagement.world, kase, "ticket"));
  return gradeBot(bot, scripts, gradingOf(engagement, services));
}

it("costs the bot nothing when its box fails twice", async () => {
  const conversations = await gradeWithFailingBoxes(2);
  expect(conversations.map((conversation) => [conversation.case, conversation.reward])).toEqual(
    engagement.cases.map(({ id }) => [id, 1]),
  );
});

it("gives no rewards at all when boxes keep failing", async () => {
  await expect(gradeWithFailingBoxes(3)).rejects.toThrow("The box has ended");
});
