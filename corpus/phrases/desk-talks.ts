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

/** A supervisor and an agent, on the life of the desk. They suit speech as well as writing. */
export const deskTalks: readonly Talk[] = [
  {
    subject: "Shift swap",
    lines: [
      "Could you take the late shift next {weekday}? {colleague} has a dentist's appointment.",
      "I can, as long as I'm out by {7-9}. My bus only comes every {20-50} minutes after that.",
    ],
  },
  {
    subject: "Headset",
    lines: [
      "Your headset is crackling again. How old is that thing?",
      "About {14-38} months. It's fine if I hold the cable.",
      "I'll order another. They're only {$35-95}.",
    ],
  },
  {
    subject: "One-to-one",
    lines: [
      "I need to move our one-to-one to {weekday}. Room {2-14}, same time.",
      "Fine by me. I wanted to talk about the mentoring course, if there's room on the agenda.",
    ],
  },
  {
    subject: "Survey scores",
    lines: [
      "Your survey score was {84-98}% last month, from {30-120} responses. Nicely done.",
      "Thanks. I think half of those were one very chatty gentleman.",
    ],
  },
  {
    subject: "Vacation days",
    lines: [
      "You still have {4-13} vacation days to book, you know.",
      "I know. I'm waiting for my sister to pick a wedding date.",
      "Pencil something in anyway, the calendar's filling up.",
    ],
  },
  {
    subject: "Farewell collection",
    lines: [
      "We're collecting for {colleague}'s birthday, and we're up to {$25-90}. Any ideas?",
      "Something for the garden, maybe. Not another mug, there are {5-11} on that desk already.",
    ],
  },
  {
    subject: "Queue",
    lines: [
      "We had {140-480} calls yesterday with {2-5} people out sick. How are you holding up?",
      "A bit hoarse, but all right. The afternoon was quieter than I expected.",
    ],
  },
  {
    subject: "Desk move",
    lines: [
      "Would you mind moving to desk {11-48} next week? They're repainting your corner.",
      "Is that the one under the air vent? I'll bring a sweater.",
    ],
  },
  {
    subject: "Timesheet",
    lines: [
      "Your timesheet shows {61-79} hours for last week, which I hope is a typo.",
      "Oops. I must have put {weekday} in three times. I'll fix it at my break.",
    ],
  },
  {
    subject: "Team lunch",
    lines: [
      "Team lunch is on {weekday}, and we have {$14-28} a head. Tacos or noodles?",
      "Noodles. We've had tacos the last {3-5} times, and {colleague} can't eat cilantro.",
    ],
  },
  {
    subject: "Screen",
    lines: [
      "Is your second screen still flickering?",
      "Every {5-20} minutes or so. IT gave me ticket {4100-9800} and told me not to kick it.",
    ],
  },
  {
    subject: "Charity run",
    lines: [
      "Are you in for the charity run? We have {5-16} signed up and {$200-900} pledged.",
      "I'll walk it, if that counts. My knee hasn't forgiven me for last year.",
    ],
  },
];
