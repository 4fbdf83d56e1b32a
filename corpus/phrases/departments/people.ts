import type { Department } from "../../../domain/setting.js";

export const people: Department = {
  name: "Human Resources",
  role: "HR Partner",
  notices: [
    {
      heading: "Booking time off",
      text: "Ask for vacation through the staff portal, where you can also see who else is away. Summer fills up first: last year {55-85}% of July was taken by the end of February. Swaps between colleagues are fine if both supervisors know.",
    },
    {
      heading: "Recommending a friend",
      text: "If someone you recommend joins the staff and passes probation, you get {$200-600} with your next pay. We hired {4-15} people this way last year. Give their name to HR before they apply.",
    },
    {
      heading: "Your first week",
      text: "You will get a badge, a locker and a tour on the first morning. The induction course has {6-12} modules and nobody finishes it in a week. Lunch on the first {weekday} is on us.",
    },
    {
      heading: "Learning budget",
      text: "Each member of staff has {$250-700} a year for courses and books. It need not be closely tied to your job. Only {30-65}% of it was spent last year, so do ask.",
    },
    {
      heading: "Working from home",
      text: "Our policy on home working is agreed team by team. You will need a quiet room and a wired connection. At present {9-26} people on the desk do at least one day a week from home.",
    },
  ],
  talks: [
    {
      subject: "Interviews",
      lines: [
        "We had {30-140} applications for the desk, and I've shortlisted {5-11}. Could you sit in on the interviews on {weekday}?",
        "Morning only, I'm afraid. {colleague} could do the afternoon and would enjoy it.",
        "That works. I'll send you both the resumes.",
      ],
    },
    {
      subject: "Staff survey",
      lines: [
        "The staff survey closes on {weekday}, and only {35-70}% of your team has answered. It takes about {6-12} minutes, and it really is anonymous.",
        "I'll take people off the phones in pairs. Expect a lot of comments about the chairs.",
      ],
    },
    {
      subject: "First aiders",
      lines: [
        "Your floor is down to one trained first aider. The course is {$90-180} a person and we'll pay, if you can find me volunteers.",
        "{colleague} is keen, and I'll do it too. Please not the week of the audit.",
      ],
    },
    {
      subject: "New starters",
      lines: [
        "You have {3-7} new starters joining on {weekday}. Badges are ready, but I still need desk numbers and a buddy for each.",
        "Put them in the row from desk {11-40} up. I'll have the buddies' names to you by tonight.",
      ],
    },
    {
      subject: "Appraisals",
      lines: [
        "A gentle nudge: {3-9} of your appraisal forms are still in draft. I know the form is long.",
        "They're all written, but the portal logs me out when I press submit. Can I send them as files?",
        "Yes, do. You're the third person to tell me that.",
      ],
    },
    {
      subject: "Summer picnic",
      lines: [
        "We've booked the park for the staff picnic, with a budget of {$900-2400}. Does the desk want to run a game again?",
        "Only if it isn't tug of war. We had {2-4} people on light duties after the last one.",
      ],
    },
    {
      subject: "Long service",
      lines: [
        "{colleague} reaches {3-10} years with us next month. We'd like to mark it without causing embarrassment. Any thoughts?",
        "Cake, yes. Speech, no. Lemon if there's a choice, and enough for {18-40}.",
      ],
    },
  ],
};
