import { type FactId, sameValue } from "../domain/fact.js";
import type { Policy } from "../domain/policy.js";
import type { Company } from "./company.js";
import { startDraft } from "./compose/draft.js";
import { type FormName, formNames } from "./form-names.js";
import { forms } from "./forms.js";
import type { Outline, PlanInput } from "./plan/outline.js";
import { planCorpus } from "./plan/plan-corpus.js";
import { binds } from "./statement.js";

export type CorpusDocument = {
  name: string;
  form: FormName;
  text: string;
  /** The facts whose current value it states. */
  facts: FactId[];
};

export type CorpusInput = PlanInput & { company: Company };

function currentFacts({ statements }: Outline, policy: Policy): FactId[] {
  const current = statements.filter((it) => binds(it) && sameValue(it.value, policy[it.fact]));
  return current.map(({ fact }) => fact).sort();
}

function write(outline: Outline, number: number, input: CorpusInput): CorpusDocument {
  const { prefix, extension, write } = forms[outline.form];
  const random = input.random.stream("documents").stream(outline.key);
  const draft = startDraft(outline, input.world, input.company, random);
  return {
    name: `${prefix}_${String(number).padStart(3, "0")}.${extension}`,
    form: outline.form,
    text: write(draft, random.stream("form")),
    facts: currentFacts(outline, input.policy),
  };
}

/** The company's records, sorted by name. */
export function drawCorpus(input: CorpusInput): CorpusDocument[] {
  const outlines = planCorpus(input);
  const documents = formNames.flatMap((name) =>
    input.random
      .stream("numbers")
      .stream(name)
      .shuffle(outlines.filter(({ form }) => form === name))
      .map((outline, index) => write(outline, index + 1, input)),
  );
  return documents.sort((a, b) => (a.name < b.name ? -1 : 1));
}
