import type { Random } from "../domain/random.js";
import { composeCall } from "./compose/call.js";
import { composeDiscussion } from "./compose/discussion.js";
import type { Draft } from "./compose/draft.js";
import { composePage } from "./compose/page.js";
import type { FormName } from "./form-names.js";
import { chatExport } from "./forms/chat-export.js";
import { emailThread } from "./forms/email-thread.js";
import type { Form } from "./forms/form.js";
import { handbook } from "./forms/handbook.js";
import { supportTranscript } from "./forms/support-transcript.js";
import type { Prose, Thread } from "./shapes.js";

type ComposedForm = Omit<Form<never>, "render"> & { write(draft: Draft, random: Random): string };

function composed<Shape extends Prose | Thread>(
  { render, ...form }: Form<Shape>,
  compose: (draft: Draft) => Shape,
): ComposedForm {
  return { ...form, write: (draft, random) => render(compose(draft), random) };
}

/** Each form, with the way in which a draft is put into its shape. */
export const forms: Record<FormName, ComposedForm> = {
  handbook: composed(handbook, composePage),
  "email-thread": composed(emailThread, (draft) => composeDiscussion(draft, 50 * 60)),
  "chat-export": composed(chatExport, (draft) => composeDiscussion(draft, 8 * 60)),
  "support-transcript": composed(supportTranscript, composeCall),
};
