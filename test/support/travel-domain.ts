import { z } from "zod";
import { addRow, findRow, unordered } from "../../domain/rows.js";
import { wrapUpOperation } from "../../domain/wrap-up.js";

const payment = z.strictObject({ card: z.string(), cents: z.int() });
const booking = z.strictObject({
  traveller_id: z.string(),
  legs: z.array(z.string()),
  payments: unordered(z.array(payment)),
});

/** A tiny domain, so that the API and the checks are tested apart from any world. */
export const travel = {
  name: "travel",
  operations: {
    book: {
      trait: "write",
      path: "/travellers/{traveller_id}/bookings",
      description: "Books a trip.",
      input: booking,
      output: booking.extend({ id: z.string() }),
      run(records, input) {
        findRow(records.travellers, input.traveller_id, "traveller");
        return addRow(records.bookings, "BKG", input);
      },
    },
    listFlights: {
      trait: "list",
      path: "/flights",
      description: "Lists flights.",
      input: z.strictObject({}),
      output: z.object({ items: z.array(z.string()) }),
      run: (records) => ({ items: Object.keys(records.flights) }),
    },
    wrapUp: wrapUpOperation({ "sold-out": "there are no seats" }),
  },
};

export const travelRecords = () => ({
  travellers: { T1: { id: "T1" } },
  flights: { F1: {}, F2: {}, F3: {}, F4: {}, F5: {} },
  bookings: {},
});

export const trip = {
  traveller_id: "T1",
  legs: ["F1", "F2"],
  payments: [
    { card: "A", cents: 198 },
    { card: "B", cents: 129 },
  ],
};
