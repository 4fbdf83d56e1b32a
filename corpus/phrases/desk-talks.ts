import type { Talk } from "../../domain/setting.js";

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
