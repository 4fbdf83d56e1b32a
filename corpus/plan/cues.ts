import type { Outline, PlanInput } from "./outline.js";

/** Points to the client for each held fact, from a document on its subject where there is one. */
export function addCues({ world, held, random }: PlanInput, outlines: readonly Outline[]): void {
  for (const { title, facts } of world.sections) {
    const onSubject = outlines.filter(({ subject }) => subject === title);
    const hosts = onSubject.length > 0 ? onSubject : outlines;
    for (const id of held.filter((candidate) => candidate in facts).sort()) {
      const fewest = Math.min(...hosts.map(({ cues }) => cues.length));
      const free = hosts.filter(({ cues }) => cues.length === fewest);
      random.stream("cues").stream(id).pick(free).cues.push(id);
    }
  }
}
