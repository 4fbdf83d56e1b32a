import type { Voice } from "./voice.js";

/** The handbook, in which nobody speaks for themselves. */
export const pageVoice: Voice = {
  decider: "manager",
  questions: [
    "*What should I know about {topic}?*",
    "New starters often ask about {topic}.",
    "*Where do we stand on {topic}?*",
    "Supervisors get regular questions about {topic}.",
    "One point that comes up in coaching is {topic}.",
    "Readers have asked for a line on {topic}.",
  ],
  answers: [
    "The desk works as follows.",
    "It is simpler than it sounds.",
    "This is what to go by.",
    "The answer is the same on every shift.",
    "Keep the following in mind.",
  ],
  additions: [
    "The following often comes up in the same conversation.",
    "There is more to know in this area.",
    "Note the following as well.",
  ],
  reminders: [
    "These points apply to everyone on the desk.",
    "Most of this becomes second nature within a few weeks.",
    "Read this through before your first shift on the phones.",
    "The following is easy to overlook on a busy day.",
    "Experienced agents will know this already.",
    "This part of our policy on {subject} is worth reading twice.",
  ],
  decisions: [
    "The following was agreed for this revision and applies from its date.",
    "Management reviewed {subject} and settled on this, in force from the revision date.",
    "This wording takes effect with this revision.",
    "As of this revision, the desk works to the following.",
    "The service managers signed this off on the day of this revision.",
  ],
  closings: [
    "Your supervisor can take you through an example.",
    "Tell the page's keeper if the wording is hard to follow.",
    "This is also covered in module {2-9} of the induction course.",
    "It is worth keeping a copy by your screen.",
  ],
  proposals: [
    "The desk put forward this wording for review.",
    "The following was proposed through the staff suggestion scheme.",
    "A working group drafted this proposal.",
    "Agents asked management to consider this draft.",
  ],
  approvals: [
    "Outcome: accepted as drafted, and in force from this revision.",
    "Management agreed, and it applies from the date of this revision.",
    "The review adopted it without amendment, with effect from this revision.",
  ],
  refusals: [
    "Outcome: not accepted. It is recorded here only so that it is not raised again.",
    "Management did not agree, and the draft was never put into use.",
    "The review rejected it, and existing practice continues.",
  ],
  elsewhere: [
    "This section is about {scope} only, which sets its own terms.",
    "For comparison, the following is taken from the guide used by {scope}.",
    "Staff on loan to {scope} will find that things are done differently there.",
    "A separate team serves {scope}, under the terms below.",
  ],
  notHere: [
    "None of this section applies to the customers of our own desk.",
    "Do not use these terms on our desk.",
    "Our own desk is not affected by any of this.",
  ],
  referrals: [
    "This has been decided but not yet written up. Ask {client}.",
    "The handbook does not cover it; {client} has the details.",
    "There is a rule, which {client} gives out on request.",
    "To do: get the wording from {client}, who is the only one who has it.",
    "Please take that question to {client}, since it was never put on paper.",
  ],
};

// Shared by what was agreed and what was refused, so that the heading does not tell which.
const reviewHeadings = [
  "From the review",
  "Review notes",
  "From the managers' meeting",
  "Discussed this time",
];

export const pageHeadings = {
  standing: ["At the desk", "In practice", "What to do", "Points to remember", "The essentials"],
  decided: reviewHeadings,
  rejected: reviewHeadings,
  elsewhere: ["At {scope}", "How {scope} does it", "For {scope} only"],
  cue: ["Not covered here", "Still to be written", "Who to ask", "Gaps"],
};

export const pageTitles = {
  subject: [
    "{subject}: desk guide",
    "{subject}: notes for agents",
    "{subject}: quick reference",
    "{subject}: common questions",
    "{subject} for new starters",
    "{subject}: coaching notes",
    "{subject}: odds and ends",
    "{subject}, part {2-4}",
  ],
  department: [
    "{subject}: what the desk should know",
    "Working with {subject}",
    "{subject}: notes for agents",
    "{subject}: common questions",
  ],
  bulletin: ["Desk bulletin no. {11-89}", "Around the building", "Noticeboard", "Things to know"],
};
