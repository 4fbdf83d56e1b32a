import type { Department } from "../../../domain/setting.js";

export const it: Department = {
  name: "IT",
  role: "IT Administrator",
  notices: [
    {
      heading: "Laptops",
      text: "Staff laptops are replaced in rotation, about {12-30} of them each quarter. You will get a calendar invitation when yours is due. Anything saved on the desktop will not be copied across, so use the shared drive.",
    },
    {
      heading: "Maintenance",
      text: "The intranet is patched on {weekday} nights and may be away for {10-45} minutes. The phones run on another system and are not affected. Leave your computer switched on, but log out.",
    },
    {
      heading: "Printing",
      text: "The printer by the kitchen releases jobs when you tap your badge. We got through {4000-9000} sheets last month, {15-40}% of them in color. Jams are nearly always in tray {2-4}.",
    },
    {
      heading: "Getting help from IT",
      text: "Raise a ticket if you can, and walk over to room {2-14} if you cannot. Say what you were doing and what the screen showed. Of last month's {90-260} tickets, about a third were cured by a restart.",
    },
    {
      heading: "Guest Wi-Fi",
      text: "Visitors and personal phones use the guest network, whose password is on the board at reception. It slows down with more than {40-90} devices connected, which mostly happens at lunch.",
    },
  ],
  talks: [
    {
      subject: "Phone system upgrade",
      lines: [
        "The softphone moves to version {5-12} on {weekday} night. Everyone will have to sign in again the next morning, and the mute button has moved.",
        "Moved where? Last time we spent {10-35} minutes looking for it.",
        "Top right. I'll leave a screenshot on every desk.",
      ],
    },
    {
      subject: "Phishing test",
      lines: [
        "In last week's phishing test, {6-24}% of staff clicked the link. It promised free [pizza|parking|concert tickets], which may have been unfair of me.",
        "I'm told {2-5} of them were mine. Send me the refresher video and I'll see that it gets watched.",
      ],
    },
    {
      subject: "Spare laptops",
      lines: [
        "I'm missing {2-6} loan laptops, and the sheet says they were last seen on your floor. No questions asked if they turn up.",
        "One is holding up {colleague}'s monitor. I'll hunt for the rest after lunch.",
      ],
    },
    {
      subject: "Drive space",
      lines: [
        "The shared drive is {86-98}% full, and the biggest folder belongs to the desk. More space would be {$80-260} a month.",
        "That'll be the party videos. Give me until {weekday} and I'll clear out {20-90} gigabytes.",
      ],
    },
    {
      subject: "Yesterday's outage",
      lines: [
        "The Wi-Fi was down for {12-50} minutes yesterday because a contractor unplugged a switch to charge a drill. It now has a label on it.",
        "We're on cables, so we only noticed when the kitchen filled up with people from upstairs.",
      ],
    },
    {
      subject: "Unused licenses",
      lines: [
        "We pay for {40-75} seats on the scheduling tool, and only {22-38} have been used this year. Can I cut the rest?",
        "Keep {3-8} spare for the seasonal hires, please. The others can go.",
      ],
    },
    {
      subject: "Wallboard",
      lines: [
        "The new wallboard has arrived, all {55-75} inches of it. I need the corner by the window clear for an hour to put it up.",
        "Any time before ten on {weekday}. Can it show the weather? That's the only thing anyone has asked.",
      ],
    },
  ],
};
