import type { Department } from "../../../domain/setting.js";

export const finance: Department = {
  name: "Finance",
  role: "Finance Analyst",
  notices: [
    {
      heading: "Staff expenses",
      text: "Photograph your receipt and upload it to the staff portal, with cost center {210-780} for the desk. Expenses are paid with your salary. About {8-25}% of forms come back for want of a legible picture.",
    },
    {
      heading: "Buying office supplies",
      text: "Stationery is ordered once a week, on {weekday}, from the list on the intranet. The desk spent {$300-900} on it last quarter. For furniture, talk to Finance first, as there may be some in the basement.",
    },
    {
      heading: "Payslips",
      text: "Payslips are in the staff portal and are no longer printed, which saves about {$600-1900} a year. If your hours look wrong, compare them with your timesheet before you write to Payroll.",
    },
    {
      heading: "The annual budget",
      text: "Planning for next year starts in the fall and takes about {5-9} weeks. Team leads are asked for headcount, training and equipment. A rough figure on time is more useful than an exact one late.",
    },
    {
      heading: "Business travel",
      text: "The travel policy for staff fits on one page: take the train where there is one, and book through the portal. We made {20-70} trips last year, at an average of {$180-520} each.",
    },
  ],
  talks: [
    {
      subject: "Overtime",
      lines: [
        "The desk's overtime came to {$1200-4800} last month, which is {8-30}% over plan. I don't need it fixed, only explained.",
        "We had {3-6} people out with flu in the same week. It should be back to normal now.",
        "That's all I needed. I'll put it in the commentary.",
      ],
    },
    {
      subject: "Mystery invoice",
      lines: [
        "I have an invoice for {$140-760} from a plant rental firm, with the desk's cost center on it. Does that ring a bell?",
        "So that's who waters them. It predates me, but people would riot if the ferns went.",
      ],
    },
    {
      subject: "Next year's budget",
      lines: [
        "I need your first guess at next year's training budget by {weekday}. This year's was {$4000-9000}.",
        "Add {5-15}% and you won't be far off. I'll send a proper breakdown once I know the headcount.",
      ],
    },
    {
      subject: "Auditors",
      lines: [
        "The auditors are in next week and have asked for room {2-14}, which I see you have booked.",
        "They can have it. We'll do coaching in the kitchen. How many of them are there?",
        "Just {2-4}, and they bring their own snacks.",
      ],
    },
    {
      subject: "Phone bill",
      lines: [
        "The phone bill fell by {$150-640} this month and I can't see why. Have you changed anything?",
        "We finally got rid of the fax line and {4-12} numbers that nobody used. Glad it shows.",
      ],
    },
    {
      subject: "Missing receipts",
      lines: [
        "I'm closing the month and still need the receipt for your team lunch, {$90-310} on the office card.",
        "It went through the wash. I've asked the restaurant for a copy and should have it on {weekday}.",
      ],
    },
    {
      subject: "Payroll date",
      lines: [
        "Payroll runs early this month because of the holiday, so timesheets need to be in by {weekday} noon.",
        "Noted. I have {4-13} still to sign, and I'll stand behind people until they're done.",
      ],
    },
  ],
};
