import type { Department } from "../../../domain/setting.js";

export const facilities: Department = {
  name: "Facilities",
  role: "Office Manager",
  notices: [
    {
      heading: "Parking",
      text: "There are {40-120} spaces behind the building, and they are usually gone by nine. The {4-8} nearest the door are for visitors. Cyclists have a covered rack and a shower on the ground floor.",
    },
    {
      heading: "If the alarm sounds",
      text: "Leave by the nearest stairs and gather at the far end of the parking lot. Wardens wear orange vests. Our last drill emptied the building in {4-9} minutes, and most of the delay was people going back for coats.",
    },
    {
      heading: "The kitchen",
      text: "The fridge is cleared every {weekday} evening, labels or no labels. Coffee and tea are free, and cost the company about {$300-800} a month. The one rule is no fish in the microwave.",
    },
    {
      heading: "Meeting rooms",
      text: "Book rooms through the calendar, and release them if your plans change. The largest seats {10-24}. The booths are first come, first served, and are less soundproof than they look.",
    },
    {
      heading: "Lockers",
      text: "There are {60-140} lockers on the desk's floor, with keys from reception. Please do not keep food in them. Anything left behind by leavers goes to the lost property box under the stairs.",
    },
  ],
  talks: [
    {
      subject: "Heating",
      lines: [
        "The engineer is coming on {weekday} about the heating. Is it still just your end of the floor?",
        "Yes. It was {58-63} degrees by the window this morning and {76-82} by the printer. People are choosing desks by outfit.",
      ],
    },
    {
      subject: "Fire drill",
      lines: [
        "There'll be a fire drill on {weekday}, some time before lunch. Please keep it to yourself.",
        "Understood. I'll have the recorded message ready for the phones. Last time we were outside for {12-30} minutes.",
      ],
    },
    {
      subject: "Chairs",
      lines: [
        "I have {3-5} sample chairs in the lobby, from {$180-260} up. Could some of your people try them and vote?",
        "Gladly, they sit more than anyone. {colleague} has already wheeled one away, so that may be a vote.",
      ],
    },
    {
      subject: "Parking lot",
      lines: [
        "The parking lot is being resurfaced next week, and we lose {20-50} spaces while it's done. The church next door will lend us theirs.",
        "I'll tell the late shift. Is it lit at night?",
        "It is, and the gate stays open until eleven.",
      ],
    },
    {
      subject: "Coffee machine",
      lines: [
        "The coffee machine needs a part that costs {$120-420} and is coming from Italy. There's a kettle in the meantime.",
        "I'll break it to them gently. It made {900-2600} cups last month, so it has earned a rest.",
      ],
    },
    {
      subject: "Carpet cleaning",
      lines: [
        "Carpets are being cleaned this weekend. Everything has to be off the floor by Friday night, including the shoe collection under desk {11-48}.",
        "I know whose that is. Can you spare {6-15} crates?",
      ],
    },
    {
      subject: "Door badges",
      lines: [
        "We're changing the door readers, so all {110-340} staff badges have to be swapped. I can set up a table on your floor on {weekday}.",
        "Please do, and come back at six for the late shift. Can people have new photos? They will ask.",
      ],
    },
  ],
};
