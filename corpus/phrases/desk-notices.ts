import type { Notice } from "../../domain/setting.js";

/** Filler for a handbook page on any `{subject}`. It is about the staff, never the customers. */
export const subjectNotices: readonly Notice[] = [
  {
    heading: "About this page",
    text: "This is one of several pages on {subject}, and it does not try to cover everything. It began as {colleague}'s private notes and has been through {3-12} revisions since.",
  },
  {
    heading: "Training",
    text: "The session on {subject} runs [every other|on the first] {weekday} in room {2-14}, and lasts about {35-55} minutes. There are {6-14} seats, so put your name down early.",
  },
  {
    heading: "Shadowing",
    text: "New starters listen in on {8-20} calls with an experienced colleague before working on {subject} alone. {colleague} draws up the pairs. Bring your own headset, as the splitters are unreliable.",
  },
  {
    heading: "Saved replies",
    text: "There are {4-18} saved replies filed under {subject}. They were written by several hands and the tone varies. If you spot a typo, leave a comment for {colleague} instead of editing the text.",
  },
  {
    heading: "The quiz",
    text: "The self-test on {subject} has {10-25} questions and is not timed. Last quarter's average mark was {68-93}%. Only you and your supervisor see your result.",
  },
  {
    heading: "Who this is for",
    text: "The page is written for agents, though supervisors use it for coaching too. Nobody is expected to know {subject} by heart in the first month, and looking things up is never marked against you.",
  },
  {
    heading: "Call listening",
    text: "Each month the quality team listens to {12-40} recordings with an eye on {subject}. Feedback is given one to one, and good examples go into the training library with the agent's permission.",
  },
  {
    heading: "Printed copies",
    text: "The laminated cards on {subject} cost {$40-140} a batch, so please do not write on them. Spares are in the cabinet behind desk {11-48}.",
  },
  {
    heading: "Improving this page",
    text: "The page was opened {120-900} times last quarter, and {55-90}% of those who voted found it useful. Comments on layout and clarity are welcome, and are read every {weekday}.",
  },
  {
    heading: "Practice",
    text: "The training system has {15-60} invented customers for rehearsing {subject}. It is wiped every night, so nothing you do there can cause harm. Its banner is [orange|purple|green], to tell it from the real one.",
  },
  {
    heading: "Background",
    text: "Our first notes on {subject} fitted on one side of paper, when the desk had {3-8} people and shared a room with Finance. The team has grown since, and so has the paperwork.",
  },
  {
    heading: "Study time",
    text: "Everyone has {20-45} minutes a week off the phones for reading. Book it in the schedule under study, and spend some of it on {subject} if you have not looked at that lately.",
  },
  {
    heading: "Drop-in hour",
    text: "{colleague} holds a drop-in on {subject} on {weekday} afternoons, in the booth by the kitchen. There is no agenda. Between {2-4} and {5-9} people usually turn up.",
  },
  {
    heading: "Recordings",
    text: "The learning portal has a video on {subject}, {9-28} minutes long. The sound is poor at the start, and captions are available. It is due to be filmed again when the budget allows.",
  },
  {
    heading: "Translations",
    text: "A Spanish version of the material on {subject} is being prepared, at a quoted cost of {$300-950}. About {20-80}% is drafted. Volunteers to proofread should speak to {colleague}.",
  },
  {
    heading: "Thanks",
    text: "{colleague} reorganized the material on {subject} during a quiet week, and removed {5-30} dead links along the way. Any that remain can be reported to IT.",
  },
];
