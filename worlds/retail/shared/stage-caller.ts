import { addDays, type CalendarDate } from "../../../domain/calendar.js";
import type { DetailValues } from "../../../domain/detail.js";
import type { Random } from "../../../domain/random.js";
import { addRow } from "../../../domain/rows.js";
import type { Account } from "../records/customers.js";
import { emptyRecords, type RetailRecords } from "../records/tables.js";
import { drawAddress } from "./places.js";

const firstNames = [
  "Amara",
  "Ben",
  "Chloe",
  "Diego",
  "Esther",
  "Farid",
  "Grace",
  "Hiro",
  "Imani",
  "Jonas",
  "Kavya",
  "Luis",
  "Mei",
  "Noor",
  "Owen",
  "Petra",
];
const lastNames = [
  "Abbott",
  "Banerjee",
  "Castillo",
  "Dvorak",
  "Eze",
  "Fontaine",
  "Greer",
  "Haddad",
  "Ito",
  "Jensen",
  "Kowalski",
  "Lindqvist",
  "Moreau",
  "Novak",
  "Okafor",
  "Park",
];

export function drawAccount(random: Random): Account {
  const [first, last] = [random.pick(firstNames), random.pick(lastNames)];
  const address = drawAddress(random);
  return {
    id: `CUS-${random.digits(7)}`,
    name: `${first} ${last}`,
    email: `${first}.${last}${random.digits(3)}@example.com`.toLowerCase(),
    phone: `${random.int(201, 989)}-555-01${random.digits(2)}`,
    date_of_birth: addDays("1950-01-01", random.int(0, 19_000)),
    zip_code: address.zip_code,
    card_last_four: random.digits(4),
    tier: random.weighted({ basic: 4, silver: 3, gold: 3 }),
    address,
  };
}

/** Some callers get one of their identity details wrong. */
export function stageCaller(
  random: Random,
  _today: CalendarDate,
): { records: RetailRecords; caller: DetailValues } {
  const account = drawAccount(random);
  const { email, zip_code, phone, date_of_birth, card_last_four } = account;
  const caller = { email, zip_code, phone, date_of_birth, card_last_four };
  if (random.chance(0.14)) {
    const wrong = random.pick(["zip_code", "phone", "date_of_birth", "card_last_four"] as const);
    caller[wrong] = drawAccount(random)[wrong];
  }
  const records = { ...emptyRecords(), customers: { [account.id]: account } };
  addRow(records.payment_methods, "PM", {
    customer_id: account.id,
    kind: "card",
    balance_cents: null,
  });
  return { records, caller };
}
