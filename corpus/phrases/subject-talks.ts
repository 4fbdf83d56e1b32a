import type { Talk } from "../../domain/setting.js";

/** A manager and a supervisor on any `{subject}`, saying nothing of how it is to be handled. */
export const subjectTalks: readonly Talk[] = [
  {
    subject: "Training on {subject}",
    lines: [
      "Could you run a session on {subject} for the {3-8} people who joined last month? Room {2-14} is free on {weekday}.",
      "Yes, if someone covers my queue for {30-55} minutes. I'll borrow {colleague}'s slides and cut the boring half.",
    ],
  },
  {
    subject: "Quiz results",
    lines: [
      "The quiz marks on {subject} are in, and the average was {64-92}%. [Not bad at all.|I've seen worse.|The late shift came out on top.]",
      "I'll sit down with the {2-5} who found it hard. One of them says the page timed out halfway through.",
    ],
  },
  {
    subject: "Saved replies",
    lines: [
      "The saved replies on {subject} read as if a lawyer wrote them. Does anyone have time to warm them up?",
      "{colleague} has offered. There are {6-22} of them, so it won't be before {weekday}. Tone only, the substance stays.",
    ],
  },
  {
    subject: "Call listening",
    lines: [
      "For this month's call listening I'd like {10-30} recordings that touch on {subject}, from a mix of shifts.",
      "I've pulled {4-9} so far. The search is slow and half the tags are wrong, but you'll have them.",
    ],
  },
  {
    subject: "Desk cards",
    lines: [
      "The printer wants {$60-220} to redo the desk cards on {subject}. Do people actually look at them?",
      "The new starters do. Everybody else uses them as coasters. I'd order {15-40} and no more.",
    ],
  },
  {
    subject: "Slides for the review",
    lines: [
      "I need one slide on {subject} for the quarterly review. Just how confident the team feels, nothing fancy.",
      "In the last survey {55-90}% said confident or very confident. I'll make it a bar chart and send it over on {weekday}.",
    ],
  },
  {
    subject: "Shared drive",
    lines: [
      "I count {7-26} files about {subject} on the shared drive, and two are called final. We should tidy up one of these days.",
      "It's been on my list since spring. Maybe when {colleague} is back and the queue calms down.",
    ],
  },
  {
    subject: "Role play",
    lines: [
      "How did the role play on {subject} go?",
      "Better than I feared. {colleague} played the customer and enjoyed it far too much. We got through {3-8} scenes before we lost the room.",
    ],
  },
  {
    subject: "Video",
    lines: [
      "People tell me the training video on {subject} is hard to hear. Is it worth filming again?",
      "Only {25-60}% watch to the end, so probably. A decent microphone is about {$45-130}, and I can do the talking.",
    ],
  },
  {
    subject: "A buddy for the new starters",
    lines: [
      "Who would be a good buddy for the new starters on {subject}?",
      "{colleague}, without a doubt. Patient, and has been here {14-40} months. I'll ask, and move the schedule around if it's a yes.",
    ],
  },
  {
    subject: "Time for reading",
    lines: [
      "Has everyone had their study time on {subject} this month? The report shows {3-9} people with none booked.",
      "Some did it and forgot to log it. I'll chase the others, and put {20-45} minutes aside on {weekday}.",
    ],
  },
  {
    subject: "Visitors",
    lines: [
      "The product team wants to send {2-5} people to sit in and learn about {subject}. Can we fit them in?",
      "{weekday} morning is best. We have {2-4} working headset splitters, so they may have to share.",
    ],
  },
];
